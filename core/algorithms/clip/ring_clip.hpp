#pragma once

#include "core/algorithms/clip/clip_edge.hpp"
#include "core/trace/shared_list.hpp"

#include <algorithm>
#include <optional>

namespace pixelstep {

using VertexList = SharedList<Vertex>;

VertexList listOf(const Path& path);

/// One polygon edge S → P, met with one clip edge.
template <class Corner> struct Meeting {
  const Corner& s;
  const Corner& p;
  bool sInside;
  bool pInside;
  std::optional<Corner> crossing{};
  bool keepsCrossing = false;
  bool keepsP = false;
  std::size_t added = 0;

  Value caseText() const { return phrase("{} → {}", sInside ? "in" : "out", pInside ? "in" : "out"); }
  std::size_t expected() const { return (keepsCrossing ? 1U : 0U) + (keepsP ? 1U : 0U); }
};

struct MeetingSlips {
  bool crossingLeftOut = false;
  bool outsideVertexKept = false;
};

/// Appends what the edge that ends at input[i] gives. A vertex on the clip edge is its own crossing, and is kept once.
/// `edge` is a line in the plane or a plane in space, with `contains` and `cut`.
template <class Corner>
Meeting<Corner> meet(const auto& edge, const SharedList<Corner>& input, std::size_t i, SharedList<Corner>& output,
                     MeetingSlips slips = {}) {
  const Corner& s = i == 0 ? input.back() : input[i - 1];
  const Corner& p = input[i];
  Meeting<Corner> meeting{s, p, edge.contains(s.at), edge.contains(p.at)};
  const auto append = [&](const Corner& vertex) {
    if (!output.empty() && output.back().at == vertex.at) return;
    output.push(vertex);
    ++meeting.added;
  };
  if (meeting.sInside != meeting.pInside) {
    meeting.crossing = edge.cut(s, p);
    meeting.keepsCrossing = meeting.sInside || !slips.crossingLeftOut;
    if (meeting.keepsCrossing) append(*meeting.crossing);
  }
  meeting.keepsP = meeting.pInside || (meeting.sInside && slips.outsideVertexKept);
  if (meeting.keepsP) append(p);
  if (i + 1 == input.size() && output.size() > 1 && output.back().at == output[0].at) {
    output.pop();
    meeting.added -= std::min<std::size_t>(meeting.added, 1);
  }
  return meeting;
}

/// What Sutherland-Hodgman leaves of a ring: nothing, or three vertices or more.
Path clippedRing(const Path& ring, const std::vector<ClipEdge>& edges);

} // namespace pixelstep
