#pragma once

#include "core/editor/editor.hpp"
#include "core/editor/job.hpp"
#include "core/study/contrast.hpp"
#include "core/study/cost.hpp"

namespace pixelstep {

/// Keeps the rival of an editor's document recorded, compared, and in lockstep with the editor's own run.
class Comparer {
public:
  using Costs = std::array<Cost, 2>;

  explicit Comparer(const Editor& editor) : editor_(editor) {}

  /// Call once a frame. A short run is ready when it returns, and a long one is worked out on another thread.
  void update();
  /// Stops all work and forgets its results, until the next `update`.
  void clear();
  void cancel();

  bool working() const { return contrasting_.running() || costing_.running(); }
  Int stepsDone() const { return contrasting_.running() ? contrasting_.done() : costing_.done(); }
  /// Why there is no comparison, or "".
  const std::string& fault() const { return fault_; }

  /// Null unless it is that of the editor's run.
  const Contrast* contrast() const { return contrast_ && isCurrent_ ? &*contrast_ : nullptr; }
  /// These come later than the contrast.
  const std::optional<Costs>& costs() const { return costs_; }
  /// The other run. While the next is being recorded it is the last one, or null.
  const Stepper* second() const { return contrast_ ? &*second_ : nullptr; }

private:
  /// The editor's run, and the rival but for its layout.
  using Subject = std::pair<std::uint64_t, Rival>;

  void start(const Subject& subject);
  void collect(std::chrono::milliseconds patience);

  const Editor& editor_;
  std::optional<Subject> subject_;
  bool isCurrent_ = false;
  Job<Contrast> contrasting_;
  Job<Costs> costing_;
  std::optional<Contrast> contrast_;
  std::optional<Costs> costs_;
  std::optional<Stepper> second_; // kept, since a view of it expects the same surface each time
  std::string fault_;
};

} // namespace pixelstep
