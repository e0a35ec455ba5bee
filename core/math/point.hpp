#pragma once

#include "core/math/number.hpp"

#include <glm/vec2.hpp>

namespace pixelstep {

/// An exact position or offset in the plane.
struct Point {
  Number x;
  Number y;

  bool operator==(const Point&) const = default;
  glm::dvec2 toVec() const { return {x.toDouble(), y.toDouble()}; }
  Point snapped() const { return {x.snapped(), y.snapped()}; }
};

inline Point operator+(const Point& a, const Point& b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(const Point& a, const Point& b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(const Point& a, const Number& k) { return {a.x * k, a.y * k}; }
inline Number dot(const Point& a, const Point& b) { return a.x * b.x + a.y * b.y; }
inline Number cross(const Point& a, const Point& b) { return a.x * b.y - a.y * b.x; }
inline Point lerp(const Point& a, const Point& b, const Number& t) { return a + (b - a) * t; }

/// +1 if `p` is to the left of a → b, −1 to the right, 0 on the line. Exact, and quick unless it is close.
int sideOf(const Point& a, const Point& b, const Point& p);

/// The smallest upright rectangle around some points.
struct Bounds {
  Point low;
  Point high;
  bool empty = true;

  void add(const Point& point);
};

} // namespace pixelstep
