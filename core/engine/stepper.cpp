#include "core/engine/stepper.hpp"

#include <algorithm>

namespace pixelstep {

Stepper::Stepper(std::shared_ptr<const Run> run) { attach(std::move(run), {}); }

void Stepper::attach(std::shared_ptr<const Run> run, const Place& place) {
  run_ = std::move(run);
  seek(stepAt(place));
}

void Stepper::seek(Int step) {
  step = std::clamp<Int>(step, 0, run_->steps());
  explanation_ = {};
  counts_ = {};
  if (step == 0)
    surface_.reset(run_->scene().buffer(), run_->scene().background);
  else
    counts_ =
        run_->replay(run_->timeline().beforeStep(step), surface_, {.stopAtStep = step, .explanation = &explanation_});
  surface_.stampWrites();
}

std::optional<Int> Stepper::row() const {
  const Int begun = counts_.rows - run_->extentOf(stage()).rowsBefore;
  return begun > 0 ? std::optional(begun - 1) : std::nullopt;
}

Place Stepper::place() const {
  const std::optional<Int> current = row();
  const Scene& scene = run_->scene();
  if (scene.stages.empty()) return {};
  const std::size_t item = scene.stages[stage()].item;
  const Int from = current ? counts_.stepsBeforeRow + 1 : run_->extentOf(stage()).stepsBefore;
  return {item, current, step() - from, stage() - scene.firstStageOf(item)};
}

Int Stepper::stepAt(const Place& place) const {
  const Scene& scene = run_->scene();
  const std::size_t first = scene.firstStageOf(place.item);
  const std::size_t count = scene.firstStageOf(place.item + 1) - first;
  const bool isFilter = scene.hasFilter() && first + 1 == scene.stages.size();
  if (count == 0 || (isFilter && !place.row)) return run_->steps();
  const std::size_t index = first + std::min(place.stage, count - 1);
  const Run::Extent extent = run_->extentOf(index);
  const Int end = extent.stepsBefore + extent.steps;
  const Int offset = std::min(place.offset, extent.steps);
  if (!place.row) return extent.stepsBefore + offset;
  const std::vector<TableEntry> near = rows(index, *place.row, 2);
  if (near.empty()) return end;
  return std::min(near[0].firstStep + offset, near.size() > 1 ? near[1].firstStep - 1 : end);
}

Explanation Stepper::explain(Int step) const {
  Explanation explanation;
  if (step < 1 || step > run_->steps()) return explanation;
  const Keyframe& from = run_->timeline().beforeStep(step);
  const std::size_t stage = run_->stageOfStep(step);
  const bool draws = run_->readsCanvas(from.item, stage) || run_->scene().stages[stage].part->about().blends;
  run_->replay(from, scratch_, {.stopAtStep = step, .explanation = &explanation, .draws = draws});
  return explanation;
}

std::vector<TableEntry> Stepper::rowsOfRun(Int first, Int end) const {
  std::vector<TableEntry> entries;
  end = std::min(end, run_->extentOf(run_->scene().stages.size()).rowsBefore);
  if (first < 0 || first >= end) return entries;
  const Keyframe& from = run_->timeline().beforeRow(first);
  run_->replay(from, scratch_,
               {.firstRow = first,
                .stopAtRow = end,
                .onRow = [&](Row row, Int firstStep) { entries.push_back({std::move(row), firstStep}); },
                .draws = run_->readsCanvas(from.item, run_->stageOfRow(end - 1))});
  return entries;
}

std::vector<TableEntry> Stepper::rows(std::size_t stage, Int first, Int count) const {
  const Run::Extent extent = run_->extentOf(stage);
  if (first >= extent.rows) return {};
  return rowsOfRun(extent.rowsBefore + first, extent.rowsBefore + std::min(extent.rows, first + count));
}

Int Stepper::nextRowStep() const {
  const std::vector<TableEntry> next = rowsOfRun(counts_.rows, counts_.rows + 1);
  return next.empty() ? run_->steps() : next[0].firstStep;
}

Int Stepper::previousRowStep() const {
  if (counts_.rows > 0 && step() > counts_.stepsBeforeRow + 1) return counts_.stepsBeforeRow + 1;
  const std::vector<TableEntry> previous = rowsOfRun(counts_.rows - 2, counts_.rows - 1);
  return previous.empty() ? 0 : previous[0].firstStep;
}

Int Stepper::nextStageStep() const {
  const Run::Extent extent = run_->extentOf(stage());
  return step() == 0 ? 1 : extent.stepsBefore + extent.steps + 1;
}

Int Stepper::previousStageStep() const {
  return step() <= 1 ? 0 : run_->extentOf(run_->stageOfStep(step() - 1)).stepsBefore + 1;
}

} // namespace pixelstep
