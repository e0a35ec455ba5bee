#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/study/breakpoints.hpp"
#include "core/study/hits.hpp"
#include "core/study/stage_replay.hpp"
#include "core/study/step_values.hpp"

#include <algorithm>
#include <bitset>
#include <ranges>

namespace pixelstep {
namespace {

constexpr Int stepsBetweenReports = 4096;

/// Tests one breakpoint against the steps that it is shown.
class Probe {
public:
  /// Throws InputError for a bad condition.
  Probe(std::size_t index, const Breakpoint& breakpoint, const Scene& scene)
      : index_(index), breakpoint_(breakpoint), stages_(stagesOf(breakpoint, scene)) {
    if (trimmed(breakpoint.condition).empty()) return;
    condition_.emplace(breakpoint.condition);
    values_ = StepValues(condition_->names());
  }

  const std::optional<Pixel>& pixel() const { return breakpoint_.pixel; }
  const StageRange& stages() const { return stages_; }

  /// Gives whether it needs that stage's rows: for their cells, or to know where they begin.
  bool enter(const Scene& scene, std::size_t stage) {
    listens_ = stages_.contains(stage);
    return listens_ && condition_ && (values_.enter(scene.stages[stage], scene.conventions) || isAnywhere());
  }

  void hear(Int step, const Explanation& explanation, const Row* row, bool opensRow) {
    if (!listens_) return;
    lines_.set(static_cast<std::size_t>(std::clamp(explanation.line, 0, mostLines)));
    if (condition_) values_.meet(explanation);
    if (breakpoint_.line > 0 && explanation.line != breakpoint_.line) return;
    if (!condition_ || meetsCondition(step, values_.read(explanation, row), opensRow)) found_.push_back(step);
  }

  void report(Hits& hits) {
    if (pixel()) std::ranges::sort(found_); // each sample has a pass of its own
    hits.add(index_, found_);
    found_.clear();
  }

  /// Once every step has been searched.
  void conclude(Hits& hits, const Scene& scene) const {
    try {
      if (lines_.any()) values_.checkNames();
      hits.setRemark(index_, remark(scene));
    } catch (const InputError& error) {
      hits.setFault(index_, error.what());
    }
  }

private:
  static constexpr int mostLines = 127;

  bool isAnywhere() const { return breakpoint_.line == 0 && !pixel(); }

  bool meetsCondition(Int step, std::span<const Reading> readings, bool opensRow) {
    if (!condition_->holds(readings)) return false;
    if (!isAnywhere()) return true;
    const bool continues = std::exchange(heldAt_, step) == step - 1 && !opensRow;
    if (continues && std::ranges::equal(readings, heldWith_)) return false;
    heldWith_.assign(readings.begin(), readings.end());
    return true;
  }

  std::string remark(const Scene& scene) const {
    if (pixel() && !scene.canvas.contains(*pixel())) return "That pixel is off the canvas.";
    if (pixel()) return lines_.none() ? "No step draws or rejects this pixel." : "";
    if (lines_.none()) return breakpoint_.item ? "Its item takes no steps." : "";
    if (breakpoint_.line == 0 || lines_.test(static_cast<std::size_t>(std::min(breakpoint_.line, mostLines))))
      return "";
    std::vector<std::string> lines;
    for (std::size_t line = 1; line < lines_.size(); ++line)
      if (lines_.test(line)) lines.push_back(std::to_string(line));
    return "No step stops on this line, only on " + joined(lines, ", ") + ".";
  }

  std::size_t index_;
  Breakpoint breakpoint_;
  StageRange stages_;
  std::optional<Condition> condition_;
  StepValues values_{{}};

  bool listens_ = false;
  std::bitset<mostLines + 1> lines_; // on which it has heard a step
  Int heldAt_ = -1;
  std::vector<Reading> heldWith_;
  std::vector<Int> found_;
};

/// A pixel has a quick pass of its own, which explains only the steps that touch it. The rest share one slow pass.
class Search {
public:
  Search(const Run& run, Hits& hits, const Progress& progress) : run_(run), hits_(hits), progress_(progress) {}

  void run(std::span<Probe> onPixels, std::span<Probe> others) {
    const Scene& scene = run_.scene();
    constexpr Int slowPassWeight = 30;
    work_ =
        run_.steps() * (std::ssize(onPixels) * scene.samples * scene.samples + (others.empty() ? 0 : slowPassWeight));
    for (Probe& probe : onPixels) searchPixel(probe);
    weight_ = slowPassWeight;
    if (!others.empty() && !searchSteps(others)) return;
    for (const Probe& probe : others) probe.conclude(hits_, scene);
    hits_.setSearched(run_.steps());
  }

private:
  void tell(Int step) const {
    if (progress_) progress_(100 * (done_ + weight_ * step) / std::max<Int>(work_, 1));
  }

