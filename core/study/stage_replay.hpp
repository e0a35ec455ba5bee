#pragma once

#include "core/engine/run.hpp"

#include <algorithm>

namespace pixelstep {

/// The keyframe from which a replay begins every row and takes every step of a stage.
inline const Keyframe& keyframeBeforeStage(const Run& run, std::size_t stage) {
  const Run::Extent extent = run.extentOf(stage);
  return *std::min(&run.timeline().beforeStep(extent.stepsBefore + 1), &run.timeline().beforeRow(extent.rowsBefore));
}

} // namespace pixelstep
