#pragma once

#include "core/algorithms/triangle/shading.hpp"
#include "core/algorithms/triangle/triangle_list.hpp"
#include "core/engine/item.hpp"

namespace pixelstep {

enum class Traversal : std::uint8_t { Box, Spans };

/// What is the same for all the triangles of an item.
struct TriangleStyle {
  Traversal traversal;
  const Triple* light; ///< null when there is no lighting
  bool several;        ///< whether the table must say which triangle a row is about
  Number sampleOffset;
  OwnedEdges owned = OwnedEdges::LeftAndLowest;

  std::vector<std::string> code() const;
  std::vector<Column> columns() const;
};

/// One triangle in exact fractions: for explaining it, and for drawing it where Ints cannot.
struct Facet {
  Facet(const Corners& triangle, const Shape& shape, const Ink& plain, const TriangleStyle& style,
        ColorRounding rounding, const PixelBox& canvas);

  const Corners* corners;
  std::array<Triple, 3> unlit;
  std::array<Triple, 3> colors;
  ExactCoverage coverage;
  TriangleShading shading;
};

} // namespace pixelstep
