#pragma once

#include "core/algorithms/fill/edge_table.hpp"
#include "core/algorithms/fill/vertex_colors.hpp"

#include <limits>
#include <span>
#include <utility>

namespace pixelstep {

enum class FillRule : std::uint8_t { EvenOdd, Nonzero };

struct ActiveEdge {
  Ramp x;
  const TableEdge* edge;

  /// How far from the edge's low end to its high end a scan line is.
  Number share(const Number& scanLine) const;
  /// For a shape that has colours.
  Triple colorOn(const Number& scanLine) const;
  /// Makes x gain m in place of 1/m, unless the edge is upright.
  void invertSlope();
};

/// The pixels between two crossings.
struct Span {
  std::size_t left; ///< indexes into the active edges
  std::size_t right;
  Int first;
  Int last;
};

struct UpdateSlips {
  bool vertexCountedTwice = false;
  bool notSorted = false;
};

inline bool isLeftOf(const ActiveEdge& a, const ActiveEdge& b) {
  if (a.x.floor() != b.x.floor()) [[likely]]
    return a.x.floor() < b.x.floor();
  return std::tie(a.x, a.edge) < std::tie(b.x, b.edge);
}

/// Drops the edges that ended, takes in those that start, and keeps them in order of x. Gives the next row on which
/// one starts or ends.
Int updateActive(std::vector<ActiveEdge>& active, const EdgeTable& table, std::size_t& entered, Int y,
                 UpdateSlips slips = {});

/// Moves each edge to the next row. It gives false unless they are plainly still in order.
[[gnu::always_inline]] inline bool advanceActive(std::span<ActiveEdge> active) {
  bool sorted = true;
  Int before = std::numeric_limits<Int>::min();
  for (ActiveEdge& edge : active) {
    edge.x.advance();
    sorted &= std::exchange(before, edge.x.floor()) < edge.x.floor();
  }
  return sorted;
}

/// The span that opens at crossing `left`, which is not the last.
/// `taken` is the last pixel of the one before, which it never repeats.
[[gnu::always_inline]] inline Span spanFrom(std::span<const ActiveEdge> active, std::size_t left, FillRule rule,
                                            SpanEnds ends, Int taken) {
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
  if (first <= taken && active[left - 1].x.floor() <= from.floor()) [[unlikely]]
    return {left, right, taken + 1, last};
  return {left, right, first, last};
}

/// The colours along a span, by pixel number.
Gradient gradientOf(const std::vector<ActiveEdge>& active, const Span& span, const Number& scanLine);

} // namespace pixelstep
