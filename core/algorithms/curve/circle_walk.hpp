#pragma once

#include "core/algorithms/curve/quadrant_outline.hpp"
#include "core/algorithms/line/contest.hpp"
#include "core/engine/conventions.hpp"

// The walk is written for the octant that starts at (0, r): u grows by one each time, and v sometimes shrinks.
// Starting from (r, 0) is the same walk with the names x and y exchanged.

namespace pixelstep {

/// One textbook's decision parameter, held in quarters so that 5/4 − r is a whole number too.
/// A step adds slope·u + straight, or slope·(u − v) + diagonal.
struct CircleFormula {
  Int start;
  Int perRadius;
  Int slope;
  Int straight;
  Int diagonal;
  bool usesNewPixel; ///< whether the u and v in its formulas are those after the move
  const char* startText;
};

/// In the order of CircleForm.
inline constexpr std::array<CircleFormula, 4> circleFormulas{{{4, 4, 2, 1, 1, true, "1 − r"},
                                                              {5, 4, 2, 1, 1, true, "5/4 − r"},
                                                              {20, 16, 8, 4, 4, true, "5 − 4r"},
                                                              {12, 8, 4, 6, 10, false, "3 − 2r"}}};

struct CircleDecision {
  Int p;
  Pixel from; ///< as (u, v)
  bool diagonal;
  Pixel next;
  Int nextP;

  Pixel loser() const { return {next.x, diagonal ? from.y : from.y - 1}; }
};

struct CircleWalk {
  CircleFormula form;
  Int threshold; ///< the least p that steps diagonally

  explicit CircleWalk(const Conventions& conventions)
      : form(circleFormulas[static_cast<std::size_t>(conventions.circleForm)]),
        threshold(conventions.circleTie == Tie::Diagonal ? 0 : 1) {
    form.usesNewPixel = form.usesNewPixel || conventions.circleUpdate == CircleUpdate::After;
  }

  Int firstP(Int radius, const auto& t) const {
    // 1 − r and 3 − 2r are the two that books give most, so each is taken for the other.
    if (t.slips(mistakes::startFromOtherForm)) return form.slope == 2 ? 4 * (3 - 2 * radius) : 4 * (1 - radius);
    return form.start - form.perRadius * radius;
  }

  /// The mistake of putting the wrong x and y into this form's update.
  const Mistake& mistimedUpdate() const {
    return form.usesNewPixel ? mistakes::updatedBeforeMoving : mistakes::movedBeforeUpdate;
  }

  CircleDecision decide(Pixel at, Int p, const auto& t) const {
    const Branch branch(p >= threshold, p, t);
    const Pixel next{at.x + 1, branch.diagonal ? at.y - 1 : at.y};
    const Pixel used = form.usesNewPixel != t.slips(mistimedUpdate()) ? next : at;
    const Int growth =
        branch.diagonalUpdate ? form.slope * (used.x - used.y) + form.diagonal : form.slope * used.x + form.straight;
    return {p, at, branch.diagonal, next, p + 4 * growth};
  }

  QuadrantOutline outline(Int radius) const;
};

} // namespace pixelstep
