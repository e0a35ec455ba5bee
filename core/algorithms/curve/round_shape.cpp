#include "core/algorithms/curve/round_shape.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace pixelstep {
namespace {

/// The angle that Figure::ellipse takes for the point in this direction from the centre. Both are in one quadrant.
double parameterAngle(const Number& degrees, glm::dvec2 radii) {
  const double polar = glm::radians(degrees.toDouble());
  const double angle = std::atan2(radii.x * std::sin(polar), radii.y * std::cos(polar));
  return degrees.toDouble() + std::remainder(glm::degrees(angle - polar), 360);
}

glm::dvec2 offsetTowards(const Number& degrees, glm::dvec2 radii) {
  const double angle = glm::radians(parameterAngle(degrees, radii));
  return radii * glm::dvec2(std::cos(angle), std::sin(angle));
}

const char* sideOfCurve(const Number& f) { return f.sign() < 0 ? "inside" : (f.sign() > 0 ? "outside" : "on"); }

const char* whyHidden(const RoundBody& body, Pixel at) {
  return body.isInArc(at) ? "falls in a gap of the dash pattern" : "is outside the arc";
}

} // namespace

void RoundNarrator::plot(Explanation& e, int line, Pixel offset) const {
  const Pixel at = hub.place(offset);
  if (body == nullptr || body->shows(at))
    e.say(line, "Plot {}.", at);
  else
    e.say(line, "{} {}, so it is left out.", at, whyHidden(*body, at));
  if (hub.pixel != Pixel()) e.work("centre + (x, y) = {} + {}", hub.pixel, offset);
  e.focusOn(at);
}

void RoundNarrator::mirrors(Explanation& e, int line, Pixel offset, const std::vector<Pixel>& images) const {
  e.line = line;
  if (e.terse) return e.focusOn(hub.place(offset));
  std::vector<Value> places;
  for (const Pixel image : images) {
    const bool shown = body == nullptr || body->shows(hub.place(image));
    if (shown) places.emplace_back(hub.place(image));
    e.figure.cell(hub.place(image), shown ? Tone::Candidate : Tone::Rejected);
  }
  const Value more = counted(images.size(), "more pixel", "more pixels");
  if (images.empty())
    e.say(line, "Every mirror image of {} is the pixel itself.", hub.place(offset));
  else if (places.size() == images.size())
    e.say(line, "By symmetry, {} gives {} with no further decision.", hub.place(offset), more);
  else
    e.say(line, "By symmetry, {} gives {}. The arc or the dashes leave out {}.", hub.place(offset), more,
          images.size() - places.size());
  e.working = joinedPhrase(std::move(places), "  ");
  e.focusOn(hub.place(offset));
}

void RoundNarrator::judge(Explanation& e, Pixel offset, const Value& reason, bool chosen) const {
  if (!e.asked) return;
  const Value why =
      hub.offsetOf(*e.asked) == offset ? reason : phrase("a mirror image of {}, and {}", hub.place(offset), reason);
  e.verdict = chosen && !e.written ? phrase("on the outline, but it {}", whyHidden(*body, *e.asked)) : why;
}

void RoundNarrator::markMidpoint(Explanation& e, const Contest& contest, const Number& f, std::string_view curve) {
  const Point midpoint = (contest.winner + contest.loser).toPoint() * half();
  e.figure.diamond(midpoint, Tone::Now);
  e.figure.callout(midpoint, phrase("midpoint {.} is {} the {}", midpoint, sideOfCurve(f), curve));
}

void RoundNarrator::span(Explanation& e, Int y, const RoundSpan& span, Int x) const {
  const Pixel at{x, y};
  const bool inside = span.part == RoundSpan::Part::Inside;
  const char* inwards = body->isFilled() ? "on one side to that on the other" : "in to the inner edge";
  e.code = {"once the outline is drawn, for each row",
            body->isFilled() ? "  fill between its two sides" : "  widen it inwards", "  widen it outwards"};
  if (body->shows(at))
    e.say(inside ? 2 : 3, "Plot {}: row {} is filled from the outline {}.", at, y,
          inside ? inwards : "out to the outer edge");
  else
    e.say(inside ? 2 : 3, "{} {}, so it is left out.", at, whyHidden(*body, at));
  if (!body->shows(at))
    e.because(at, "it {}", whyHidden(*body, at));
  else
    e.because(at, "{}: on row {}, the span runs from x = {} to {}",
              body->isFilled() && inside ? "inside the outline" : "within the pen's width", y, span.xs.first,
              span.xs.last);
  e.work("the span runs from x = {} to {}", span.xs.first, span.xs.last);
  e.variable("x", x, true);
  e.variable("y", y);
  e.figure.cells({span.xs.first, y}, {span.xs.last, y}, Tone::Candidate);
  e.focusOn(at);
}

