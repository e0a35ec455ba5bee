#include "core/engine/run.hpp"

#include "core/trace/skimmer.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

std::any runStage(const Scene& scene, std::size_t stage, auto& tracer, std::any cache = {}) {
  const ItemPtr& item = scene.stages[stage].runnable;
  if (!item) return {};
  tracer.beginItem(stage, std::move(cache));
  item->run(scene.conventions, tracer);
  return tracer.endItem();
}

void runUntilStopped(const Scene& scene, std::size_t firstStage, auto&& tracer, std::span<const std::any> caches) {
  try {
    for (std::size_t i = firstStage; i < scene.stages.size(); ++i)
      runStage(scene, i, tracer, caches.empty() ? std::any() : caches[i]);
  } catch (const StopTracing&) {
    return;
  }
}

} // namespace

std::any traceStage(const Scene& scene, std::size_t stage, Tracer& tracer, std::any cache) {
  return runStage(scene, stage, tracer, std::move(cache));
}

void drawUpTo(const Scene& scene, Int step, Surface& surface) {
  surface.reset(scene.buffer(), scene.background);
  if (step == never)
    runUntilStopped(scene, 0, Skimmer(surface, scene.buffer(), {}), {});
  else if (step > 0)
    runUntilStopped(scene, 0, Tracer(surface, scene.buffer(), {.stopAtStep = step}), {});
  surface.stampWrites();
}

Run::Run(Scene scene, Surface& scratch, const Progress& progress, Pacing pacing)
    : scene_(std::move(scene)), timeline_(pacing) {
  scratch.reset(scene_.buffer(), scene_.background);
  Skimmer tracer(scratch, scene_.buffer(), {.onProgress = progress, .recordInto = &timeline_});
  tracer.keepBoundary(0);
  for (std::size_t i = 0; i < scene_.stages.size(); ++i) {
    starts_.push_back(tracer.counts());
    caches_.push_back(runStage(scene_, i, tracer));
    if (scene_.stages[i].part->about().readsCanvas) readers_.push_back(i);
  }
  starts_.push_back(tracer.counts());
  tracer.keepBoundary(scene_.stages.size());
}

Run::Extent Run::extentOf(std::size_t stage) const {
  if (stage + 1 >= starts_.size()) return {starts_.back().steps, 0, starts_.back().rows, 0};
  const Counts& start = starts_[stage];
  const Counts& end = starts_[stage + 1];
  return {start.steps, end.steps - start.steps, start.rows, end.rows - start.rows};
}

std::size_t Run::stageOfStep(Int step) const {
  if (steps() == 0) return 0;
  const auto next = std::ranges::lower_bound(starts_, std::clamp<Int>(step, 1, steps()), {}, &Counts::steps);
  return static_cast<std::size_t>(next - starts_.begin()) - 1;
}

std::size_t Run::stageOfRow(Int row) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(starts_, row, {}, &Counts::rows) - starts_.begin()) - 1;
}

bool Run::readsCanvas(std::size_t firstStage, std::size_t lastStage) const {
  const auto reader = std::ranges::lower_bound(readers_, firstStage);
  return reader != readers_.end() && *reader <= lastStage;
}

Counts Run::replay(const Keyframe& from, Surface& surface, Watch watch) const {
  if (watch.draws) surface.fit(scene_.buffer(), scene_.background);
  const Keyframe* start = &from;
  const bool watchesThroughout = watch.onWrite || watch.pixel || watch.mistake != nullptr;
  const Keyframe* waypoint = timeline_.waypointBefore(std::min(watch.stopAtStep, watch.explainsFrom), watch.firstRow);
  if (!watchesThroughout && waypoint != nullptr && waypoint->counts.steps > from.counts.steps) {
    start = waypoint;
    if (watch.draws) {
      Skimmer skimmer(surface, scene_.buffer(),
                      {.onProgress = watch.onProgress, .stopAtCheckpoint = waypoint->counts.steps});
      skimmer.startAt(from);
      runUntilStopped(scene_, from.item, skimmer, caches_);
      if (skimmer.counts().steps < waypoint->counts.steps) return skimmer.counts(); // `onProgress` has stopped it
    }
  }
  Tracer tracer(surface, scene_.buffer(), std::move(watch));
  tracer.startAt(*start);
  runUntilStopped(scene_, start->item, tracer, caches_);
  return tracer.counts();
}

} // namespace pixelstep
