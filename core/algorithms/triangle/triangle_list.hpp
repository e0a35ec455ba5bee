#pragma once

#include "core/engine/parameters.hpp"
#include "core/trace/figure.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace pixelstep {

/// Three vertices of a shape. It points into the shape.
struct Corners {
  std::array<const Vertex*, 3> vertices;
  std::array<std::uint32_t, 3> indexes; ///< counted through all the paths

  std::array<Point, 3> points() const { return {vertices[0]->at, vertices[1]->at, vertices[2]->at}; }
  std::string name(std::size_t corner) const { return vertexName(indexes[corner % 3]); }
  std::string name() const { return name(0) + name(1) + name(2); }
  /// The edge opposite a corner.
  std::string edgeName(std::size_t corner) const { return name(corner + 1) + name(corner + 2); }
  void outline(Figure& figure, Tone tone) const;
};

/// An open path of 3n points is n triangles. Any other path is a fan around its first point.
std::vector<Corners> trianglesOf(const Shape& shape);

/// Throws InputError if a path is too short to be a triangle, unless it is what clipping left of a polygon.
void checkTriangles(const Points& points);

void sketchTriangles(Figure& figure, const Shape& shape);

} // namespace pixelstep
