#pragma once

#include "core/export/drawing/strokes.hpp"
#include "ui/grid/camera.hpp"
#include "ui/grid/screen.hpp"

namespace pixelstep::ui {

using art::Pen;

inline void stroke(std::span<const glm::dvec2> screenPoints, bool closed, const Rect& clip, const Pen& pen) {
  Screen screen;
  art::stroke(screen, screenPoints, closed, toBox(clip), pen);
}

} // namespace pixelstep::ui
