#include "core/math/point.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace pixelstep {

int sideOf(const Point& a, const Point& b, const Point& p) {
  const glm::dvec2 from = a.toVec();
  const glm::dvec2 to = b.toVec();
  const glm::dvec2 at = p.toVec();
  const double estimate = (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
  const glm::dvec2 size = glm::abs(from) + glm::abs(to) + glm::abs(at);
  const double mostError = 1e-14 * size.x * size.y;
  return std::abs(estimate) > mostError ? signOf(estimate) : cross(b - a, p - a).sign();
}

void Bounds::add(const Point& point) {
  if (empty || point.x < low.x) low.x = point.x;
  if (empty || point.y < low.y) low.y = point.y;
  if (empty || point.x > high.x) high.x = point.x;
  if (empty || point.y > high.y) high.y = point.y;
  empty = false;
}

} // namespace pixelstep
