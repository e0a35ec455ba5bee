#pragma once

#include "core/base/dice.hpp"
#include "core/raster/pixel.hpp"

#include <cstdint>

#include <vector>

namespace pixelstep {

/// Dice that also roll geometry.
class Random : public Dice {
public:
  using Dice::Dice;

  bool coin() { return between(0, 1) == 1; }
  std::size_t index(std::size_t size) { return static_cast<std::size_t>(between(0, static_cast<Int>(size) - 1)); }

  Pixel pixel(Int reach) { return {between(-reach, reach), between(-reach, reach)}; }
  /// Each coordinate is a multiple of 1/denominator within ±reach.
  Point point(Int reach, Int denominator = 1) {
    return pixel(reach * denominator).toPoint() * Number::fraction(1, denominator);
  }
  std::vector<Point> points(Int count, Int reach, Int denominator = 1) {
    std::vector<Point> list(static_cast<std::size_t>(count));
    for (Point& each : list) each = point(reach, denominator);
    return list;
  }
};

} // namespace pixelstep
