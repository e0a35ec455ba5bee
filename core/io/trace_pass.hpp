#pragma once

#include "core/engine/run.hpp"

#include <functional>
#include <string>
#include <vector>

namespace pixelstep {

/// One pass over a scene, a stage at a time, that reports either its rows or its writes and keeps nothing.
class TracePass {
public:
  TracePass(const Scene& scene, const std::function<void(const Row&)>& onRow)
      : TracePass(
            scene,
            {.firstRow = 0, .onRow = [onRow](const Row& row, Int) { onRow(row); }, .draws = scene.readsCanvas()}) {}
  TracePass(const Scene& scene, const std::function<void(Pixel)>& onWrite)
      : TracePass(scene, {.onWrite = [onWrite](Pixel pixel, Int) { onWrite(pixel); }}) {}
  TracePass(const TracePass&) = delete;
  TracePass& operator=(const TracePass&) = delete;

  /// Stages must be run in order.
  void run(std::size_t stage) { traceStage(scene_, stage, tracer_); }
  Int steps() const { return tracer_.counts().steps; }

private:
  TracePass(const Scene& scene, const Watch& watch) : scene_(scene), tracer_(surface_, scene.buffer(), watch) {
    if (watch.draws) surface_.reset(scene.buffer(), scene.background);
  }

  const Scene& scene_;
  Surface surface_;
  Tracer tracer_;
};

/// A table's keys, with each column of points as two.
std::vector<std::string> flatKeys(const std::vector<Column>& columns);
/// A row's cells, to match.
std::vector<Value> flatCells(const std::vector<Column>& columns, const Row& row);

} // namespace pixelstep
