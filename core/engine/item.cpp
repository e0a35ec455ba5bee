#include "core/engine/item.hpp"

#include <array>
#include <utility>

namespace pixelstep {

std::string_view titleOf(Topic topic) {
  static constexpr std::array<std::string_view, 7> titles{"Lines",    "Curves",     "Fills", "Triangles",
                                                          "Clipping", "Transforms", "3D"};
  return titles.at(std::to_underlying(topic));
}

Point Sampler::at(Int acrossPercent, Int upPercent) const {
  const Pixel offset{((canvas.width - 1) * acrossPercent + 50) / 100, ((canvas.height - 1) * upPercent + 50) / 100};
  return (canvas.origin + offset).toPoint();
}

Int Sampler::length(Int percent) const {
  return std::max<Int>(1, std::min(canvas.width, canvas.height) * percent / 100);
}

Point Magnifier::operator()(const Point& point) const {
  const Number toCorner = half() - sampleOffset;
  const Point corner{toCorner, toCorner};
  return (point.snapped() + corner) * factor - corner;
}

Shape Magnifier::operator()(Shape shape) const {
  for (Path& path : shape.paths.edit())
    for (Vertex& vertex : path) vertex.at = (*this)(vertex.at);
  return shape;
}

} // namespace pixelstep
