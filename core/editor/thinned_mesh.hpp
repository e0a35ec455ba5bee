#pragma once

#include "core/math/mesh.hpp"

#include <cstddef>

namespace pixelstep {

/// The corners of the box around a mesh's positions.
std::array<glm::dvec3, 2> boxAround(const Mesh& mesh);

/// A likeness with at most `mostTriangles`, made by merging the vertices that are close together. It has no normals.
Mesh thinned(const Mesh& mesh, std::size_t mostTriangles);

} // namespace pixelstep
