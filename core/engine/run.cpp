#include "core/engine/run.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

void traceUntilStopped(const Scene& scene, std::size_t firstStage, Tracer& tracer, std::span<const std::any> caches) {
  try {
    for (std::size_t i = firstStage; i < scene.stages.size(); ++i)
      traceStage(scene, i, tracer, caches.empty() ? std::any() : caches[i]);
  } catch (const StopTracing&) {
    return;
  }
}

} // namespace

std::any traceStage(const Scene& scene, std::size_t stage, Tracer& tracer, std::any cache) {
  const ItemPtr& item = scene.stages[stage].runnable;
  if (!item) return {};
  tracer.beginItem(stage, std::move(cache));
  item->run(scene.conventions, tracer);
  return tracer.endItem();
}

void drawUpTo(const Scene& scene, Int step, Surface& surface) {
  surface.reset(scene.buffer(), scene.background);
  Tracer tracer(surface, scene.buffer(), {.stopAtStep = step});
  if (step > 0) traceUntilStopped(scene, 0, tracer, {});
  surface.stampWrites();
}

Run::Run(Scene scene, Surface& scratch, const Progress& progress, Pacing pacing)
    : scene_(std::move(scene)), timeline_(pacing) {
  scratch.reset(scene_.buffer(), scene_.background);
  Tracer tracer(scratch, scene_.buffer(), {.onProgress = progress, .recordInto = &timeline_});
  tracer.keepBoundary(0);
  for (std::size_t i = 0; i < scene_.stages.size(); ++i) {
    starts_.push_back(tracer.counts());
    caches_.push_back(traceStage(scene_, i, tracer));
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

Counts Run::replay(const Keyframe& from, Surface& surface, Watch watch) const {
  if (watch.draws) surface.fit(scene_.buffer(), scene_.background);
  Tracer tracer(surface, scene_.buffer(), std::move(watch));
  tracer.startAt(from);
  traceUntilStopped(scene_, from.item, tracer, caches_);
  return tracer.counts();
}

} // namespace pixelstep
