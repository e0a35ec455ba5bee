#pragma once

#include "ui/grid/camera.hpp"

#include <optional>
#include <span>
#include <utility>

// Lines on the screen, from points that may be far outside it.

namespace pixelstep::ui {

using ScreenSegment = std::pair<glm::dvec2, glm::dvec2>;

/// The part of a → b, between parameters `from` and `to`, that is inside `rect`.
std::optional<ScreenSegment> clippedTo(const Rect& rect, glm::dvec2 a, glm::dvec2 b, double from = 0, double to = 1);

struct Pen {
  ImU32 color;
  float thickness;
  bool dashed = false;
  /// A border of paper, which keeps the line visible over pixels of its own colour.
  bool haloed = true;
};

void stroke(std::span<const glm::dvec2> screenPoints, bool closed, const Rect& clip, const Pen& pen);

} // namespace pixelstep::ui
