#pragma once

#include "ui/tools/check/marking.hpp"

namespace pixelstep::ui::checking {

/// The verdict on the answer that is on show, its cause, and the list of its differences.
void drawReport(Session& session, Marking& marking);

/// A row for each file of the folder.
void drawFolderList(Marking& marking);

} // namespace pixelstep::ui::checking
