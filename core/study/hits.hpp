#pragma once

#include "core/engine/run.hpp"
#include "core/study/step_set.hpp"

#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace pixelstep {

/// Where a run meets its breakpoints. One thread fills it while another reads what has been found so far.
class Hits {
public:
  static constexpr std::size_t usualBudget = std::size_t{64} << 20;

  /// What is known of one breakpoint.
  struct Report {
    Int count = 0;
    Int ordinal = 0; ///< of the step asked about among its hits, from 1; 0 if that is not one
    std::string fault;
    std::string remark; ///< why it has no hits, where that is not plain
  };

  explicit Hits(std::size_t breakpoints, std::size_t budget = usualBudget) : entries_(breakpoints), budget_(budget) {}

  Report reportOn(std::size_t breakpoint, Int step) const;
  /// Every hit up to this step is known. These two look no further.
  Int searched() const;
  std::optional<Int> firstAfter(Int step) const;
  std::optional<Int> lastBefore(Int step) const;
  /// Whether they fill their budget of memory, at which the search ends.
  bool isFull() const;

  // For the search.

  void add(std::size_t breakpoint, std::span<const Int> steps);
  void setSearched(Int step);
  /// A faulty breakpoint has no hits.
  void setFault(std::size_t breakpoint, std::string fault);
  void setRemark(std::size_t breakpoint, std::string remark);

private:
  struct Entry {
    StepSet steps;
    std::string fault;
    std::string remark;
  };

  mutable std::mutex mutex_;
  std::vector<Entry> entries_;
  std::size_t budget_;
  Int searched_ = 0;
};

/// Finds the hits of those that are enabled. `progress` hears the percentage done.
///
/// A line is hit by each step that ends on it, and a pixel by each that writes or rejects it, or any of its samples.
/// A condition alone is hit by each step at which it holds, unless the one before, in the same row, had the same
/// values.
void searchHits(const Run& run, const std::vector<Breakpoint>& breakpoints, Hits& hits, const Progress& progress = {});

} // namespace pixelstep
