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

Int updateActive(std::vector<ActiveEdge>& active, const EdgeTable& table, std::size_t& entered, Int y,
                 UpdateSlips slips) {
  Int nextEnd = table.lastRow;
  bool sorted = true;
  std::size_t kept = 0;
  for (const ActiveEdge& each : active) {
    const Int lastRow = each.edge->lastRow + (slips.vertexCountedTwice && each.edge->passesOn ? 1 : 0);
    if (lastRow < y) continue;
    nextEnd = std::min(nextEnd, each.edge->lastRow);
    if (kept > 0 && isLeftOf(each, active[kept - 1])) sorted = false;
    if (&each != &active[kept]) active[kept] = each;
    ++kept;
  }
  if (!sorted && !slips.notSorted) std::ranges::sort(std::span(active).first(kept), isLeftOf);

  // Those that start here are in order already, so they are merged in from the right.
  const std::size_t firstNew = entered;
  while (entered < table.edges.size() && table.edges[entered].firstRow == y) ++entered;
  active.resize(kept + entered - firstNew);
  for (std::size_t waiting = entered - firstNew; waiting > 0; --waiting) {
    const TableEdge& edge = table.edges[firstNew + waiting - 1];
    const ActiveEdge joining{edge.x, &edge};
    for (; kept > 0 && !slips.notSorted && isLeftOf(joining, active[kept - 1]); --kept)
      active[kept + waiting - 1] = active[kept - 1];
    active[kept + waiting - 1] = joining;
    nextEnd = std::min(nextEnd, edge.lastRow);
  }
  return entered < table.edges.size() ? std::min(nextEnd + 1, table.edges[entered].firstRow) : nextEnd + 1;
}

Gradient gradientOf(const std::vector<ActiveEdge>& active, const Span& span, const Number& scanLine) {
  const ActiveEdge& left = active[span.left];
  const ActiveEdge& right = active[span.right];
  return {left.x.value(), right.x.value(), left.colorOn(scanLine), right.colorOn(scanLine)};
}

} // namespace pixelstep
