#pragma once

#include "core/engine/parameters.hpp"
#include "core/trace/figure.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

/// One side of a convex window. The inside is to the left of from → to, and includes the edge itself.
struct ClipEdge {
  Point from;
  Point to;
  std::string name; ///< "left", or "W1W2"
  char side = 0;    ///< L, R, B or T on a rectangle

  bool contains(const Point& point) const;
  /// N·(point − from), for the outward normal N: negative inside, and 0 on the edge's line.
  Number beyond(const Point& point) const { return dot(outwardNormal(), point - from); }
  bool isUpright() const { return side == 'L' || side == 'R'; }
  /// Where a → b meets the edge's line, as a parameter along a → b. They must not be parallel.
  Number crossingOf(const Point& a, const Point& b) const;
  /// The vertex there, with all that it carries.
  Vertex cut(const Vertex& a, const Vertex& b) const { return lerp(a, b, crossingOf(a.at, b.at)); }
  /// Where the crossing lands if the slope of a → b is taken upside down. That needs a rectangle and a sloping line.
  std::optional<Point> crossingUpsideDown(const Point& a, const Point& b) const;
  /// At right angles to the edge, away from the inside. Its length is 1 on a rectangle, else that of the edge.
  Point outwardNormal() const;
  /// "x ≥ 3", or which side of the edge is inside.
  Value insideText() const;
  /// Shows the edge's line, and tints its inside.
  void mark(Figure& figure) const;
};

/// A rectangle's sides in `order`, such as "LRBT"; a polygon's as they were given.
std::vector<ClipEdge> clipEdges(const Window& window, std::string_view order);

/// Which edge cuts a point off, or that none does, with the numbers.
Value sideOfWindow(const std::vector<ClipEdge>& edges, const Point& point);

/// Throws InputError, with the reason, unless the window is convex.
void requireConvex(const Window& window);

/// The window as two corners. Throws InputError unless it is an upright rectangle.
Window asRectangle(const Window& window);

} // namespace pixelstep
