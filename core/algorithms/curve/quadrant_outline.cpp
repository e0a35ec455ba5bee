#include "core/algorithms/curve/quadrant_outline.hpp"

#include <algorithm>

namespace pixelstep {

QuadrantOutline::QuadrantOutline(std::vector<Pixel> pixels) : pixels_(std::move(pixels)) {
  for (Int i = 1; i < std::ssize(pixels_); ++i)
    if (pixelAt(i).y != pixelAt(i - 1).y) rowStarts_.push_back(i);
  rowStarts_.push_back(std::ssize(pixels_));
}

Int QuadrantOutline::indexBeside(Pixel offset) const {
  if (offset.y <= top() && runOn(offset.y).contains(offset.x))
    return rowStart(offset.y) + runOn(offset.y).last - offset.x;

  const Int rx = pixels_.front().x;
  const Int ry = top();
  if (ry == 0) return std::max<Int>(rx - offset.x, 0);
  if (rx == 0) return std::min(offset.y, ry);
  // Find the normal that passes through the offset, so that a wide dash ends square to the curve.
  const auto lead = [&](Pixel pixel) {
    return Wide{offset.y - pixel.y} * ry * ry * pixel.x - Wide{offset.x - pixel.x} * rx * rx * pixel.y;
  };
  const auto after = std::partition_point(pixels_.begin() + 1, pixels_.end() - 1,
                                          [&](Pixel pixel) { return pixel.y == 0 || lead(pixel) > 0; });
  return after - pixels_.begin() - (lead(after[-1]) < -lead(*after) ? 1 : 0);
}

Int QuadrantOutline::positionOf(Pixel offset) const {
  if (perimeter() == 0) return 0;
  const Int index = indexBeside({std::abs(offset.x), std::abs(offset.y)});
  const Int upper = offset.x >= 0 ? index : perimeter() / 2 - index;
  return offset.y >= 0 ? upper : (perimeter() - upper) % perimeter();
}

} // namespace pixelstep
