#include "core/algorithms/clip/ring_clip.hpp"

namespace pixelstep {

VertexList listOf(const Path& path) {
  VertexList list;
  for (const Vertex& vertex : path) list.push(vertex);
  return list;
}

Path clippedRing(const Path& ring, const std::vector<ClipEdge>& edges) {
  VertexList input = listOf(ring);
  for (const ClipEdge& edge : edges) {
    VertexList output;
    for (std::size_t i = 0; i < input.size(); ++i) meet(edge, input, i, output);
    input = std::move(output);
  }
  return input.size() < 3 ? Path() : input.toVector();
}

} // namespace pixelstep
