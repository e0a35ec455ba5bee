#pragma once

#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

// Geometry from its definitions, for checking the clippers against.

namespace pixelstep {

using Ring = std::vector<Point>;
using Rings = std::vector<Ring>;

/// The text of a scene item. `more` is any other members.
std::string clipItem(const std::string& algorithm, const Ring& points, const Ring& window,
                     const std::string& more = "");

/// Positive for counter-clockwise rings.
Number areaOf(const Rings& rings);
/// How many times the rings go round a point that is on none of them.
int windingAround(const Rings& rings, const Point& point);
/// A point within ±reach that is on no line through two points of a small whole-numbered grid.
Point pointOffTheGrid(Random& random, Int reach);

/// The four corners, if `window` is two.
Ring outlineOf(const Ring& window);
/// Whether no two edges have a point in common, but for the vertex between neighbours.
bool isSimple(const Ring& ring);
/// Whether some vertex repeats the one before it, last and first included.
bool hasRepeat(const Ring& ring);
/// The rings, each started at its smallest vertex, in order.
Rings normalised(Rings rings);

// These have whole-numbered vertices within ±reach, and either winding.
Ring randomSimplePolygon(Random& random, Int reach);
Ring randomRectangle(Random& random, Int reach);
/// Two corners, or a convex polygon.
Ring randomConvexWindow(Random& random, Int reach);

} // namespace pixelstep
