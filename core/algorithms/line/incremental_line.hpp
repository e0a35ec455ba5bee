#pragma once

#include "core/algorithms/line/polylines.hpp"

// The DDA and Wu's line both follow the true line by adding its slope, and differ in what they draw there.

namespace pixelstep {

/// The words and marks for following the line. The pseudocode has the slope on line 1, and begins its loop on line 2.
struct SlopeNarrator {
  const Stroke& stroke;
  std::vector<std::string> (*pseudocode)(const LineWalk& line);
  int lastLine;

  /// The point after k steps that has this coordinate on the minor axis.
  Point pointAt(Int k, const Number& minor) const;
  /// Where the true line is after k steps.
  Point exactAt(Int k) const { return pointAt(k, stroke.line.minorAfter(k)); }
  /// "x ← x + 1;  y ← y + m".
  static std::string advanceCode(const LineWalk& line);
  static std::string slopeCode(const LineWalk& line);

  void state(Explanation& e, Int k, bool moved) const;
  void start(Explanation& e) const;
  void skip(Explanation& e, Int k) const;
  void miss(Explanation& e) const;
  void advance(Explanation& e, Int k, const Number& minor) const;
};

/// Calls `visit(k, minor)` at the start and after each step, with the exact coordinate on the minor axis.
void followSlope(const SlopeNarrator& tell, auto& t, const auto& visit) {
  const LineWalk& line = tell.stroke.line;
  const std::optional<StepRange> range = tell.stroke.stepsNear(t.bounds(), 1);
  if (!range) return t.step([&](Explanation& e) { tell.miss(e); });

  t.step([&](Explanation& e) { tell.start(e); });
  if (range->first > 0) t.step([&](Explanation& e) { tell.skip(e, range->first); });
  Ramp minor = line.minorFrom(range->first);
  for (Int k = range->first; k <= range->end; ++k) {
    visit(k, minor);
    minor.advance();
    if (k < range->end) t.step([&](Explanation& e) { tell.advance(e, k + 1, minor.value()); });
  }
}

} // namespace pixelstep
