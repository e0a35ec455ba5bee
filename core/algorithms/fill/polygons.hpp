#pragma once

// Polygons for questions, and where a point is in one.

#include "core/base/dice.hpp"
#include "core/engine/conventions.hpp"
#include "core/trace/value.hpp"

#include <optional>

namespace pixelstep {

Pixel rolledPixel(Dice& dice, const PixelBox& box);

/// A simple, counter-clockwise polygon with whole vertices in `box`, and no corner that is nearly straight or sharp.
std::vector<Point> rolledPolygon(Dice& dice, Int vertices, const PixelBox& box);

bool isConcave(const Path& ring);

/// Whether it is a fraction that is easy to work with by hand.
bool isTidy(const Number& number, Int largestDenominator);
inline bool isTidy(const Point& point, Int largestDenominator) {
  return isTidy(point.x, largestDenominator) && isTidy(point.y, largestDenominator);
}

/// "A (1, 2), B (5, 3), C (2, 7)".
Value namedPoints(const std::vector<Point>& points);
/// "(1, 2), (5, 3), (2, 7)".
Value listedPoints(const std::vector<Point>& points);

/// The point at which a pixel is sampled.
inline Point sampleOf(Pixel pixel, const Conventions& conventions) {
  return pixel.toPoint() + Point{conventions.sampleOffset(), conventions.sampleOffset()};
}

enum class Whereabouts : std::uint8_t { Outside, OnOutline, Inside };

/// By the even-odd rule.
Whereabouts placeIn(const Paths& rings, const Point& point);

/// "outside", "on the outline of" or "inside".
const char* wordsFor(Whereabouts place);

} // namespace pixelstep
