#include "core/algorithms/curve/circle_walk.hpp"

namespace pixelstep {

QuadrantOutline CircleWalk::outline(Int radius) const {
  std::vector<Pixel> pixels;
  Int p = firstP(radius, Faultless());
  for (Pixel at{0, radius}; at.x <= at.y;) {
    pixels.push_back({at.y, at.x});
    const CircleDecision decision = decide(at, p, Faultless());
    at = decision.next;
    p = decision.nextP;
  }
  for (std::size_t i = pixels.size(); i-- > 0;)
    if (pixels[i].x != pixels[i].y) pixels.push_back({pixels[i].y, pixels[i].x});
  return QuadrantOutline(std::move(pixels));
}

} // namespace pixelstep
