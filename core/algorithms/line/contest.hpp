#pragma once

#include "core/engine/item.hpp"
#include "core/engine/mistakes.hpp"
#include "core/trace/explanation.hpp"

// Lines, circles and ellipses all choose between a straight step and a diagonal one by the sign of p.

namespace pixelstep {

/// Stands in for the tracer where a walk is run in silence.
struct Faultless {
  static constexpr bool slips(const Mistake& /*mistake*/) { return false; }
};

/// The step that is taken, and the update that p gets. They differ only by mistake.
struct Branch {
  bool diagonal;
  bool diagonalUpdate;

  /// `called` is whether the test of p calls for a diagonal step.
  Branch(bool called, Int p, const auto& t)
      : diagonal(called != (t.slips(mistakes::signReadBackwards) || (t.slips(mistakes::otherTieRule) && p == 0))),
        diagonalUpdate(diagonal != t.slips(mistakes::updateFromWrongBranch)) {}
};

/// One such choice, in the canvas's pixels, to be explained and asked about.
struct Contest {
  Int k;
  Number p;
  Pixel from;
  Pixel winner;
  Pixel loser;
  bool diagonal;
  bool zeroGoesWithNegative; ///< whether the test is p ≤ 0, and not p < 0

  /// "(6, 4) won against (6, 3): p₂ = 9 ≥ 0".
  Value win() const;
  Value loss() const;
  /// Marks both candidates, notes a tie, gives the loser its verdict, and asks for the winner.
  void tell(Explanation& e) const;

private:
  Value reason() const;
};

/// `givens` are the other numbers that pₖ is worked out from.
void askForP(Explanation& e, Int k, const Value& givens, const Number& p);

std::vector<Trait> tieTraits();

} // namespace pixelstep
