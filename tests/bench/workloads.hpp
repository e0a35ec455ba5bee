#pragma once

#include "tests/support/random.hpp"

#include <functional>
#include <string>
#include <vector>

namespace pixelstep {

struct Workload {
  std::string name;
  std::string algorithm; ///< the one that it is about
  std::function<std::string(Random&)> preset;
};

/// At least one for each algorithm, on a 2048 × 2048 canvas. Those that draw pixels take about ten million steps.
std::vector<Workload> workloads();

} // namespace pixelstep
