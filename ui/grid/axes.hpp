#pragma once

#include "core/export/drawing/grid.hpp"
#include "ui/grid/camera.hpp"
#include "ui/grid/screen.hpp"

// core/export/drawing/grid.hpp, on the screen.

namespace pixelstep::ui {

inline void drawGridLines(const Camera& camera, const PixelBox& canvas, Int samples, ImU32 background) {
  Screen screen;
  art::drawGridLines(screen, camera.view(), canvas, samples, background);
}

inline float axisWidth(const PixelBox& canvas) { return static_cast<float>(art::axisWidth(Screen(), canvas)); }

inline void drawAxes(const Camera& camera, const PixelBox& canvas, std::optional<Pixel> current) {
  Screen screen;
  art::drawAxes(screen, camera.view(), canvas, current);
}

} // namespace pixelstep::ui
