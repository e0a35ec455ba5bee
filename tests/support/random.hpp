#pragma once

#include "core/raster/pixel.hpp"

#include <cstdint>
#include <random>
#include <vector>

namespace pixelstep {

/// The same numbers from the same seed on every platform, which the standard distributions do not promise.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Both ends included.
  Int between(Int least, Int most) {
    return least + static_cast<Int>(engine_() % static_cast<std::uint64_t>(most - least + 1));
  }
  bool coin() { return between(0, 1) == 1; }
  std::size_t index(std::size_t size) { return engine_() % size; }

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

private:
  std::mt19937_64 engine_;
};

} // namespace pixelstep
