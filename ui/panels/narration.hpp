#pragma once

#include "ui/session.hpp"

namespace pixelstep::ui {

/// The sentence that explains the step, with its working; or why the scene cannot run; or how far recording is.
void drawNarration(Session& session, const Rect& card);

} // namespace pixelstep::ui
