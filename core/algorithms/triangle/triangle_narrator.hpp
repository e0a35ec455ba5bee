#pragma once

#include "core/algorithms/triangle/facet.hpp"
#include "core/trace/explanation.hpp"

namespace pixelstep {

struct TriangleNarrator {
  const Facet& facet;
  const TriangleStyle& style;
  bool negates; ///< the edge functions, by mistake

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
  void giveVerdict(Explanation& e, Pixel pixel) const;

  void markTriangle(Explanation& e) const;
  void markRejected(Explanation& e, Pixel current) const;
  void markPixel(Explanation& e, Pixel pixel, bool tested) const;
  void markWeights(Explanation& e, Pixel pixel, bool changed) const;
};

} // namespace pixelstep
