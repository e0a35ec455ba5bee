#include "core/algorithms/curve/ellipse_walk.hpp"

#include <algorithm>

namespace pixelstep {

QuadrantOutline EllipseWalk::outline() const {
  std::vector<Pixel> pixels{{0, ry}};
  const auto take = [&](const EllipseDecision& decision) {
    pixels.push_back(decision.next);
    return decision.nextP;
  };
  for (Int p = firstPOfRegionOne(); isInRegionOne(pixels.back());)
    p = take(decideInRegionOne(0, pixels.back(), p, Faultless()));
  for (Int p = firstPOfRegionTwo(pixels.back()); pixels.back().y > 0;)
    p = take(decideInRegionTwo(0, pixels.back(), p, Faultless()));
  while (pixels.back().x < rx) pixels.push_back(pixels.back() + Pixel{1, 0});
  std::ranges::reverse(pixels);
  return QuadrantOutline(std::move(pixels));
}

} // namespace pixelstep
