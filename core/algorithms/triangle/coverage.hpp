#pragma once

// Which pixels a triangle covers. It is exact in either kind of number: Int, which is fast and needs corners that
// have a small common denominator, or Number, which takes any.

#include "core/math/ramp.hpp"
#include "core/raster/pixel.hpp"

#include <array>
#include <concepts>

namespace pixelstep {

/// A value that changes by the same amount from any pixel to the next.
template <class T> struct LinearFunction {
  T atOrigin{}; ///< the origin is that of the triangle's box, which keeps the numbers short
  T perX{};
  T perY{};

  T at(Pixel offset) const { return atOrigin + perX * offset.x + perY * offset.y; }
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
  [[gnu::always_inline]] PixelRun solved(const PixelBox& box) const {
    PixelRun run{box.origin.x, box.last().x};
    const auto narrow = [&] [[gnu::always_inline]] (const EdgeTest& edge) {
      run.first = std::max(run.first, edge.slope > 0 ? -edge.offset : run.first);
      run.last = std::min(run.last, edge.slope < 0 ? edge.offset : run.last);
      return edge.slope != 0 || edge.offset >= 0;
    };
    return narrow(edges[0]) && narrow(edges[1]) && narrow(edges[2]) && !run.empty() ? run : PixelRun();
  }
};

/// A triangle's corners, moved so that each pixel's sample is at its own coordinates, and multiplied by `unit`.
template <class T> struct ScaledCorners {
  std::array<T, 3> x;
  std::array<T, 3> y;
  T unit = 1;
};

/// Which samples that lie exactly on an edge are inside. All but the first are mistakes.
enum class OwnedEdges : std::uint8_t { LeftAndLowest, All, None };

/// The set-up that every traversal shares. Edge i is the one opposite corner i. Areas and edge functions are
/// multiplied by the corners' unit, twice over.
template <class T> class Coverage {
public:
  /// Int corners must pass `fitsInts`.
  Coverage(const ScaledCorners<T>& corners, const PixelBox& canvas, OwnedEdges owned = OwnedEdges::LeftAndLowest);

  /// (B − A) × (C − A): twice the area, and negative if the corners turn from +y towards +x.
  const T& twiceArea() const { return twiceArea_; }
  /// The pixels of the canvas whose samples are in the bounding box. A triangle with no area has none.
  const PixelBox& box() const { return box_; }
  bool boxIsCut() const { return boxIsCut_; }

  // The rest need a box that is not empty.

  /// For edge P → Q and sample S, (Q − P) × (S − P). Inside, all three have the sign of the area.
  const LinearFunction<T>& edgeFunction(std::size_t edge) const { return edges_[edge]; }
  T edgeValue(std::size_t edge, Pixel pixel) const { return edges_[edge].at(pixel - box_.origin); }
  /// Whether a sample on this edge is inside: true for left edges, and a horizontal one at the smallest y.
  bool owns(std::size_t edge) const;
  /// The sum of the edge functions, each multiplied by a value at the opposite corner.
  LinearFunction<T> weighted(const std::array<T, 3>& atCorners) const;

  /// Gives the rows in turn. With Ints, a step to the next is an addition with a remainder for each edge.
  class Rows {
  public:
    Rows(const Coverage& coverage, Int firstY);

    RowCoverage next() {
      if constexpr (std::same_as<T, Int>) {
        const auto test = [&](std::size_t i) {
          const Int offset = offsets_[i].floor();
          offsets_[i].advance();
          return EdgeTest{slopes_[i], offset - slopes_[i] * coverage_->box_.origin.x};
        };
        return {{test(0), test(1), test(2)}};
      } else {
        return coverage_->row(y_++);
      }
    }

  private:
    const Coverage* coverage_;
    Int y_;
    std::array<Int, 3> slopes_{};
    std::array<Ramp, 3> offsets_;
  };

  Rows rowsFrom(Int firstY) const { return {*this, firstY}; }
  RowCoverage row(Int y) const;

private:
  /// With the sign that is positive inside.
  T inward(const T& value) const { return twiceArea_ < 0 ? -value : value; }

  T twiceArea_;
  PixelBox box_;
  bool boxIsCut_ = false;
  OwnedEdges owned_;
  std::array<LinearFunction<T>, 3> edges_;
};

/// Whether no product in the set-up of these corners overflows.
bool fitsInts(const ScaledCorners<Int>& corners);

/// With a unit of 1, so that its numbers are those that a student works out.
using ExactCoverage = Coverage<Number>;

/// Pixel (x, y) is sampled at (x, y) plus `sampleOffset` on both axes.
ExactCoverage exactCoverage(const std::array<Point, 3>& corners, const Number& sampleOffset, const PixelBox& canvas,
                            OwnedEdges owned = OwnedEdges::LeftAndLowest);

/// Where the line of an edge that is not horizontal meets row `y`, in pixel numbers.
Number crossingOf(const ExactCoverage& coverage, std::size_t edge, Int y);

/// The barycentric coordinates of a pixel's sample.
std::array<Number, 3> weightsOf(const ExactCoverage& coverage, Pixel pixel);

/// The edge that a sample is furthest outside, or least inside; among ties, one that is not owned.
std::size_t decidingEdge(const ExactCoverage& coverage, Pixel pixel);

/// Calls `visit(index, firstRow)` for each band of rows of each of `count` triangles, counting rows from the start of
/// its box. `visit` draws up to `bandHeight` rows and gives the box's height. So one checkpoint serves many small
/// triangles or a huge one.
inline constexpr Int bandHeight = 32;
void forEachBand(std::size_t count, auto& t, const auto& visit) {
  Int rowsDone = 0;
  for (std::size_t index = 0; index < count;) {
    t.checkpoint(index, rowsDone);
    const Int height = visit(index, rowsDone);
    rowsDone += bandHeight;
    if (rowsDone < height) continue;
    rowsDone = 0;
    ++index;
  }
}

/// Calls `visit(y, row)` for the rows of one band.
template <class T> void forEachRow(const Coverage<T>& coverage, Int firstRow, const auto& visit) {
  const PixelBox& box = coverage.box();
  if (firstRow >= box.height) return;
  const Int end = box.origin.y + std::min(box.height, firstRow + bandHeight);
  auto rows = coverage.rowsFrom(box.origin.y + firstRow);
  for (Int y = box.origin.y + firstRow; y < end; ++y) visit(y, rows.next());
}

} // namespace pixelstep
