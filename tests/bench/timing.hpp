#pragma once

#include "core/base/thread_time.hpp"
#include "core/engine/stepper.hpp"
#include "tests/support/random.hpp"

#include <algorithm>
#include <vector>

namespace pixelstep {

inline constexpr double frameMilliseconds = 1000.0 / 60;

double millisecondsFor(const auto& work) {
  const std::chrono::nanoseconds start = threadTime();
  work();
  return std::chrono::duration<double, std::milli>(threadTime() - start).count();
}

double bestOf(int rounds, const auto& measure) {
  double best = measure();
  for (int round = 1; round < rounds; ++round) best = std::min(best, measure());
  return best;
}

/// How long something takes, in 60 Hz frames.
struct Frames {
  double median;
  double percentile99;
};

/// Calls `work` with each number from 0 to 199.
Frames framesFor(const auto& work) {
  constexpr std::size_t count = 200;
  std::vector<double> times(count);
  for (std::size_t i = 0; i < count; ++i) times[i] = millisecondsFor([&] { work(i); }) / frameMilliseconds;
  std::ranges::sort(times);
  return {times[count / 2], times[count * 99 / 100 - 1]};
}

/// A seek includes the picture, the explanation and 20 table rows.
inline Frames framesToSeek(const std::shared_ptr<const Run>& run, Random& random) {
  Stepper stepper(run);
  return framesFor([&](std::size_t /*turn*/) {
    stepper.seek(random.between(0, run->steps()));
    stepper.rows(stepper.stage(), std::max<Int>(0, stepper.row().value_or(0) - 10), 20);
  });
}

} // namespace pixelstep
