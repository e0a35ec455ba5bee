#pragma once

#include "core/engine/parameters.hpp"
#include "core/trace/figure.hpp"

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
  /// Where a → b meets the edge's line, as a parameter along a → b. They must not be parallel.
  Number crossingOf(const Point& a, const Point& b) const;
  /// The vertex there, with all that it carries.
  Vertex cut(const Vertex& a, const Vertex& b) const { return lerp(a, b, crossingOf(a.at, b.at)); }
  /// At right angles to the edge, away from the inside. Its length is 1 on a rectangle, else that of the edge.
  Point outwardNormal() const;
  /// "x ≥ 3", or which side of the edge is inside.
  Value insideText() const;
  /// Shows the edge's line, and tints its inside.
  void mark(Figure& figure) const;
};

/// A rectangle's sides in `order`, such as "LRBT"; a polygon's as they were given.
std::vector<ClipEdge> clipEdges(const Window& window, std::string_view order);

/// Throws InputError, with the reason, unless the window is convex.
void requireConvex(const Window& window);

/// The window as two corners. Throws InputError unless it is an upright rectangle.
Window asRectangle(const Window& window);

} // namespace pixelstep
