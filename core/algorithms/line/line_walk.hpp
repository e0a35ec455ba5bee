#pragma once

#include "core/engine/conventions.hpp"
#include "core/math/ramp.hpp"

#include <optional>

namespace pixelstep {

/// The decisions from `first` up to, but not including, `end`.
struct StepRange {
  Int first = 0;
  Int end = 0;
};

/// A segment in any octant, described so that it walks like one in the first.
struct LineWalk {
  Pixel from;
  Pixel to;
  bool steep;
  Int major;       ///< the length along the longer axis, and so the number of decisions
  Int minor;       ///< the length along the other
  Pixel majorStep; ///< taken every time
  Pixel minorStep; ///< taken as well, on a diagonal step
  Int threshold;   ///< the least p that steps diagonally

  LineWalk(Pixel start, Pixel end, Tie tie) : from(start), to(end), threshold(tie == Tie::Diagonal ? 0 : 1) {
    // In arithmetic, since a branch on the octant is mispredicted for every other line.
    const Pixel change = end - start;
    const Pixel length{std::abs(change.x), std::abs(change.y)};
    const Pixel diagonal{1 - 2 * Int{change.x < 0}, 1 - 2 * Int{change.y < 0}};
    const Int isSteep = Int{length.y > length.x};
    steep = isSteep != 0;
    major = std::max(length.x, length.y);
    minor = length.x + length.y - major;
    majorStep = {diagonal.x & (isSteep - 1), diagonal.y & -isSteep};
    minorStep = diagonal - majorStep;
  }

  Int majorOf(Pixel pixel) const { return steep ? pixel.y : pixel.x; }
  Int minorOf(Pixel pixel) const { return steep ? pixel.x : pixel.y; }
  const char* majorAxis() const { return steep ? "y" : "x"; }
  const char* minorAxis() const { return steep ? "x" : "y"; }
  /// One pixel towards greater coordinates on the minor axis, whichever way the line goes.
  Pixel across() const { return steep ? Pixel{1, 0} : Pixel{0, 1}; }
  /// The pixel after `steps` along the major axis, at this coordinate on the other.
  Pixel pixelAt(Int steps, Int minorCoordinate) const {
    return from + majorStep * steps + across() * (minorCoordinate - minorOf(from));
  }
  /// What the true line's minor coordinate gains at each step.
  Number slope() const { return major == 0 ? Number(0) : Number::fraction(minorOf(to - from), major); }
  Number minorAfter(Int steps) const { return minorOf(from) + slope() * steps; }
  /// The same, to be advanced step by step.
  Ramp minorFrom(Int steps) const {
    constexpr Int safe = Int{1} << 30; // whose products fit an Int, which spares two fractions for each line
    if (steps > 0 || major == 0 || major > safe || std::abs(minorOf(from)) > safe) return {minorAfter(steps), slope()};
    return {minorOf(from) * major, minorOf(to - from), major};
  }

  // In closed form, so that the walk can begin anywhere, even beyond its ends, and still choose the same pixels.
  Int diagonalsIn(Int decisions) const {
    if (decisions == 0 || minor == 0) return 0;
    return static_cast<Int>(floorDiv(2 * Wide{decisions} * minor + major - threshold, 2 * Wide{major}));
  }
  Pixel pixelAfter(Int decisions) const { return from + majorStep * decisions + minorStep * diagonalsIn(decisions); }
  Int pAfter(Int decisions) const {
    return static_cast<Int>(2 * Wide{minor} * (decisions + 1) - major - 2 * Wide{major} * diagonalsIn(decisions));
  }

  /// The decisions worth stepping through: all but long stretches outside `box`. Nothing if that is all of them.
  std::optional<StepRange> decisionsNear(const PixelBox& box) const;
};

} // namespace pixelstep
