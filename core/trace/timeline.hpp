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

/// All that is needed to go on from the middle of a run. A waypoint is one with no canvas.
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
  std::chrono::nanoseconds waypointGap = gap / 4;
};

/// A run's keyframes, and the many waypoints between them. They are spaced by running time, since that is what a
/// seek costs. A seek skims from a keyframe to the last waypoint, and a table starts at the waypoint.
class Timeline {
public:
  enum class Due : std::uint8_t { Nothing, Waypoint, Keyframe };

  explicit Timeline(Pacing pacing = {}) : pacing_(pacing), gap_(pacing.gap), waypointGap_(pacing.waypointGap) {}

  const Ledger& ledger() const { return ledger_; }
  std::size_t bytes() const { return *ledger_; }
  const std::vector<Keyframe>& keyframes() const { return keyframes_; }
  Int stepsBetweenLooks() const { return pacing_.stepsBetweenLooks; }

  Due due(const Surface& surface);
  /// Completes the keyframe with the canvas, then thins the timeline to its budget.
  void add(Keyframe keyframe, std::size_t localBytes, Surface& surface);
  void addWaypoint(Keyframe waypoint, std::size_t localBytes);

  /// The last keyframe from which a replay takes this step.
  const Keyframe& beforeStep(Int step) const;
  /// The last keyframe from which a replay begins this row.
  const Keyframe& beforeRow(Int row) const;
  /// The last waypoint from which a replay does both, if there is one.
  const Keyframe* waypointBefore(Int step, Int row) const;

private:
  using Clock = std::chrono::steady_clock;

  void dropOne();

  Pacing pacing_;
  std::chrono::nanoseconds gap_;
  std::chrono::nanoseconds lastCost_{};
  std::chrono::nanoseconds resumed_{}; // on the thread's own clock, which other programs do not move
  std::chrono::nanoseconds waypointGap_;
  Clock::time_point nextWaypoint_;
  std::size_t waypointBytes_ = 0;
  Ledger ledger_ = std::make_shared<std::atomic<std::size_t>>(0);
  std::vector<Keyframe> keyframes_;
  std::vector<Keyframe> waypoints_;
};

} // namespace pixelstep
