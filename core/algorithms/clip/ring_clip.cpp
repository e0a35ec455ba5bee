#include "core/algorithms/clip/ring_clip.hpp"

#include <algorithm>

namespace pixelstep {

VertexList listOf(const Path& path) {
  VertexList list;
  for (const Vertex& vertex : path) list.push(vertex);
  return list;
}

Meeting meet(const ClipEdge& edge, const VertexList& input, std::size_t i, VertexList& output) {
  const Vertex& s = i == 0 ? input.back() : input[i - 1];
  const Vertex& p = input[i];
  Meeting meeting{s, p, edge.contains(s.at), edge.contains(p.at)};
  const auto append = [&](const Vertex& vertex) {
    if (!output.empty() && output.back().at == vertex.at) return;
    output.push(vertex);
    ++meeting.added;
  };
  if (meeting.sInside != meeting.pInside) {
    meeting.crossing = lerp(s, p, edge.crossingOf(s.at, p.at));
    append(*meeting.crossing);
  }
  if (meeting.pInside) append(p);
  if (i + 1 == input.size() && output.size() > 1 && output.back().at == output[0].at) {
    output.pop();
    meeting.added -= std::min<std::size_t>(meeting.added, 1);
  }
  return meeting;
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
