#pragma once

#include "core/algorithms/fill/edge_table.hpp"
#include "core/algorithms/fill/vertex_colors.hpp"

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

/// Drops the edges that ended, takes in those that start, and keeps them in order of x.
void updateActive(std::vector<ActiveEdge>& active, const EdgeTable& table, std::size_t& entered, Int y,
                  UpdateSlips slips = {});

/// The span that opens at crossing `left`, which is not the last.
/// `taken` is the last pixel of the one before, which it never repeats.
Span spanFrom(const std::vector<ActiveEdge>& active, std::size_t left, FillRule rule, SpanEnds ends, Int taken);

/// The colours along a span, by pixel number.
Gradient gradientOf(const std::vector<ActiveEdge>& active, const Span& span, const Number& scanLine);

} // namespace pixelstep
