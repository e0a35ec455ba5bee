#pragma once

#include "core/algorithms/curve/quadrant_outline.hpp"
#include "core/algorithms/curve/sector.hpp"

#include <functional>

namespace pixelstep {

/// The centre of a circle or an ellipse, on the canvas.
struct Hub {
  Pixel pixel;
  /// 1 where a pixel has an even number of samples each way. The centre then lies between `pixel` and the one before
  /// it, and an offset of 0 stands for both.
  Int seam = 0;

  Pixel place(Pixel offset) const { return pixel + offset - Pixel{offset.x < 0 ? seam : 0, offset.y < 0 ? seam : 0}; }
  PixelBox placesOf(Pixel offset) const {
    const Pixel more{offset.x == 0 ? seam : 0, offset.y == 0 ? seam : 0};
    return {place(offset) - more, 1 + more.x, 1 + more.y};
  }
  Pixel offsetOf(Pixel at) const { return at - pixel + Pixel{at.x < pixel.x ? seam : 0, at.y < pixel.y ? seam : 0}; }
  Point exact() const { return pixel.toPoint() - Point{seam, seam} * half(); }
};

/// The part of one row that is inside a wide or filled shape, but not on the outline that was walked.
struct RoundSpan {
  enum class Part : std::uint8_t { Inside, Outside };

  Part part;
  Reach xs;
};

/// What a circle or an ellipse covers when it is more than a plain outline: wide, dashed, filled or an arc.
class RoundBody {
public:
  /// Runs the algorithm in silence for other radii.
  using Outliner = std::function<QuadrantOutline(Pixel radii)>;

  RoundBody(Hub hub, Pixel radii, const Pen& pen, bool filled, Sector sector, const Outliner& outliner);

  bool isFilled() const { return filled_; }
  bool hasGaps() const { return !sector_.isWhole() || !dash_.isSolid(); }
  bool isInArc(Pixel at) const { return sector_.contains((at - hub_.pixel) * 2 + Pixel{hub_.seam, hub_.seam}); }
  bool shows(Pixel at) const { return isInArc(at) && isOnDash(at); }

  /// The rows that may have spans: none, for an outline one pixel wide.
  Reach rows() const;
  /// From left to right.
  std::vector<RoundSpan> spansOn(Int y) const;

private:
  bool isOnDash(Pixel at) const;

  Hub hub_;
  bool filled_;
  Sector sector_;
  Dash dash_;
  Int samples_;
  QuadrantOutline walked_;
  QuadrantOutline outer_;
  QuadrantOutline inner_;
};

} // namespace pixelstep
