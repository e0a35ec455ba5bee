#pragma once

#include "ui/session.hpp"

namespace pixelstep::ui {

/// "Copy as…", for the table on show, ending at `rightMiddle`. Gives the point where other text may end.
ImVec2 drawCopyLink(Session& session, ImVec2 rightMiddle);

void addCopyCommands(Session& session, Commands& commands);

} // namespace pixelstep::ui
