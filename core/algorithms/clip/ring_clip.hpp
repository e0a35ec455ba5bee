#pragma once

#include "core/algorithms/clip/clip_edge.hpp"
#include "core/trace/shared_list.hpp"

#include <optional>

namespace pixelstep {

using VertexList = SharedList<Vertex>;

VertexList listOf(const Path& path);

/// One polygon edge S → P, met with one clip edge.
struct Meeting {
  const Vertex& s;
  const Vertex& p;
  bool sInside;
  bool pInside;
  std::optional<Vertex> crossing{};
  std::size_t added = 0;

  std::size_t expected() const { return (crossing ? 1U : 0U) + (pInside ? 1U : 0U); }
};

/// Appends what the edge that ends at input[i] gives. A vertex on the clip edge is its own crossing, and is kept once.
Meeting meet(const ClipEdge& edge, const VertexList& input, std::size_t i, VertexList& output);

/// What Sutherland-Hodgman leaves of a ring: nothing, or three vertices or more.
Path clippedRing(const Path& ring, const std::vector<ClipEdge>& edges);

} // namespace pixelstep
