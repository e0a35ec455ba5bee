#pragma once

#include "core/trace/surface.hpp"

#include <any>
#include <chrono>
#include <cstddef>
#include <vector>

namespace pixelstep {

/// How far a run has got.
struct Counts {
  Int steps = 0;
  Int rows = 0;
  Int stepsBeforeRow = 0; ///< the steps taken when the latest row began
};

/// All that is needed to go on from the middle of a run.
struct Keyframe {
  Counts counts;
  std::size_t item = 0;
  int site = 0;
  std::any locals{}; ///< empty at the start of an item
  Snapshot canvas{};
  std::chrono::nanoseconds work{}; ///< the time that the run takes to get here
  Charge charge{};
};

/// How densely keyframes are kept. It changes the speed of a seek, and never its result.
struct Pacing {
  Int stepsBetweenLooks = 256; ///< how often the clock is read
  std::chrono::nanoseconds gap = std::chrono::microseconds(500);
  std::size_t budget = std::size_t{224} << 20;
};

/// A run's keyframes. They are spaced by running time, since that is what a seek costs.
class Timeline {
public:
  explicit Timeline(Pacing pacing = {}) : pacing_(pacing), gap_(pacing.gap) {}

  const Ledger& ledger() const { return ledger_; }
  std::size_t bytes() const { return *ledger_; }
  const std::vector<Keyframe>& keyframes() const { return keyframes_; }
  Int stepsBetweenLooks() const { return pacing_.stepsBetweenLooks; }

  bool wantsKeyframe() const;
  /// Completes the keyframe with the canvas, then thins the timeline to its budget.
  void add(Keyframe keyframe, std::size_t localBytes, Surface& surface);

  /// The last keyframe from which a replay takes this step.
  const Keyframe& beforeStep(Int step) const;
  /// The last keyframe from which a replay begins this row.
  const Keyframe& beforeRow(Int row) const;

private:
  using Clock = std::chrono::steady_clock;

  void dropOne();

  Pacing pacing_;
  std::chrono::nanoseconds gap_;
  std::chrono::nanoseconds lastCost_{};
  Clock::time_point resumed_;
  Ledger ledger_ = std::make_shared<std::atomic<std::size_t>>(0);
  std::vector<Keyframe> keyframes_;
};

} // namespace pixelstep