  bool enter(std::span<Probe> probes, std::size_t stage) const {
    bool readsRows = false;
    for (Probe& probe : probes) readsRows = probe.enter(run_.scene(), stage) || readsRows;
    return readsRows;
  }

  /// Lets the probes hear the steps that `watch` picks out. `afterStep` may end it.
  void pass(std::span<Probe> probes, StageRange stages, Watch watch, const auto& afterStep) {
    const Run::Extent first = run_.extentOf(stages.first);
    watch.stopAtStep = run_.extentOf(stages.end).stepsBefore;
    if (watch.stopAtStep <= first.stepsBefore) return;
    bool readsRows = false;
    for (std::size_t stage = stages.first; stage < stages.end && !readsRows; ++stage) {
      tell(first.stepsBefore);
      readsRows = enter(probes, stage);
    }

    Row row;
    Int rowStart = 0;
    Run::Extent stage;
    watch.terse = true;
    watch.onProgress = [this](Int step) { tell(step); };
    if (readsRows) watch.firstRow = first.rowsBefore;
    watch.onRow = [&](Row begun, Int firstStep) {
      row = std::move(begun);
      rowStart = firstStep;
    };
    watch.onStep = [&](Int step, const Explanation& explanation) {
      if (step > stage.stepsBefore + stage.steps) {
        stage = run_.extentOf(run_.stageOfStep(step));
        enter(probes, run_.stageOfStep(step));
      }
      const bool opensRow = step == rowStart || step == stage.stepsBefore + 1;
      for (Probe& probe : probes)
        probe.hear(step, explanation, rowStart > stage.stepsBefore ? &row : nullptr, opensRow);
      afterStep(step);
    };
    run_.replay(keyframeBeforeStage(run_, stages.first), surface_, std::move(watch));
  }

  void searchPixel(Probe& probe) {
    const Scene& scene = run_.scene();
    const bool onCanvas = scene.canvas.contains(*probe.pixel());
    for (Int i = 0; i < scene.samples * scene.samples; ++i, done_ += run_.steps())
      if (onCanvas)
        pass({&probe, 1}, probe.stages(),
             {.pixel = *probe.pixel() * scene.samples + Pixel{i % scene.samples, i / scene.samples}}, [](Int) {});
    probe.report(hits_);
    probe.conclude(hits_, scene);
  }

  /// False if it ran out of room.
  bool searchSteps(std::span<Probe> probes) {
    const Scene& scene = run_.scene();
    bool full = false;
    const auto report = [&](Int step) {
      for (Probe& probe : probes) probe.report(hits_);
      hits_.setSearched(step);
      tell(step);
    };
    const auto afterStep = [&](Int step) {
      if (step % stepsBetweenReports != 0) return;
      report(step);
      full = hits_.isFull();
      if (full) throw StopTracing();
    };
    const auto isWatched = [&](std::size_t stage) {
      return std::ranges::any_of(probes, [&](const Probe& probe) { return probe.stages().contains(stage); });
    };
    for (StageRange range; range.first < scene.stages.size() && !full; range.first = ++range.end) {
      bool blends = false;
      for (; range.end < scene.stages.size() && isWatched(range.end); ++range.end)
        blends = blends || scene.stages[range.end].part->about().blends;
      if (range.end == range.first) continue;
      const Int before = run_.extentOf(range.first).stepsBefore;
      report(before);
      pass(probes, range, {.explainsFrom = before + 1, .draws = blends || scene.readsCanvas()}, afterStep);
    }
    for (Probe& probe : probes) probe.report(hits_);
    return !full;
  }

  const Run& run_;
  Hits& hits_;
  const Progress& progress_;
  Surface surface_;
  Int work_ = 0; // in steps of a quick pass
  Int done_ = 0;
  Int weight_ = 1;
};

} // namespace

void searchHits(const Run& run, const std::vector<Breakpoint>& breakpoints, Hits& hits, const Progress& progress) {
  std::vector<Probe> onPixels;
  std::vector<Probe> others;
  for (std::size_t i = 0; i < breakpoints.size(); ++i) {
    try {
      if (breakpoints[i].enabled)
        (breakpoints[i].pixel ? onPixels : others).emplace_back(i, breakpoints[i], run.scene());
    } catch (const InputError& error) {
      hits.setFault(i, error.what());
    }
  }
  Search(run, hits, progress).run(onPixels, others);
}

} // namespace pixelstep
