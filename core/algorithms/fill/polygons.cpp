#include "core/algorithms/fill/polygons.hpp"

#include "core/algorithms/fill/listed.hpp"

#include <cstdlib>

namespace pixelstep {
namespace {

Int cross(Pixel a, Pixel b) { return a.x * b.y - a.y * b.x; }
Int dot(Pixel a, Pixel b) { return a.x * b.x + a.y * b.y; }

/// Sorts the corners around their mean, and says whether they then make a polygon that is easy to read.
bool arrange(std::vector<Pixel>& corners) {
  Pixel sum;
  for (const Pixel corner : corners) sum = sum + corner;
  const auto spoke = [&](Pixel corner) { return corner * std::ssize(corners) - sum; };
  if (std::ranges::contains(corners, Pixel(), spoke)) return false;
  const auto isAbove = [](Pixel v) { return v.y > 0 || (v.y == 0 && v.x > 0); };
  std::ranges::stable_sort(
      corners, [&](Pixel a, Pixel b) { return isAbove(a) != isAbove(b) ? isAbove(b) : cross(a, b) > 0; }, spoke);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Pixel corner = corners[(i + 1) % corners.size()];
    const Pixel in = corner - corners[i];
    const Pixel out = corners[(i + 2) % corners.size()] - corner;
    if (cross(spoke(corners[i]), spoke(corner)) <= 0 || dot(in, in) < 8) return false;
    if (5 * std::abs(cross(in, out)) <= 2 * std::abs(dot(in, out))) return false;
  }
  return true;
}

} // namespace

Pixel rolledPixel(Dice& dice, const PixelBox& box) {
  return {dice.between(box.origin.x, box.last().x), dice.between(box.origin.y, box.last().y)};
}

std::vector<Point> rolledPolygon(Dice& dice, Int vertices, const PixelBox& box) {
  std::vector<Pixel> corners(static_cast<std::size_t>(vertices));
  for (bool found = false; !found; found = arrange(corners))
    for (Pixel& corner : corners) corner = rolledPixel(dice, box);
  std::vector<Point> points(corners.size());
  std::ranges::transform(corners, points.begin(), &Pixel::toPoint);
  return points;
}

bool isConcave(const Path& ring) {
  bool turnsLeft = false;
  bool turnsRight = false;
  for (std::size_t i = 0; i < ring.size() && !(turnsLeft && turnsRight); ++i) {
    const int turn = sideOf(ring[i].at, ring[(i + 1) % ring.size()].at, ring[(i + 2) % ring.size()].at);
    turnsLeft = turnsLeft || turn > 0;
    turnsRight = turnsRight || turn < 0;
  }
  return turnsLeft && turnsRight;
}

bool isTidy(const Number& number, Int largestDenominator) {
  const std::optional<Fraction> fraction = number.asFraction();
  return fraction && fraction->denominator <= largestDenominator;
}

Value namedPoints(const std::vector<Point>& points) {
  return listed(points.size(), mostTabled, ", ",
                [&](std::size_t i) { return phrase("{} {}", vertexName(i), points[i]); });
}

Value listedPoints(const std::vector<Point>& points) { return joinedPhrase({points.begin(), points.end()}, ", "); }

Whereabouts placeIn(const Paths& rings, const Point& point) {
  bool inside = false;
  for (const Path& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Point& a = ring[i].at;
      const Point& b = ring[(i + 1) % ring.size()].at;
      const int side = sideOf(a, b, point);
      if (side == 0 && dot(a - point, b - point).sign() <= 0) return Whereabouts::OnOutline;
      if ((a.y > point.y) != (b.y > point.y) && (side > 0) == (b.y > a.y)) inside = !inside;
    }
  }
  return inside ? Whereabouts::Inside : Whereabouts::Outside;
}

const char* wordsFor(Whereabouts place) {
  if (place == Whereabouts::OnOutline) return "on the outline of";
  return place == Whereabouts::Inside ? "inside" : "outside";
}

} // namespace pixelstep
