#pragma once

#include "core/engine/parameters.hpp"
#include "core/math/ramp.hpp"

#include <algorithm>
#include <array>

namespace pixelstep {

/// A colour that changes by a fixed amount from one pixel to the next, and is rounded as the exact value would be.
class ColorRamp {
public:
  ColorRamp() = default;
  /// Starts at `t` of the way from `from` to `to`, and t grows by `tStep` at each advance.
  ColorRamp(const Triple& from, const Triple& to, const Number& t, const Number& tStep, ColorRounding rounding) {
    const Number bias = rounding == ColorRounding::Nearest ? half() : Number(0);
    for (std::size_t c = 0; c < 3; ++c) {
      const Number start = from[c].snapped();
      const Number change = to[c].snapped() - start;
      biased_[c] = Ramp(start + change * t + bias, change * tStep);
    }
  }
  /// Starts at `start` and gains `step` at each advance. Neither is snapped.
  ColorRamp(const Triple& start, const Triple& step, ColorRounding rounding) {
    for (std::size_t c = 0; c < 3; ++c)
      biased_[c] = Ramp(rounding == ColorRounding::Nearest ? start[c] + half() : start[c], step[c]);
  }
  /// Each channel is rounded down, so any bias must be in it already.
  explicit ColorRamp(const std::array<Ramp, 3>& biased) : biased_(biased) {}

  Color color() const {
    const auto channel = [&](std::size_t c) { return std::clamp<Int>(biased_[c].floor(), 0, 255); };
    return Color::fromChannels(channel(0), channel(1), channel(2));
  }

  void advance() {
    // Written out, so that the channels stay in registers.
    biased_[0].advance();
    biased_[1].advance();
    biased_[2].advance();
  }

private:
  std::array<Ramp, 3> biased_;
};

} // namespace pixelstep
