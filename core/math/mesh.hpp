#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace pixelstep {

/// Triangles in space. The front of each is the side from which its corners run counter-clockwise.
struct Mesh {
  std::vector<glm::dvec3> positions;
  std::vector<glm::dvec3> normals; ///< one for each position, of length 1
  std::vector<glm::dvec3> colors;  ///< none, or one for each position, from 0 to 1
  std::vector<std::array<std::uint32_t, 3>> triangles;
};

} // namespace pixelstep
