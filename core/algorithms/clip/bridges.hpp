#pragma once

#include "core/algorithms/clip/clip_edge.hpp"

#include <utility>
#include <vector>

namespace pixelstep {

/// The stretches of the window's edges that a clipped ring runs along in both directions. They enclose nothing:
/// they only join what would otherwise be separate pieces.
std::vector<std::pair<Point, Point>> bridgesOf(const Path& ring, const std::vector<ClipEdge>& edges);

} // namespace pixelstep
