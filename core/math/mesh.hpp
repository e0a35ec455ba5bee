#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace pixelstep {

/// Triangles in space. The front of each is the side from which its corners run counter-clockwise.
struct Mesh {
  std::vector<glm::dvec3> positions;
  std::vector<glm::dvec3> normals; ///< one for each position, of length 1
  std::vector<glm::dvec3> colors;  ///< none, or one for each position, from 0 to 1
  std::vector<std::array<std::uint32_t, 3>> triangles;

  /// Cuts a face of three or more corners, convex or not, into triangles that keep its winding.
  void addFace(std::span<const std::uint32_t> corners);

  /// Gives each vertex that has no normal, or a zero one, the mean of its faces' normals, weighted by their angles
  /// there so that it does not depend on how faces were cut up. With `acrossSeams`, vertices in one place count as one.
  void completeNormals(bool acrossSeams);
};

/// `vector` at length 1, or zero if it has no length.
glm::dvec3 unitOrZero(const glm::dvec3& vector);

} // namespace pixelstep
