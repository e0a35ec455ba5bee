#include "core/algorithms/fill/edge_table.hpp"

#include "core/engine/algorithm.hpp"

#include <algorithm>
#include <cstdlib>

namespace pixelstep {
namespace {

/// Moves geometry so that pixel (x, y) is sampled at (x, y).
Point inPixelNumbers(const Vertex& vertex, const Number& offset) {
  return offset.sign() == 0 ? vertex.at.snapped() : vertex.at.snapped() - Point{offset, offset};
}

/// Whether Ints can take the place of its coordinates, products included.
bool isSmallAndWhole(const Point& point) {
  const auto fits = [](const Number& n) {
    return n.isWhole() && n.isExact() && std::abs(n.floor()) <= limits::coordinate;
  };
  return fits(point.x) && fits(point.y);
}

/// An edge's x, from its first row on.
Ramp crossingsOf(const TableEdge& edge, const Number& offset) {
  if (offset.sign() == 0 && isSmallAndWhole(edge.low->at) && isSmallAndWhole(edge.high->at)) {
    const Pixel low = nearestPixel(edge.low->at);
    const Pixel rise = nearestPixel(edge.high->at) - low;
    return {low.x * rise.y + rise.x * (edge.firstRow - low.y), rise.x, rise.y};
  }
  const Point low = inPixelNumbers(*edge.low, offset);
  const Point rise = inPixelNumbers(*edge.high, offset) - low;
  const Number perRow = rise.x / rise.y;
  return {low.x + perRow * (edge.firstRow - low.y), perRow};
}

/// Adds a ring's sloping edges with their rows, and counts the others.
void addRing(EdgeTable& table, const Path& ring, std::size_t firstName, const Conventions& conventions) {
  const Number offset = conventions.sampleOffset();
  const std::size_t first = table.edges.size();
  const auto height = [&](const Vertex& vertex) {
    return offset.sign() == 0 ? vertex.at.y.snapped() : vertex.at.y.snapped() - offset;
  };
  // Among many small polygons, most of the time goes in waiting for their vertices, so they are all sent for at once.
  for (const Vertex& vertex : std::span(ring).first(std::min<std::size_t>(ring.size(), 16)))
    __builtin_prefetch(&vertex.at.y);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const std::size_t j = i + 1 < ring.size() ? i + 1 : 0;
    const auto order = ring[i].at.y.snapped() <=> ring[j].at.y.snapped();
    if (order == 0) {
      table.leftOut += ring[i].at == ring[j].at ? 0 : 1;
      continue;
    }
    const bool rises = order < 0;
    table.edges.push_back({&ring[rises ? i : j],
                           &ring[rises ? j : i],
                           static_cast<std::uint32_t>(firstName + i),
                           static_cast<std::uint32_t>(firstName + j),
                           0,
                           0,
                           rises ? 1 : -1,
                           {}});
  }

  const std::span<TableEdge> sloping = std::span(table.edges).subspan(first);
  for (std::size_t i = 0; i < sloping.size(); ++i) {
    TableEdge& edge = sloping[i];
    // Where the outline carries on through an edge's top, the next edge has that row: it must count only once.
    const std::size_t next = i + (edge.winding > 0 ? 1 : sloping.size() - 1);
    const TableEdge& above = sloping[next < sloping.size() ? next : next - sloping.size()];
    const bool hasTopRow = conventions.spanRows == SpanRows::Closed && above.winding != edge.winding;
    const Number top = height(*edge.high);
    edge.firstRow = height(*edge.low).ceil();
    edge.lastRow = hasTopRow ? top.floor() : top.ceil() - 1;
    edge.passesOn = above.winding == edge.winding && top.isWhole();
  }
}

} // namespace

EdgeTable::EdgeTable(const Paths& rings, const Conventions& conventions, const PixelBox& canvas) {
  edges.reserve(vertexCount(rings));
  std::size_t named = 0;
  for (const Path& ring : rings) {
    addRing(*this, ring, named, conventions);
    named += ring.size();
  }
  leftOut += static_cast<Int>(std::erase_if(edges, [](const TableEdge& edge) { return edge.firstRow > edge.lastRow; }));
  if (edges.empty()) return;

  const Int lowest = std::ranges::min(edges, {}, &TableEdge::firstRow).firstRow;
  const Int highest = std::ranges::max(edges, {}, &TableEdge::lastRow).lastRow;
  firstRow = canvas.origin.y - lowest > longestUnseenWalk ? canvas.origin.y : lowest;
  lastRow = highest - canvas.last().y > longestUnseenWalk ? canvas.last().y : highest;
  trimmed = firstRow != lowest || lastRow != highest;
  std::erase_if(edges, [&](const TableEdge& edge) { return edge.lastRow < firstRow || edge.firstRow > lastRow; });

  const Number offset = conventions.sampleOffset();
  for (TableEdge& edge : edges) {
    edge.firstRow = std::max(edge.firstRow, firstRow);
    edge.x = crossingsOf(edge, offset);
  }
  std::ranges::sort(edges, [](const TableEdge& a, const TableEdge& b) {
    return std::tie(a.firstRow, a.x, a.fromName) < std::tie(b.firstRow, b.x, b.fromName);
  });
}

} // namespace pixelstep
