#pragma once

#include "core/export/drawing/medium.hpp"

#include <optional>

namespace pixelstep::art {

/// The lines between pixels and the dots at their centres, as far as the zoom leaves room for them.
/// `background` is the canvas's colour on the screen. Print needs a `weight` of about 2.
void drawGridLines(Medium& medium, const View& view, const PixelBox& canvas, Int samples, Rgba background,
                   double weight = 1);

/// The width that the numbers of the y axis need.
double axisWidth(const Medium& medium, const PixelBox& canvas);

/// Numbers to the left of and below the canvas, or the view's box where the canvas reaches past it.
void drawAxes(Medium& medium, const View& view, const PixelBox& canvas, std::optional<Pixel> current);

} // namespace pixelstep::art
