#include "core/algorithms/curve/round_shape.hpp"

namespace pixelstep {

Handle radiusHandle(std::string_view name, const Point& center, Pixel direction, Number& radius) {
  return {phrase("{} = {}", name, radius), center + direction.toPoint() * radius,
          [&center, &radius, direction](const Point& to) {
            radius = std::min<Number>(dot(to - center, direction.toPoint()).abs(), limits::radius);
          }};
}

void extendByRadii(Bounds& bounds, const Point& center, Pixel radii) {
  bounds.add((nearestPixel(center) - radii).toPoint());
  bounds.add((nearestPixel(center) + radii).toPoint());
}

void tellPlot(Explanation& e, int line, Pixel center, Pixel offset) {
  e.say(line, "Plot {}.", center + offset);
  if (center != Pixel()) e.work("centre + (x, y) = {} + {}", center, offset);
  e.focusOn(center + offset);
}

void tellMirrors(Explanation& e, int line, Pixel center, Pixel offset, const std::vector<Pixel>& mirrors) {
  if (mirrors.empty())
    e.say(line, "Every mirror image of {} is the pixel itself.", center + offset);
  else
    e.say(line, "By symmetry, {} gives {} with no further decision.", center + offset,
          counted(mirrors.size(), "more pixel", "more pixels"));
  std::vector<Value> places;
  for (const Pixel mirror : mirrors) {
    places.emplace_back(center + mirror);
    e.figure.cell(center + mirror, Tone::Candidate);
  }
  e.working = joinedPhrase(std::move(places), "  ");
  e.focusOn(center + offset);
}

void markCandidates(Explanation& e, Pixel chosen, Pixel other, const Number& f, std::string_view curve) {
  const Point midpoint = (chosen + other).toPoint() * half();
  e.focusOn(chosen);
  e.figure.cell(other, Tone::Candidate);
  e.figure.diamond(midpoint, Tone::Now);
  e.figure.callout(midpoint, phrase("midpoint {.} is {} the {}", midpoint,
                                    f.sign() < 0 ? "inside" : (f.sign() > 0 ? "outside" : "on"), curve));
}

} // namespace pixelstep
