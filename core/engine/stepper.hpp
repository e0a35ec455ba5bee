#pragma once

#include "core/engine/run.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace pixelstep {

struct TableEntry {
  Row row;
  Int firstStep = 0;
};

/// A cursor over a run. Step n is the moment after n steps; it has a picture, and step n's explanation.
class Stepper {
public:
  explicit Stepper(std::shared_ptr<const Run> run);

  /// Moves to a place in another run, keeping the canvas's memory.
  void attach(std::shared_ptr<const Run> run, const Place& place);
  /// A step outside the run means its nearer end.
  void seek(Int step);

  const Run& run() const { return *run_; }
  /// For work on another thread.
  std::shared_ptr<const Run> sharedRun() const { return run_; }
  Int step() const { return counts_.steps; }
  std::size_t stage() const { return run_->stageOfStep(step()); }
  /// The row of the stage's table that this step belongs to, if its table has begun.
  std::optional<Int> row() const;
  /// Empty at step 0.
  const Explanation& explanation() const { return explanation_; }
  const Surface& surface() const { return surface_; }

  Place place() const;
  /// The step at a place, or the nearest that the run still has.
  Int stepAt(const Place& place) const;

  /// Another step's explanation, without going there.
  Explanation explain(Int step) const;
  /// Up to `count` rows of a stage's table.
  std::vector<TableEntry> rows(std::size_t stage, Int first, Int count) const;
  /// The first step of the next or the previous row in any table, or else the run's end or start.
  Int nextRowStep() const;
  Int previousRowStep() const;
  /// The same for stages.
  Int nextStageStep() const;
  Int previousStageStep() const;

private:
  std::vector<TableEntry> rowsOfRun(Int first, Int end) const;

  std::shared_ptr<const Run> run_;
  Counts counts_;
  Explanation explanation_;
  Surface surface_;
  mutable Surface scratch_; // for questions that need a picture of some other step
};

} // namespace pixelstep
