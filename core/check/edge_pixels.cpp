#include "core/check/edge_pixels.hpp"

#include <cmath>

namespace pixelstep::grading {
namespace {

void addSegment(std::vector<Pixel>& pixels, const Point& a, const Point& b, const PixelBox& canvas) {
  const Pixel low{std::min(a.x, b.x).ceil(), std::min(a.y, b.y).ceil()};
  const Pixel high{std::max(a.x, b.x).floor(), std::max(a.y, b.y).floor()};
  const PixelBox box = PixelBox{low, high.x - low.x + 1, high.y - low.y + 1}.cutTo(canvas);
  const glm::dvec2 from = a.toVec();
  const glm::dvec2 along = (b - a).toVec();
  for (Int y = box.origin.y; y <= box.last().y; ++y) {
    if (a.y == b.y) {
      for (Int x = box.origin.x; x <= box.last().x; ++x) pixels.push_back({x, y});
      continue;
    }
    // Doubles pick the few that are worth the exact test.
    const double x = from.x + (static_cast<double>(y) - from.y) * along.x / along.y;
    const Pixel nearest{std::llround(x), y};
    if (std::abs(x - std::round(x)) < 1e-3 && box.contains(nearest) && sideOf(a, b, nearest.toPoint()) == 0)
      pixels.push_back(nearest);
  }
}

} // namespace

void addOutlinePixels(std::vector<Pixel>& pixels, const Item& item, const Scene& scene) {
  const std::unique_ptr<Item> copy = item.clone();
  const Fields fields = copy->fields();
  const auto* slot = findSlot<PointsSlot>(fields);
  if (slot == nullptr) return;
  const Point offset{scene.conventions.sampleOffset(), scene.conventions.sampleOffset()};
  for (const Path& ring : *slot->points->shape.paths)
    for (std::size_t i = 0; i < ring.size(); ++i)
      addSegment(pixels, ring[i].at.snapped() - offset, ring[(i + 1) % ring.size()].at.snapped() - offset,
                 scene.canvas);
}

} // namespace pixelstep::grading
