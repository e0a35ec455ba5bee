#pragma once

#include "core/algorithms/curve/quadrant_outline.hpp"

// p is held in quarters, which makes it a whole number. It is f at a point next to the curve, so it stays below
// 12·r³, which fits an Int even for the largest radius at eight samples to a pixel.

namespace pixelstep {

enum class EllipseRegion : std::uint8_t { One, Two, Tip };

struct EllipseDecision {
  EllipseRegion region;
  Int k;
  Int p;
  Pixel from;
  bool diagonal;
  Pixel next;
  Int nextP;
};

/// The quadrant from (0, ry) to (rx, 0).
struct EllipseWalk {
  Int rx;
  Int ry;
  Int rx2 = rx * rx;
  Int ry2 = ry * ry;

  bool isInRegionOne(Pixel at) const { return ry2 * at.x < rx2 * at.y; }
  Int firstPOfRegionOne() const { return quartersAt(2, 2 * ry - 1); }
  Int firstPOfRegionTwo(Pixel at) const { return quartersAt(2 * at.x + 1, 2 * at.y - 2); }

  EllipseDecision decideInRegionOne(Int k, Pixel at, Int p) const {
    const bool diagonal = p >= 0;
    const Pixel next{at.x + 1, diagonal ? at.y - 1 : at.y};
    const Int growth = 2 * ry2 * next.x + ry2 - (diagonal ? 2 * rx2 * next.y : 0);
    return {EllipseRegion::One, k, p, at, diagonal, next, p + 4 * growth};
  }

  EllipseDecision decideInRegionTwo(Int k, Pixel at, Int p) const {
    const bool diagonal = p <= 0;
    const Pixel next{diagonal ? at.x + 1 : at.x, at.y - 1};
    const Int growth = rx2 - 2 * rx2 * next.y + (diagonal ? 2 * ry2 * next.x : 0);
    return {EllipseRegion::Two, k, p, at, diagonal, next, p + 4 * growth};
  }

  QuadrantOutline outline() const;

private:
  /// 4·f at (twiceX / 2, twiceY / 2), where f = ry²x² + rx²y² − rx²ry².
  Int quartersAt(Int twiceX, Int twiceY) const {
    return static_cast<Int>(Wide{ry2} * twiceX * twiceX + Wide{rx2} * twiceY * twiceY - 4 * Wide{rx2} * ry2);
  }
};

} // namespace pixelstep
