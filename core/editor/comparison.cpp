#include "core/editor/comparison.hpp"

#include "core/engine/world.hpp"
#include "core/trace/painter.hpp"

#include <cstdlib>

namespace pixelstep {
namespace {

bool looksTheSame(Color a, Color b) {
  for (std::size_t i = 0; i < 3; ++i)
    if (std::abs(a.channel(i) - b.channel(i)) > colorTolerance) return false;
  return true;
}

} // namespace

Canvas pictureOfItem(const Scene& scene, std::size_t item) {
  Canvas canvas(scene.stages.at(scene.firstStageOf(item)).world->viewport, uncovered);
  Painter painter(canvas);
  for (const Stage& stage : scene.stages)
    if (stage.item == item && stage.runnable && stage.part->about().output != Output::Geometry)
      stage.part->run(scene.conventions, painter);
  return canvas;
}

Comparison compare(const Canvas& a, const Canvas& b) {
  Comparison result;
  const PixelBox& box = a.box();
  for (Pixel pixel = box.origin; pixel.y <= box.last().y; ++pixel.y) {
    for (pixel.x = box.origin.x; pixel.x <= box.last().x; ++pixel.x) {
      if (a[pixel] == uncovered && b[pixel] == uncovered) continue;
      ++result.covered;
      if (a[pixel] == uncovered || b[pixel] == uncovered)
        result.otherCoverage.push_back(pixel);
      else if (!looksTheSame(a[pixel], b[pixel]))
        result.otherColor.push_back(pixel);
    }
  }
  return result;
}

} // namespace pixelstep
