#include "core/study/write_map.hpp"

#include "core/engine/run.hpp"

namespace pixelstep {

WriteMap mapWrites(const Scene& scene, Int step, WriteMap::Kind kind, const Progress& progress) {
  WriteMap map{Canvas(scene.buffer(), {0})};
  if (step <= 0) return map;
  const auto onWrite = [&](Pixel pixel, Int /*step*/) {
    std::uint32_t& value = map.values[pixel].rgb;
    ++map.writes;
    if (value == 0) ++map.pixels;
    constexpr Int largest = std::numeric_limits<std::uint32_t>::max();
    value = static_cast<std::uint32_t>(std::min(kind == WriteMap::Kind::Order ? map.writes : Int{value} + 1, largest));
    map.most = std::max<Int>(map.most, value);
  };
  Surface surface;
  surface.reset(scene.buffer(), scene.background);
  Tracer tracer(surface, scene.buffer(), {.stopAtStep = step, .onWrite = onWrite, .onProgress = progress});
  const std::size_t drawing = scene.stages.size() - (scene.hasFilter() ? 1 : 0);
  try {
    for (std::size_t i = 0; i < drawing; ++i) traceStage(scene, i, tracer);
  } catch (const StopTracing&) {
    return map;
  }
  return map;
}

} // namespace pixelstep
