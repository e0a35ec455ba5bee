#pragma once

#include "core/check/report.hpp"
#include "ui/session.hpp"

namespace pixelstep::ui::checking {

using namespace grading;

/// Each flaw has a sign as well as a colour. `box` is a pixel's square.
void drawFlaw(Rect box, Flaw flaw, bool onEdge);

void drawOverlay(const Overlay& overlay, const Session& session);

} // namespace pixelstep::ui::checking
