#pragma once

// A triangle's set-up in plain integers, for the usual input: corners and colours with small common denominators.

#include "core/algorithms/triangle/coverage.hpp"
#include "core/engine/color_ramp.hpp"

#include <optional>

namespace pixelstep {

/// The corners, snapped, over their common denominator. Nothing if they are too fine or too far apart for Ints.
std::optional<ScaledCorners<Int>> scaledCorners(const std::array<const Point*, 3>& corners, const Number& sampleOffset);

/// Gives the colours that TriangleShading does, with no fractions.
class ScaledShading {
public:
  /// Nothing if Ints cannot hold it. The coverage's box must not be empty.
  static std::optional<ScaledShading> of(const Coverage<Int>& coverage, const std::array<const Triple*, 3>& colors,
                                         ColorRounding rounding);

  const std::optional<Color>& flat() const { return flat_; }
  ColorRamp rampFrom(Pixel pixel) const {
    const auto channel = [&](std::size_t c) { return alongRow_[c].restartedAt(numerators_[c].at(pixel - origin_)); };
    return ColorRamp({channel(0), channel(1), channel(2)});
  }

private:
  std::optional<Color> flat_;
  Pixel origin_;
  std::array<LinearFunction<Int>, 3> numerators_; // with the bias for rounding
  std::array<Ramp, 3> alongRow_;
};

} // namespace pixelstep
