#pragma once

#include "core/algorithms/curve/quadrant_outline.hpp"
#include "core/algorithms/line/contest.hpp"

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

  Pixel loser() const {
    if (!diagonal) return from + Pixel{1, -1};
    return from + (region == EllipseRegion::One ? Pixel{1, 0} : Pixel{0, -1});
  }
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

  EllipseDecision decideInRegionOne(Int k, Pixel at, Int p, const auto& t) const {
    const Branch branch(p >= 0, p, t);
    const Pixel next{at.x + 1, branch.diagonal ? at.y - 1 : at.y};
    const Pixel used = t.slips(mistakes::updatedBeforeMoving) ? at : next;
    const Int growth = 2 * ry2 * used.x + ry2 - (branch.diagonalUpdate ? 2 * rx2 * used.y : 0);
    return {EllipseRegion::One, k, p, at, branch.diagonal, next, grown(p, growth)};
  }

  EllipseDecision decideInRegionTwo(Int k, Pixel at, Int p, const auto& t) const {
    const Branch branch(p <= 0, p, t);
    const Pixel next{branch.diagonal ? at.x + 1 : at.x, at.y - 1};
    const Pixel used = t.slips(mistakes::updatedBeforeMoving) ? at : next;
    const Int growth = rx2 - 2 * rx2 * used.y + (branch.diagonalUpdate ? 2 * ry2 * used.x : 0);
    return {EllipseRegion::Two, k, p, at, branch.diagonal, next, grown(p, growth)};
  }

  QuadrantOutline outline() const;

private:
  /// After a mistake p can grow without bound, and then it wraps round.
  static Int grown(Int p, Int growth) { return static_cast<Int>(p + 4 * Wide{growth}); }

  /// 4·f at (twiceX / 2, twiceY / 2), where f = ry²x² + rx²y² − rx²ry².
  Int quartersAt(Int twiceX, Int twiceY) const {
    return static_cast<Int>(Wide{ry2} * twiceX * twiceX + Wide{rx2} * twiceY * twiceY - 4 * Wide{rx2} * ry2);
  }
};

} // namespace pixelstep
