#include "core/algorithms/pipeline/lens.hpp"

#include "core/algorithms/pipeline/space_text.hpp"
#include "core/base/error.hpp"

namespace pixelstep {
namespace {

Number aspectOf(const PixelBox& viewport) { return Number::fraction(viewport.width, viewport.height); }

} // namespace

Fields Lens::fields() {
  const Fields kinds{{"perspective", "Perspective", "The angle from the bottom of the view to its top, in degrees.",
                      NumbersSlot{{&degrees}, {"Angle"}, Number::fraction(1, 1000), Number::fraction(179'999, 1000)}},
                     {"orthographic", "Orthographic", "What the camera sees: [[left, bottom], [right, top]].",
                      WindowSlot{&box, false}}};
  return {{"projection", "Projection", R"({"perspective": degrees} or {"orthographic": two corners}.)",
           OneOfSlot{choice(kind, {}).index, kinds}},
          {"near", "Near", "The distance from the eye to the near plane.", NumbersSlot{{&nearDistance}}},
          {"far", "Far", "The distance from the eye to the far plane.", NumbersSlot{{&farDistance}}}};
}

void Lens::check() const {
  const Number least = Number::fraction(1, 1'000'000);
  if (kind == Kind::Perspective && nearDistance < least)
    throw InputError(phrase("near: {.} is not allowed in perspective, where the near plane must be in front of the "
                            "eye. Give a distance above 0, at least {.}",
                            nearDistance, least)
                         .text());
  if (farDistance - nearDistance < least)
    throw InputError(phrase("far: {.} must be greater than near, {.}", farDistance, nearDistance).text());
  if (kind == Kind::Perspective) return;
  const Point size = box.bounds().high - box.bounds().low;
  if (std::min(size.x, size.y) < least)
    throw InputError("projection: orthographic: the box has no area. Give [[left, bottom], [right, top]]");
}

double Lens::focalLength() const { return cosDegrees(degrees / 2).toDouble() / sinDegrees(degrees / 2).toDouble(); }

void Lens::applyTo(World& world) const {
  const double n = nearDistance.toDouble();
  const double f = farDistance.toDouble();
  const double depth = (farDistance - nearDistance).toDouble();
  world.hasProjection = true;
  world.perspective = kind == Kind::Perspective;
  world.nearDistance = n;
  world.farDistance = f;
  if (world.perspective) {
    world.projection = {{focalLength() / aspectOf(world.viewport).toDouble(), 0, 0, 0},
                        {0, focalLength(), 0, 0},
                        {0, 0, -(f + n) / depth, -1},
                        {0, 0, -2 * f * n / depth, 0}};
    return;
  }
  const Bounds seen = box.bounds();
  const glm::dvec2 size = (seen.high - seen.low).toVec();
  const glm::dvec2 shift = -(seen.high + seen.low).toVec() / size;
  world.projection = {
      {2 / size.x, 0, 0, 0}, {0, 2 / size.y, 0, 0}, {0, 0, -2 / depth, 0}, {shift.x, shift.y, -(f + n) / depth, 1}};
}

Value Lens::working(const PixelBox& viewport) const {
  if (kind == Kind::Perspective)
    return phrase(
        "c = 1/tan({.}°) = {};   x′ = c·x/{()};   y′ = c·y;   z′ = −((f + n)·z + 2fn)/(f − n) with n = {}, f = {}",
        degrees / 2, tidy(focalLength()), aspectOf(viewport), nearDistance, farDistance);
  const Bounds seen = box.bounds();
  return phrase("x from {} to {}, y from {} to {}, and z from {} to {} each become −1 to 1.", seen.low.x, seen.high.x,
                seen.low.y, seen.high.y, -nearDistance, -farDistance);
}

} // namespace pixelstep
