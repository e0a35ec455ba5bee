#pragma once

#include "core/export/drawing/medium.hpp"

#include <optional>
#include <span>
#include <utility>

// Lines on the screen, from points that may be far outside it.

namespace pixelstep::art {

using Segment = std::pair<Vec, Vec>;

/// The part of a → b, between parameters `from` and `to`, that is inside `box`.
std::optional<Segment> clippedTo(const Box& box, Vec a, Vec b, double from = 0, double to = 1);

struct Pen {
  Rgba color;
  float thickness;
  bool dashed = false;
  /// A border of paper, which keeps the line visible over pixels of its own colour.
  bool haloed = true;
};

void stroke(Medium& medium, std::span<const Vec> screenPoints, bool closed, const Box& clip, const Pen& pen);

} // namespace pixelstep::art
