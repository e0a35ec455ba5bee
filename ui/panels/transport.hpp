#pragma once

#include "ui/session.hpp"

namespace pixelstep::ui {

/// Play, step, scrub, go to a step, and the speed.
void drawTransport(Session& session, Rect area);

/// A narrow window gives the scrubber a line of its own, and an animated scene adds one for the time.
float transportHeight(const Session& session, float width);

/// Moves to the next slower (−1) or faster (+1) speed.
void changeSpeed(Editor& editor, int direction);

} // namespace pixelstep::ui
