#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <random>

namespace pixelstep {

/// Seeded choices that are the same on every platform: the standard fixes the engine, but not its distributions.
/// Nor does it fix the order of a call's arguments or an operator's operands, so roll one to a statement, or in braces.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  /// Both ends included.
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(most - least + 1));
  }
  bool oneIn(std::int64_t count) { return between(1, count) == 1; }
  template <class T> T pick(std::initializer_list<T> options) {
    return options.begin()[between(0, std::ssize(options) - 1)];
  }

private:
  std::mt19937_64 engine_;
};

} // namespace pixelstep
