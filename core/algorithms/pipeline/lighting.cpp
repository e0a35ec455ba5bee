#include "core/algorithms/pipeline/lighting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace pixelstep {
namespace {

glm::dvec3 direction(const glm::dvec3& vector) {
  const double square = glm::dot(vector, vector);
  return square > 0 ? vector * (1 / std::sqrt(square)) : glm::dvec3(0);
}

/// Shininess is nearly always whole, and then squaring is several times quicker than std::pow.
double raised(double base, double exponent) {
  const auto whole = static_cast<unsigned>(std::clamp(exponent, 0.0, 4096.0));
  if (whole != exponent) return std::pow(base, exponent);
  double result = 1;
  // Stopping early keeps clear of denormals, which are slow.
  for (unsigned bits = whole; bits != 0; bits /= 2, base *= base) {
    if (base < 1e-20) return 0;
    if (bits % 2 == 1) result *= base;
  }
  return result;
}

} // namespace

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

Lighting::Lighting(const World& world, const Material& material, const SurfacePoint& point)
    : material_(&material), point_(&point), normal_(direction(point.normal)),
      towardsEye_(material.specular > 0 ? direction(world.eye - point.position) : glm::dvec3(0)) {}

LightTerm Lighting::termOf(const Light& light) const {
  LightTerm term;
  if (light.kind == Light::Kind::Ambient) {
    term.diffuse = point_->color * light.color * material_->ambient;
    return term;
  }
  term.towardsLight = light.kind == Light::Kind::Point ? direction(light.vector - point_->position) : light.vector;
  term.facing = glm::dot(normal_, term.towardsLight);
  if (term.facing <= 0) return term;
  term.diffuse = point_->color * light.color * (material_->diffuse * term.facing);
  if (material_->specular <= 0) return term;
  term.mirroring = glm::dot(2 * term.facing * normal_ - term.towardsLight, towardsEye_);
  if (term.mirroring > 0)
    term.specular = light.color * (material_->specular * raised(std::min(term.mirroring, 1.0), material_->shininess));
  return term;
}

[[gnu::flatten]] glm::dvec3 colorUnderLights(const World& world, const Material& material, const SurfacePoint& point) {
  const Lighting lighting(world, material, point);
  glm::dvec3 sum(0);
  for (const Light& light : world.lights) {
    const LightTerm term = lighting.termOf(light);
    sum += term.diffuse + term.specular;
  }
  return glm::clamp(sum, 0.0, 1.0);
}

} // namespace pixelstep
