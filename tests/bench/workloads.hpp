#pragma once

#include "core/engine/document.hpp"
#include "tests/support/random.hpp"

#include <string>
#include <vector>

namespace pixelstep {

struct Workload {
  std::string name;
  std::string algorithm; ///< the one that it is about
  std::string preset;
};

/// At least one for each algorithm, on a 2048 × 2048 canvas. Those that draw pixels take about ten million steps.
std::vector<Workload> workloads(Random& random);

} // namespace pixelstep
