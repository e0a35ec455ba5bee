#include "core/study/cost.hpp"

namespace pixelstep {

namespace {

/// Only these note tests or keep a stack. The rest are counted without explaining a step, in a fraction of the time.
bool mayTest(const Stage& stage) {
  const About& about = stage.part->about();
  return about.readsCanvas || about.topic == Topic::Triangles || about.topic == Topic::Clipping;
}

} // namespace

Cost costOf(const Run& run, std::optional<std::size_t> item, const Progress& progress) {
  const Scene& scene = run.scene();
  const Int before = item ? run.extentOf(scene.firstStageOf(*item)).stepsBefore : 0;
  const Int last = item ? run.extentOf(scene.firstStageOf(*item + 1)).stepsBefore : run.steps();
  Cost cost{.steps = last - before};
  if (cost.steps == 0) return cost;

  // The box filter gives a pixel one colour, which is shown by painting all of its samples.
  const bool filters = scene.hasFilter();
  const Int beforeFilter = filters ? run.extentOf(scene.stages.size() - 1).stepsBefore : never;
  Int filtered = 0;
  const auto onWrite = [&](Pixel, Int step) {
    if (step > before) ++(step > beforeFilter ? filtered : cost.writes);
  };
  const auto onStep = [&](Int, const Explanation& step) {
    cost.tests += std::ranges::count(step.events, "test");
    for (const Variable& variable : step.variables)
      if (const auto* size = variable.value.as<Number>(); size != nullptr && variable.name == "stack")
        cost.deepestStack = std::max(cost.deepestStack, size->floor());
  };
  Surface scratch;
  run.replay(run.timeline().beforeStep(before + 1), scratch,
             {.stopAtStep = last,
              .onWrite = onWrite,
              .onStep = onStep,
              .explainsFrom = std::ranges::any_of(scene.stages, mayTest) ? before + 1 : never,
              .terse = true,
              .onProgress = progress});
  cost.writes += filtered / (scene.samples * scene.samples);
  return cost;
}

} // namespace pixelstep
