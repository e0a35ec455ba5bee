#pragma once

#include "core/algorithms/triangle/shading.hpp"
#include "core/algorithms/triangle/triangle_list.hpp"
#include "core/engine/item.hpp"
#include "core/trace/explanation.hpp"

namespace pixelstep {

enum class Traversal : std::uint8_t { Box, Spans };

/// What is the same for all the triangles of an item.
struct TriangleStyle {
  Traversal traversal;
  const Triple* light; ///< null when there is no lighting
  bool several;        ///< whether the table must say which triangle a row is about
  Number sampleOffset;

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

struct TriangleNarrator {
  const Facet& facet;
  const TriangleStyle& style;

  void setUp(Explanation& e) const;
  void light(Explanation& e, std::size_t index) const;
  void test(Explanation& e, Pixel pixel) const;
  void span(Explanation& e, Int y) const;
  void weigh(Explanation& e, Pixel pixel) const;
  void shade(Explanation& e, Pixel pixel) const;

  Row pixelRow(Pixel pixel) const;
  Row spanRow(Int y) const;

private:
  /// The number of a line in the pseudocode that comes after the optional lighting.
  int line(int unlit) const { return unlit + (style.light != nullptr ? 1 : 0); }
  Point sampleOf(Pixel pixel) const { return pixel.toPoint() + Point{style.sampleOffset, style.sampleOffset}; }
  Point corner(std::size_t index) const { return facet.corners->vertices[index % 3]->at.snapped(); }
  Color colorAt(Pixel pixel) const { return facet.shading.rampFrom(pixel).color(); }
  Triple edgeValues(Pixel pixel) const;
  /// The edge that bounds row `y` on the left (side 1) or on the right (side −1).
  std::size_t boundingEdge(Int y, int side) const;
  Row rowOf(std::vector<Value> cells) const;

  void markTriangle(Explanation& e) const;
  void markRejected(Explanation& e, Pixel current) const;
  void markPixel(Explanation& e, Pixel pixel, bool tested) const;
  void markWeights(Explanation& e, Pixel pixel, bool changed) const;
};

} // namespace pixelstep
