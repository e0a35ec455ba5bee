#pragma once

#include "core/algorithms/curve/quadrant_outline.hpp"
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

struct CircleDecision {
  Int p;
  Pixel from; ///< as (u, v)
  bool diagonal;
  Pixel next;
  Int nextP;
};

struct CircleWalk {
  CircleFormula form;
  Int threshold; ///< the least p that steps diagonally

  explicit CircleWalk(const Conventions& conventions);

  Int firstP(Int radius) const { return form.start - form.perRadius * radius; }

  CircleDecision decide(Pixel at, Int p) const {
    const bool diagonal = p >= threshold;
    const Pixel next{at.x + 1, diagonal ? at.y - 1 : at.y};
    const Pixel used = form.usesNewPixel ? next : at;
    const Int growth = diagonal ? form.slope * (used.x - used.y) + form.diagonal : form.slope * used.x + form.straight;
    return {p, at, diagonal, next, p + 4 * growth};
  }

  QuadrantOutline outline(Int radius) const;
};

} // namespace pixelstep