Fields RoundShape::fieldsWith(Field radii) {
  return {{"center", "Centre", "The centre.", &center},
          std::move(radii),
          {"arc", "Arc", "Draws only from one angle to another, in degrees, turning from +x towards +y.",
           NumbersSlot{.parts = {&arcFrom, &arcTo}, .partNames = {"from", "to"}, .given = &hasArc}},
          {"filled", "Filled", "Fills the inside as well. An arc becomes a sector, and dashes do not apply.", &filled},
          pen.widthField(),
          pen.dashField(),
          colorField(color)};
}

Posed RoundShape::poseAround(Dice& dice, Pixel radii, const Value& curve, std::string_view tabulated) {
  const Pixel middle = dice.oneIn(4) ? Pixel() : Pixel{dice.between(-4, 9), dice.between(-4, 9)};
  center = middle.toPoint();
  return {phrase("Draw the {} and centre {} by the midpoint algorithm. Give {} at each step, and mark the pixels of "
                 "the quadrant that the grid shows.",
                 curve, center, tabulated),
          {},
          PixelBox{middle, radii.x + 2, radii.y + 2}};
}

std::vector<Trait> RoundShape::withCentres(std::vector<Trait> traits) {
  traits.insert(traits.end(), {{"origin", "Is centred on the origin", "off-centre", 0, 0},
                               {"off-centre", "Is centred elsewhere", "off-centre"}});
  return traits;
}

Value RoundShape::remarkFrom(const Number& f, std::string_view curve, const Value& working) {
  return phrase("{} the {}, and never a candidate: {}", sideOfCurve(f), curve, working);
}

Handle RoundShape::radiusHandle(std::string_view name, Pixel direction, Number& radius) {
  return {phrase("{} = {}", name, radius), center + direction.toPoint() * radius,
          [this, &radius, direction](const Point& to) {
            radius = std::min<Number>(dot(to - center, direction.toPoint()).abs(), limits::radius);
          }};
}

std::vector<Handle> RoundShape::withArcHandles(std::vector<Handle> handles, const Point& radii) {
  if (!hasArc) return handles;
  for (Number* degrees : {&arcFrom, &arcTo}) {
    // Beyond the curve, so that it never hides a radius's handle.
    const glm::dvec2 offset = offsetTowards(*degrees, radii.toVec() * 1.15 + 1.0);
    const auto moveTo = [this, degrees](const Point& to) {
      const glm::dvec2 direction = (to - center).toVec();
      *degrees = floorMod<Int>(std::llround(glm::degrees(std::atan2(direction.y, direction.x))), 360);
    };
    handles.push_back(
        {phrase("{}°", *degrees), center + Point{Number::inexact(offset.x), Number::inexact(offset.y)}, moveTo, false});
  }
  return handles;
}

void RoundShape::extendBy(Bounds& bounds, const Point& radii) const {
  const Pixel reach = nearestPixel(radii) + Pixel{1, 1} * pen.pixelsAcross().last;
  bounds.add((nearestPixel(center) - reach).toPoint());
  bounds.add((nearestPixel(center) + reach).toPoint());
}

void RoundShape::sketchCurve(Figure& figure, const Point& radii) const {
  const glm::dvec2 middle = nearestPixel(center).toVec();
  const glm::dvec2 r = nearestPixel(radii).toVec();
  if (!hasArc) return figure.ellipse(middle, r, Tone::Ideal);
  const Number end = arcFrom + Sector::sweepOf(arcFrom, arcTo);
  figure.ellipse(middle, r, Tone::Ghost);
  figure.ellipse(middle, r, Tone::Ideal, parameterAngle(arcFrom, r), parameterAngle(end, r));
  for (const Number& degrees : {arcFrom, end})
    figure.segment(middle, middle + offsetTowards(degrees, r * 1.15 + 1.0), Tone::Window);
}

} // namespace pixelstep
