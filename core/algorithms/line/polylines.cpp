#include "core/algorithms/line/polylines.hpp"

#include <glm/geometric.hpp>

namespace pixelstep {
namespace {

double distanceTo(Pixel pixel, Pixel from, Pixel to) {
  const glm::dvec2 along = (to - from).toVec();
  const glm::dvec2 offset = (pixel - from).toVec();
  const double t = from == to ? 0 : std::clamp(glm::dot(offset, along) / glm::dot(along, along), 0.0, 1.0);
  return glm::distance(offset, along * t);
}

} // namespace

Fields Polylines::fields() {
  return {{"points", "Points", "The ends of a line, or the vertices of polylines.",
           PointsSlot{.points = &points, .usesColors = true}, true},
          {"rectangle", "Rectangle", "Takes each path's two points as opposite corners of a rectangle.", &rectangle},
          pen.widthField(),
          pen.dashField(),
          colorField(color)};
}

void Polylines::sample(const Sampler& canvas) { points.given = onePath({canvas.at(15, 20), canvas.at(85, 65)}); }

void Polylines::check() const {
  if (!rectangle) return;
  for (const Path& path : *points.shape.paths)
    if (path.size() != 2)
      throw InputError(phrase("rectangle: a path has {}; give two opposite corners, or use \"closed\" for a polygon",
                              counted(path.size(), "point", "points"))
                           .text());
}

void Polylines::extend(Bounds& bounds) const {
  if (pen.wholeWidth() == 1) return;
  const Reach across = pen.pixelsAcross();
  for (const Path& path : *points.shape.paths)
    for (const Vertex& vertex : path)
      for (const Int side : {across.first, across.last}) bounds.add(vertex.at + Point{side, side});
}

void Polylines::sketch(Figure& figure, const Conventions& /*conventions*/) const {
  const Shared<Paths> paths = outlines();
  for (const Path& path : *paths) {
    std::vector<glm::dvec2> ends;
    for (const Vertex& vertex : path) ends.push_back(nearestPixel(vertex.at).toVec());
    figure.path(std::move(ends), isClosed(), Tone::Ideal);
  }
}

Value Polylines::remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& /*before*/) const {
  std::optional<LineWalk> nearest;
  const Shared<Paths> paths = outlines();
  for (const Path& path : *paths) {
    for (std::size_t i = 0; i < segmentCount(path, isClosed()); ++i) {
      const auto [from, to] = endsOf(path, i, 0, false);
      const LineWalk line(pen.middleSample(from.pixel), pen.middleSample(to.pixel), Tie::Diagonal);
      if (!nearest || distanceTo(pixel, line.from, line.to) < distanceTo(pixel, nearest->from, nearest->to))
        nearest = line;
    }
  }
  if (!nearest) return "not reached: there is no line to draw";
  const LineWalk& line = *nearest;
  const Value name = phrase("the line from {} to {}", line.from, line.to);
  const Int steps = line.majorOf(pixel - line.from) * line.majorOf(line.majorStep);
  if (steps < 0 || steps > line.major)
    return phrase("not reached: {} never comes to {} = {}", name, line.majorAxis(), line.majorOf(pixel));
  const Number exact = line.minorAfter(steps);
  return phrase("not a candidate: at {} = {}, {} has {} = {.}, which is {.} away", line.majorAxis(),
                line.majorOf(pixel), name, line.minorAxis(), exact, (exact - line.minorOf(pixel)).abs());
}

Posed Polylines::poseLine(Dice& dice, Int steps, std::string_view method, std::string_view tabulated) {
  Pixel change{steps, dice.between(2, steps - 1)};
  if (dice.oneIn(4)) change = {change.y, change.x};
  if (dice.oneIn(4)) change.y = -change.y;
  if (dice.oneIn(6)) change = change * -1;
  const Pixel corner{dice.between(0, 6), dice.between(0, 6)};
  const Pixel from = corner - Pixel{std::min<Int>(change.x, 0), std::min<Int>(change.y, 0)};
  points.given = onePath({from.toPoint(), (from + change).toPoint()});
  return {phrase("Draw the line from {} to {} by {}. Give {} at each step.", from, from + change, method, tabulated)};
}

std::vector<Trait> Polylines::withDirections(std::vector<Trait> traits) {
  traits.insert(traits.end(), {{"first-octant", "Runs right, with a slope from 0 to 1", "other-octant", 0, 0},
                               {"steep", "Is steeper than 45°", "steep"},
                               {"negative-slope", "Has a negative slope", "negative-slope"}});
  return traits;
}

Listing Polylines::withColorColumns(Listing listing) const {
  if (!points.shape.hasColors) return listing;
  listing.columns.insert(listing.columns.end(), {{"t", "t"}, {"color", "Colour"}});
  listing.conventions.emplace_back("color_rounding");
  return listing;
}

LineStyle Polylines::styleFor(ColorRounding rounding, Tie tie) const {
  return {pen, pen.pattern(), color.rounded(rounding), points.shape.hasColors, rounding, tie};
}

Shared<Paths> Polylines::outlines() const {
  if (!rectangle) return points.shape.paths;
  Paths rings;
  for (const Path& corners : *points.shape.paths) {
    if (corners.size() != 2) continue;
    const Vertex& a = corners[0];
    const Vertex& b = corners[1];
    const Pixel size = nearestPixel(b.at) - nearestPixel(a.at);
    const std::shared_ptr<const Shade> between = a.shade ? lerp(a, b, half()).shade : nullptr;
    Path& ring = rings.emplace_back(corners);
    if (size.x == 0 || size.y == 0) continue;
    ring.insert(ring.begin() + 1, {{b.at.x, a.at.y}, between});
    ring.push_back({{a.at.x, b.at.y}, between});
  }
  return rings;
}

void Polylines::tellCorner(Explanation& e, Pixel joint, const std::vector<Pixel>& corner) {
  e.code = {"where columns meet rows at a joint", "  fill the outer corner"};
  e.say(2, "One segment is widened into columns and the other into rows, which leaves a notch at {}. Fill its {}.",
        joint, counted(corner.size(), "pixel", "pixels"));
  const auto [left, right] = std::ranges::minmax(corner, {}, &Pixel::x);
  e.figure.cells({left.x, corner.front().y}, {right.x, corner.back().y}, Tone::Now);
  e.pixel = joint;
  if (e.asked) e.verdict = phrase("in the notch that two wide segments leave at their joint, {}", joint);
}

} // namespace pixelstep
