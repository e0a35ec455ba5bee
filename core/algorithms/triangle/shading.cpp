#include "core/algorithms/triangle/shading.hpp"

#include "core/algorithms/fill/vertex_colors.hpp"

#include <cmath>

namespace pixelstep {
namespace {

Number dotProduct(const Triple& a, const Triple& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

} // namespace

Number cosineBetween(const Triple& normal, const Triple& light) {
  const Number product = dotProduct(normal, light);
  if (product.sign() == 0) return 0;
  // The square is rational, so only the root rounds.
  const Number square = product * product / (dotProduct(normal, normal) * dotProduct(light, light));
  return Number::recognised(product.sign() * std::sqrt(square.toDouble()), 1e-15);
}

Triple normalOf(const Vertex& vertex) { return vertex.shade ? vertex.shade->normal : Shade().normal; }

Triple litColor(const Triple& color, const Triple& normal, const Triple& light) {
  const Number brightness = std::max<Number>(0, cosineBetween(normal, light));
  return snapped({color[0] * brightness, color[1] * brightness, color[2] * brightness});
}

TriangleShading::TriangleShading(const ExactCoverage& coverage, const std::array<Triple, 3>& colors,
                                 ColorRounding rounding)
    : rounding_(rounding), origin_(coverage.box().origin) {
  if (colors[0] == colors[1] && colors[0] == colors[2]) flat_ = roundedColor(colors[0], rounding);
  const bool varies = !flat_ && coverage.box().width > 0;
  const Number& area = coverage.twiceArea();
  for (std::size_t c = 0; c < 3; ++c) {
    const Number& base = colors[0][c];
    channels_[c] = {base, 0, 0};
    if (!varies) continue;
    const LinearFunction<Number> change = coverage.weighted({0, colors[1][c] - base, colors[2][c] - base});
    channels_[c] = {base + change.atOrigin / area, change.perX / area, change.perY / area};
  }
}

Triple TriangleShading::exactAt(Pixel pixel) const {
  const Pixel offset = pixel - origin_;
  return {channels_[0].at(offset), channels_[1].at(offset), channels_[2].at(offset)};
}

ColorRamp TriangleShading::rampFrom(Pixel pixel) const {
  return {exactAt(pixel), {channels_[0].perX, channels_[1].perX, channels_[2].perX}, rounding_};
}

} // namespace pixelstep
