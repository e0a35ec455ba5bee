#pragma once

#include "core/engine/conventions.hpp"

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

  LineWalk(Pixel start, Pixel end, Tie tie)
      : from(start), to(end), steep(std::abs(end.y - start.y) > std::abs(end.x - start.x)),
        major(std::abs(steep ? end.y - start.y : end.x - start.x)),
        minor(std::abs(steep ? end.x - start.x : end.y - start.y)), threshold(tie == Tie::Diagonal ? 0 : 1) {
    const Pixel alongX{end.x < start.x ? -1 : 1, 0};
    const Pixel alongY{0, end.y < start.y ? -1 : 1};
    majorStep = steep ? alongY : alongX;
    minorStep = steep ? alongX : alongY;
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
