#pragma once

// The edge walk's line between its two walkers, and what it says of them.

#include "core/algorithms/fill/pixel_set.hpp"
#include "core/algorithms/fill/vertex_colors.hpp"
#include "core/algorithms/triangle/coverage.hpp"
#include "core/algorithms/triangle/triangle_list.hpp"
#include "core/engine/conventions.hpp"
#include "core/trace/explanation.hpp"

namespace pixelstep {

/// The line between the two walkers. It has a pixel for each whole number on its longer axis, called u; the other is v.
struct Join {
  Point q;
  Point r;
  Triple qColor;
  Triple rColor;
  bool steep = false;
  Gradient colors{}; ///< along u, in pixel numbers
  Number slope{};
  Number vAtZero{};
  PixelRun us{}; ///< those that can reach the canvas

  Pixel pixelAt(Int u, Int v) const { return steep ? Pixel{v, u} : Pixel{u, v}; }

  /// `thickness` is in samples, and `vAtZero` comes out for the lowest of them.
  void layOut(const Number& sampleOffset, Int thickness, const PixelBox& canvas);
};

struct EdgeWalkNarrator {
  const Corners& corners;
  const Number& alpha;
  const Conventions& conventions;
  const PixelBox& canvas;
  Int thickness;

  Row row(const Number& t, const Join& join) const;
  Row holesRow(const PixelSet& painted) const;

  void begin(Explanation& e, Int joins) const;
  void walk(Explanation& e, const Number& t, const Join& join) const;
  void plot(Explanation& e, const Number& t, const Join& join, Int u, Pixel pixel, Color color, bool again) const;
  void holes(Explanation& e, const PixelSet& painted) const;
  /// Why no line reached a pixel.
  Value remarkOn(Pixel pixel, bool named) const;

private:
  ExactCoverage coverage() const { return exactCoverage(corners.points(), conventions.sampleOffset(), canvas); }
  /// Calls `visit` with the y and the covered pixels of each row that has holes.
  Int countHoles(const PixelSet& painted, const auto& visit) const;
  void show(Explanation& e, const Number& t, const Join& join, bool moved) const;
};

} // namespace pixelstep
