#include "core/algorithms/pipeline/lighting.hpp"

#include <glm/geometric.hpp>

namespace pixelstep {

std::array<glm::dvec3, 3> cornersInWorld(const WorldObject& object, std::uint32_t face) {
  const auto corner = [&](std::size_t i) {
    const glm::dvec4 placed = object.model * glm::dvec4(object.mesh->positions[object.mesh->triangles[face][i]], 1);
    return placed.w == 1 || placed.w == 0 ? glm::dvec3(placed) : glm::dvec3(placed) / placed.w;
  };
  return {corner(0), corner(1), corner(2)};
}

WorldFace::WorldFace(const WorldObject& object, std::uint32_t face) {
  const Mesh& mesh = *object.mesh;
  const std::array<std::uint32_t, 3>& vertices = mesh.triangles[face];
  const std::array<glm::dvec3, 3> positions = cornersInWorld(object, face);
  const glm::dmat3 turn = normalMatrixOf(glm::dmat3(object.model));
  for (std::size_t i = 0; i < 3; ++i)
    corners[i] = {positions[i], turn * mesh.normals[vertices[i]],
                  mesh.colors.empty() ? object.color : mesh.colors[vertices[i]]};
  const auto side = [&](std::size_t to) { return mesh.positions[vertices[to]] - mesh.positions[vertices[0]]; };
  center = {(positions[0] + positions[1] + positions[2]) / 3.0, turn * glm::cross(side(1), side(2)),
            (corners[0].color + corners[1].color + corners[2].color) / 3.0};
}

glm::dvec3 WorldFace::weightsAt(const glm::dvec3& position) const {
  const glm::dvec3 a = corners[0].position - position;
  const glm::dvec3 b = corners[1].position - position;
  const glm::dvec3 c = corners[2].position - position;
  const glm::dvec3 areas(glm::length(glm::cross(b, c)), glm::length(glm::cross(c, a)), glm::length(glm::cross(a, b)));
  const double whole = areas.x + areas.y + areas.z;
  return whole > 0 ? areas / whole : glm::dvec3(1.0 / 3);
}

[[gnu::flatten]] glm::dvec3 colorUnderLights(const World& world, const Material& material, const SurfacePoint& point) {
  return Lighting<double>(world, material, point).color();
}

} // namespace pixelstep
