#include "core/algorithms/fill/active_edges.hpp"

#include <algorithm>

namespace pixelstep {

Number ActiveEdge::share(const Number& scanLine) const {
  const Number low = edge->low->at.y.snapped();
  return (scanLine - low) / (edge->high->at.y.snapped() - low);
}

Triple ActiveEdge::colorOn(const Number& scanLine) const {
  return lerp(snapped(edge->low->shade->color), snapped(edge->high->shade->color), share(scanLine));
}

void ActiveEdge::invertSlope() {
  if (edge->x.step().sign() != 0) x = Ramp(x.value(), 1 / edge->x.step());
}

void updateActive(std::vector<ActiveEdge>& active, const EdgeTable& table, std::size_t& entered, Int y,
                  UpdateSlips slips) {
  const auto byX = [](const ActiveEdge& a, const ActiveEdge& b) {
    return std::tie(a.x, a.edge) < std::tie(b.x, b.edge);
  };
  std::erase_if(active, [&](const ActiveEdge& a) {
    return a.edge->lastRow + (slips.vertexCountedTwice && a.edge->passesOn ? 1 : 0) < y;
  });
  if (!slips.notSorted && !std::ranges::is_sorted(active, byX)) std::ranges::sort(active, byX);
  const auto kept = std::ssize(active);
  for (; entered < table.edges.size() && table.edges[entered].firstRow == y; ++entered)
    active.push_back({table.edges[entered].x, &table.edges[entered]});
  if (!slips.notSorted) std::ranges::inplace_merge(active, active.begin() + kept, byX);
}

Span spanFrom(const std::vector<ActiveEdge>& active, std::size_t left, FillRule rule, SpanEnds ends, Int taken) {
  std::size_t right = left + 1;
  if (rule == FillRule::Nonzero)
    for (int winding = active[left].edge->winding;
         (winding += active[right].edge->winding) != 0 && right + 1 < active.size();)
      ++right;
  const Ramp& from = active[left].x;
  const Ramp& to = active[right].x;
  const Int first = ends == SpanEnds::Nearest ? from.roundHalfUp() : from.ceil();
  const Int last =
      ends == SpanEnds::HalfOpen ? to.ceil() - 1 : (ends == SpanEnds::Inclusive ? to.floor() : to.roundHalfUp());
  const bool repeats = first <= taken && active[left - 1].x.floor() <= from.floor();
  return {left, right, repeats ? taken + 1 : first, last};
}

Gradient gradientOf(const std::vector<ActiveEdge>& active, const Span& span, const Number& scanLine) {
  const ActiveEdge& left = active[span.left];
  const ActiveEdge& right = active[span.right];
  return {left.x.value(), right.x.value(), left.colorOn(scanLine), right.colorOn(scanLine)};
}

} // namespace pixelstep
