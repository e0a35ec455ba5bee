#pragma once

#include "core/engine/run.hpp"
#include "core/study/step_values.hpp"

#include <vector>

namespace pixelstep {

/// A numeric column of a table against the step, thinned so that no peak or trough is lost.
struct Series {
  /// The rows that begin in one stretch of steps.
  struct Bucket {
    Int firstStep = 0; ///< of its first row
    Int lastStep = 0;  ///< the first of its last row
    double first = 0;
    double last = 0;
    double low = 0;
    double high = 0;
  };

  static constexpr Int mostBuckets = 4096;

  FlatColumn column;
  std::vector<Bucket> buckets{};
  Number low{};
  Number high{};
};

/// One for each column of the stage that has numbers, from the rows that are complete by step `upTo`.
/// `progress` hears the percentage done.
std::vector<Series> seriesOf(const Run& run, std::size_t stage, Int upTo = never, const Progress& progress = {});

/// The one most worth a first look: the decision parameter, or else the one that turns most often.
std::size_t liveliest(const std::vector<Series>& series);

} // namespace pixelstep
