#pragma once

#include "ui/grid/camera.hpp"

#include <optional>

namespace pixelstep::ui {

/// The lines between pixels and the dots at their centres, as far as the zoom leaves room for them.
/// `background` is the canvas's colour on the screen.
void drawGridLines(const Camera& camera, const PixelBox& canvas, Int samples, ImU32 background);

/// The width that the numbers of the y axis need.
float axisWidth(const PixelBox& canvas);

/// Numbers to the left of and below the canvas, or the camera's rectangle where the canvas reaches past it.
void drawAxes(const Camera& camera, const PixelBox& canvas, std::optional<Pixel> current);

} // namespace pixelstep::ui
