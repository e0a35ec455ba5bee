#pragma once

// Which pixels a triangle covers, and how a value given at its corners varies over them. All of it is exact.

#include "core/raster/pixel.hpp"

#include <array>

namespace pixelstep {

/// A value that changes by the same amount from any pixel to the next.
struct LinearFunction {
  Pixel origin; ///< close to the triangle, which keeps the fractions short
  Number atOrigin;
  Number perX;
  Number perY;

  Number at(Pixel pixel) const { return atOrigin + perX * (pixel.x - origin.x) + perY * (pixel.y - origin.y); }
};

/// The pixels from `first` to `last` of one row.
struct PixelRun {
  Int first = 0;
  Int last = -1;

  bool empty() const { return first > last; }
  Int size() const { return empty() ? 0 : last - first + 1; }
};

/// An edge function along one row. Scaled to change by 1 a pixel and then rounded, with the rule for ties folded in,
/// it gives the same verdicts from small integers, however fine or far the corners are.
struct EdgeTest {
  Int slope = 0; ///< 1 for a left edge, −1 for a right edge, 0 for a horizontal one
  Int offset = 0;

  bool passes(Int x) const { return slope * x + offset >= 0; }
};

struct RowCoverage {
  std::array<EdgeTest, 3> edges;

  bool covers(Int x) const { return edges[0].passes(x) && edges[1].passes(x) && edges[2].passes(x); }
  /// The pixels of `box`'s columns that pass, found without testing any.
  PixelRun solved(const PixelBox& box) const;
};

/// The set-up that both traversals share. Edge i is the one opposite corner i.
class TriangleCoverage {
public:
  /// Pixel (x, y) is sampled at (x, y) plus `sampleOffset` on both axes.
  TriangleCoverage(const std::array<Point, 3>& corners, const Number& sampleOffset, const PixelBox& canvas);

  /// (B − A) × (C − A): twice the area, and negative if the corners turn from +y towards +x.
  const Number& twiceArea() const { return twiceArea_; }
  /// The pixels of the canvas whose samples are in the bounding box. A triangle with no area has none.
  const PixelBox& box() const { return box_; }
  bool boxIsCut() const { return boxIsCut_; }

  /// For edge P → Q and sample S, (Q − P) × (S − P). Inside, all three have the sign of the area.
  const LinearFunction& edgeFunction(std::size_t edge) const { return edges_[edge]; }
  /// Whether a sample on this edge is inside: true for left edges, and a horizontal one at the smallest y.
  bool owns(std::size_t edge) const;

  // The rest need a box that is not empty.

  /// Where the line of an edge that is not horizontal meets row `y`, in pixel numbers.
  Number crossing(std::size_t edge, Int y) const { return crossings_[edge].at({box_.origin.x, y}); }
  RowCoverage row(Int y) const;
  /// The barycentric coordinates of a pixel's sample.
  std::array<Number, 3> weights(Pixel pixel) const;
  LinearFunction interpolated(const std::array<Number, 3>& atCorners) const;

private:
  int inward(const Number& value) const { return value.sign() * twiceArea_.sign(); }

  Number twiceArea_;
  PixelBox box_;
  bool boxIsCut_ = false;
  std::array<LinearFunction, 3> edges_;
  std::array<LinearFunction, 3> crossings_;
};

} // namespace pixelstep
