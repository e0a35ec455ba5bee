#include "tests/support/clipping.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

int turn(const Point& a, const Point& b, const Point& c) { return cross(b - a, c - a).sign(); }
bool liesOn(const Point& p, const Point& a, const Point& b) { return turn(a, b, p) == 0 && dot(a - p, b - p) <= 0; }
bool before(const Point& a, const Point& b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
const Point& around(const Ring& ring, std::size_t index) { return ring[index % ring.size()]; }

bool isConvex(const Ring& ring) {
  const int winding = areaOf({ring}).sign();
  for (std::size_t i = 0; i < ring.size(); ++i)
    if (turn(ring[i], around(ring, i + 1), around(ring, i + 2)) == -winding) return false;
  return true;
}

} // namespace

std::string clipItem(const std::string& algorithm, const Ring& points, const Ring& window, const std::string& more) {
  return R"({"algorithm": ")" + algorithm + R"(", "points": )" + pointsText(points) + R"(, "window": )" +
         pointsText(window) + (more.empty() ? "" : ", " + more) + "}";
}

Number areaOf(const Rings& rings) {
  Number area;
  for (const Ring& ring : rings)
    for (std::size_t i = 0; i < ring.size(); ++i)
      area += (ring[i].x - around(ring, i + 1).x) * (ring[i].y + around(ring, i + 1).y) / 2;
  return area;
}

int windingAround(const Rings& rings, const Point& point) {
  int winding = 0;
  for (const Ring& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Point& next = around(ring, i + 1);
      const int rise = static_cast<int>(next.y > point.y) - static_cast<int>(ring[i].y > point.y);
      if (rise != 0 && turn(ring[i], next, point) == rise) winding += rise;
    }
  }
  return winding;
}

Point pointOffTheGrid(Random& random, Int reach) {
  return random.point(reach, 4) + Point{Number::fraction(1, 101), Number::fraction(1, 103)};
}

Ring outlineOf(const Ring& window) {
  if (window.size() != 2) return window;
  return {window[0], {window[1].x, window[0].y}, window[1], {window[0].x, window[1].y}};
}

bool isSimple(const Ring& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point& a = ring[i];
    const Point& b = around(ring, i + 1);
    for (std::size_t j = i + 2; j < i + ring.size(); ++j) {
      const Point& c = around(ring, j);
      const Point& d = around(ring, j + 1);
      if (a == b || liesOn(c, a, b) || (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0))
        return false;
    }
  }
  return true;
}

bool hasRepeat(const Ring& ring) {
  return std::ranges::adjacent_find(ring) != ring.end() || ring.front() == ring.back();
}

Rings normalised(Rings rings) {
  for (Ring& ring : rings) std::ranges::rotate(ring, std::ranges::min_element(ring, before));
  std::ranges::sort(rings,
                    [](const Ring& a, const Ring& b) { return std::ranges::lexicographical_compare(a, b, before); });
  return rings;
}

Ring randomSimplePolygon(Random& random, Int reach) {
  Ring ring = random.points(3, reach);
  while (!isSimple(ring)) ring = random.points(3, reach);
  for (Int tries = random.between(0, 12); tries > 0; --tries) {
    const auto added = ring.insert(ring.begin() + random.between(0, std::ssize(ring)), random.point(reach));
    if (!isSimple(ring)) ring.erase(added);
  }
  return ring;
}

Ring randomRectangle(Random& random, Int reach) {
  Ring corners = random.points(2, reach);
  while (corners[0].x == corners[1].x || corners[0].y == corners[1].y) corners = random.points(2, reach);
  return corners;
}

Ring randomConvexWindow(Random& random, Int reach) {
  if (random.coin()) return randomRectangle(random, reach);
  Ring ring = randomSimplePolygon(random, reach);
  while (!isConvex(ring)) ring = randomSimplePolygon(random, reach);
  return ring;
}

} // namespace pixelstep
