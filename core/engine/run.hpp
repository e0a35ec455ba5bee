#pragma once

#include "core/engine/scene.hpp"
#include "core/trace/tracer.hpp"

#include <any>
#include <vector>

namespace pixelstep {

/// Runs one of a scene's stages under a tracer, and gives back the set-up that it cached.
std::any traceStage(const Scene& scene, std::size_t stage, Tracer& tracer, std::any cache = {});

/// The picture after `step` steps, or at the end, with nothing recorded.
void drawUpTo(const Scene& scene, Int step, Surface& surface);

/// A scene that has been run once, and can now be replayed from near any step. It never changes.
class Run {
public:
  /// A stage's share of the run.
  struct Extent {
    Int stepsBefore = 0;
    Int steps = 0;
    Int rowsBefore = 0;
    Int rows = 0;
  };

  /// Draws on `scratch`. Throws InputError past the limit on steps.
  Run(Scene scene, Surface& scratch, const Progress& progress = {}, Pacing pacing = {});

  const Scene& scene() const { return scene_; }
  const Timeline& timeline() const { return timeline_; }
  Int steps() const { return starts_.back().steps; }
  Extent extentOf(std::size_t stage) const;
  /// The stage that takes this step; for step 0, the one that takes the first.
  std::size_t stageOfStep(Int step) const;
  std::size_t stageOfRow(Int row) const;
  /// Whether a replay through these stages needs its picture.
  bool readsCanvas(std::size_t firstStage, std::size_t lastStage) const;

  /// Runs from a keyframe until the watch stops it or the run ends. It skims or skips what the watch has no use for.
  Counts replay(const Keyframe& from, Surface& surface, Watch watch) const;

private:
  Scene scene_;
  Timeline timeline_;
  std::vector<Counts> starts_; // of each stage, and then the end
  std::vector<std::any> caches_;
  std::vector<std::size_t> readers_; // the stages that read the canvas
};

} // namespace pixelstep
