#include "core/algorithms/curve/circle_walk.hpp"

#include <utility>

namespace pixelstep {
namespace {

CircleFormula formulaOf(const Conventions& conventions) {
  switch (conventions.circleForm) {
  case CircleForm::OneMinusR: return {4, 4, 2, 1, 1, true, "1 − r"};
  case CircleForm::FiveQuartersMinusR: return {5, 4, 2, 1, 1, true, "5/4 − r"};
  case CircleForm::FiveMinusFourR: return {20, 16, 8, 4, 4, true, "5 − 4r"};
  case CircleForm::ThreeMinusTwoR: return {12, 8, 4, 6, 10, conventions.circleUpdate == CircleUpdate::After, "3 − 2r"};
  }
  std::unreachable();
}

} // namespace

CircleWalk::CircleWalk(const Conventions& conventions)
    : form(formulaOf(conventions)), threshold(conventions.circleTie == Tie::Diagonal ? 0 : 1) {}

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
