#include "core/algorithms/triangle/sample_verdict.hpp"

#include "core/algorithms/triangle/coverage.hpp"

#include <glm/geometric.hpp>

#include <ranges>

namespace pixelstep {

Value verdictOn(const Corners& corners, Pixel pixel, const Number& sampleOffset, bool named) {
  const auto corner = [&](std::size_t i) { return corners.vertices[i % 3]->at.snapped(); };
  const int sign = sideOf(corner(0), corner(1), corner(2));
  if (sign == 0) return phrase("the corners of {} are in line, so it covers no pixel", corners.name());
  const Point sample = pixel.toPoint() + Point{sampleOffset, sampleOffset};
  const auto value = [&](std::size_t edge) {
    return cross(corner(edge + 2) - corner(edge + 1), sample - corner(edge + 1));
  };
  const std::string which = named ? " " + corners.name() : "";
  constexpr std::array<std::size_t, 3> edges{0, 1, 2};

  const std::size_t worst = std::ranges::min(edges, {}, [&](std::size_t i) { return value(i) * sign; });
  if (value(worst).sign() == -sign)
    return phrase("outside{}: edge {} gives {}{}", which, corners.edgeName(worst), value(worst),
                  sign < 0 ? ", and inside is negative" : "");
  if (value(worst).sign() != 0)
    return phrase("inside{}: edges {}, {} and {} give {}, {} and {}", which, corners.edgeName(0), corners.edgeName(1),
                  corners.edgeName(2), value(0), value(1), value(2));

  const ExactCoverage coverage = exactCoverage(corners.points(), sampleOffset, {pixel, 1, 1});
  const std::size_t edge = decidingEdge(coverage, pixel);
  const bool owned = coverage.owns(edge);
  const char* kind = owned ? "a left edge" : "a right edge";
  if (coverage.edgeFunction(edge).perX.sign() == 0)
    kind = owned ? "the edge at the smallest y" : "the edge at the largest y";
  return phrase("on {}, {}, which {} {}", corners.edgeName(edge), kind, named ? corners.name() : "this triangle",
                owned ? "owns" : "does not own");
}

double distanceTo(const std::array<glm::dvec2, 3>& corners, glm::dvec2 point) {
  double nearest = glm::distance(corners[0], point);
  int turns = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const glm::dvec2 along = corners[(i + 1) % 3] - corners[i];
    const glm::dvec2 offset = point - corners[i];
    turns += signOf(along.x * offset.y - along.y * offset.x);
    if (along == glm::dvec2(0)) continue;
    const double t = std::clamp(glm::dot(offset, along) / glm::dot(along, along), 0.0, 1.0);
    nearest = std::min(nearest, glm::distance(along * t, offset));
  }
  return turns == 3 || turns == -3 ? 0 : nearest;
}

const Corners& nearestTo(const std::vector<Corners>& triangles, const Point& point) {
  return *std::ranges::min_element(triangles | std::views::reverse, {}, [at = point.toVec()](const Corners& corners) {
    const auto [a, b, c] = corners.vertices;
    return distanceTo({a->at.toVec(), b->at.toVec(), c->at.toVec()}, at);
  });
}

} // namespace pixelstep
