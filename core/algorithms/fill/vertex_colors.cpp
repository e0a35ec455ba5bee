#include "core/algorithms/fill/vertex_colors.hpp"

namespace pixelstep {

Triple snapped(const Triple& triple) { return {triple[0].snapped(), triple[1].snapped(), triple[2].snapped()}; }

Triple colorOf(const Vertex& vertex, const Shape& shape, const Ink& plain) {
  return snapped(shape.hasColors ? vertex.shade->color : plain.channels);
}

Value tripleValue(const Triple& triple) { return phrase("({}, {}, {})", triple[0], triple[1], triple[2]); }

Value blendValue(const Triple& from, const Triple& to, const Number& share) {
  return phrase("{()}·{.} + {()}·{.} = {.}", 1 - share, tripleValue(from), share, tripleValue(to),
                tripleValue(lerp(from, to, share)));
}

Number Gradient::share(Int x) const {
  if (x <= from) return 0;
  return x >= to ? 1 : (x - from) / (to - from);
}

GradientWalk::GradientWalk(const Gradient& gradient, Int first, ColorRounding rounding)
    : firstWithin_(std::max(first, gradient.from.floor() + 1)), lastWithin_(gradient.to.ceil() - 1) {
  if (first < firstWithin_) before_ = ColorRamp(gradient.fromColor, {}, rounding).color();
  after_ = ColorRamp(gradient.toColor, {}, rounding).color();
  if (firstWithin_ > lastWithin_) return;
  const Number length = gradient.to - gradient.from;
  const Number lead = firstWithin_ - gradient.from;
  Triple start;
  Triple step;
  for (std::size_t c = 0; c < 3; ++c) {
    step[c] = (gradient.toColor[c] - gradient.fromColor[c]) / length;
    start[c] = gradient.fromColor[c] + step[c] * lead;
  }
  ramp_ = ColorRamp(start, step, rounding);
}

} // namespace pixelstep
