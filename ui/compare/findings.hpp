#pragma once

#include "ui/compare/sides.hpp"

namespace pixelstep::ui {

/// How many pixels and rows differ, each with a link to the first.
void drawVerdict(const Sides& sides, const Contrast& contrast);
/// Steps, writes, tests and the deepest stack. `brief` leaves out the heading.
void drawCosts(Sides& sides, bool brief);

} // namespace pixelstep::ui
