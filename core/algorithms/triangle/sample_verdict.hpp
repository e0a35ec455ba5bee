#pragma once

#include "core/algorithms/triangle/triangle_list.hpp"

namespace pixelstep {

/// Why a triangle covers a pixel or does not, as a clause. `named` puts the triangle's name in it.
Value verdictOn(const Corners& corners, Pixel pixel, const Number& sampleOffset, bool named);

/// How far a point is from a triangle: 0 inside it.
double distanceTo(const std::array<glm::dvec2, 3>& corners, glm::dvec2 point);

/// The last of the triangles that are nearest to a point. There must be one.
const Corners& nearestTo(const std::vector<Corners>& triangles, const Point& point);

} // namespace pixelstep
