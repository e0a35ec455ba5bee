#include "core/engine/mesh_source.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/math/number.hpp"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace pixelstep {
namespace {

constexpr std::uint32_t slices = 24;

/// The cosine and sine of so many 24ths of a turn, with exact zeros so that seams and poles close.
glm::dvec2 onCircle(Int step) {
  const Number degrees = step % slices * 360 / slices;
  return {cosDegrees(degrees).toDouble(), sinDegrees(degrees).toDouble()};
}

/// A point of an outline, as (distance from the y axis, height).
struct Station {
  glm::dvec2 at;
  glm::dvec2 normal;
};

/// Turns an outline about the y axis. The outside is on the outline's right.
void addLathed(Mesh& mesh, const std::vector<Station>& outline) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  for (const Station& station : outline) {
    for (std::uint32_t slice = 0; slice < slices; ++slice) {
      const glm::dvec2 turn = onCircle(slice);
      const auto turned = [&](const glm::dvec2& p) { return glm::dvec3(p.x * turn.x, p.y, -p.x * turn.y); };
      mesh.positions.push_back(turned(station.at));
      mesh.normals.push_back(glm::normalize(turned(station.normal)));
    }
  }
  for (std::uint32_t ring = 0; ring + 1 < outline.size(); ++ring) {
    for (std::uint32_t slice = 0; slice < slices; ++slice) {
      const std::uint32_t a = first + ring * slices + slice;
      const std::uint32_t b = first + ring * slices + (slice + 1) % slices;
      if (outline[ring].at.x != 0) mesh.triangles.push_back({a, b, a + slices});
      if (outline[ring + 1].at.x != 0) mesh.triangles.push_back({b, b + slices, a + slices});
    }
  }
}

/// Flat-sided in outline, with a crease at each corner.
Mesh lathedCorners(const std::vector<glm::dvec2>& corners) {
  Mesh mesh;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const glm::dvec2 along = corners[i] - corners[i - 1];
    const glm::dvec2 normal{along.y, -along.x};
    addLathed(mesh, {{corners[i - 1], normal}, {corners[i], normal}});
  }
  return mesh;
}

/// An arc of so many 24ths of a turn, from its circle's lowest point.
Mesh lathedArc(double centre, double radius, Int steps, Int stride) {
  std::vector<Station> outline;
  for (Int step = 0; step <= steps; step += stride) {
    const glm::dvec2 normal = onCircle(step + slices * 3 / 4);
    outline.push_back({glm::dvec2(centre, 0) + normal * radius, normal});
  }
  Mesh mesh;
  addLathed(mesh, outline);
  return mesh;
}

void addSquare(Mesh& mesh, const glm::dvec3& centre, const glm::dvec3& normal, const glm::dvec3& across) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  const glm::dvec3 up = glm::cross(normal, across);
  for (const glm::dvec3& corner : {-across - up, across - up, across + up, up - across}) {
    mesh.positions.push_back(centre + corner);
    mesh.normals.push_back(normal);
  }
  mesh.addFace(std::array{first, first + 1, first + 2, first + 3});
}

Mesh cube() {
  Mesh mesh;
  for (const double sign : {1, -1}) {
    addSquare(mesh, {0, 0, sign}, {0, 0, sign}, {sign, 0, 0});
    addSquare(mesh, {sign, 0, 0}, {sign, 0, 0}, {0, 0, -sign});
    addSquare(mesh, {0, sign, 0}, {0, sign, 0}, {1, 0, 0});
  }
  return mesh;
}

Mesh colorCube() {
  Mesh mesh = cube();
  for (const glm::dvec3& position : mesh.positions) mesh.colors.push_back((position + 1.0) / 2.0);
  return mesh;
}

Mesh plane() {
  Mesh mesh;
  addSquare(mesh, {0, 0, 0}, {0, 1, 0}, {1, 0, 0});
  return mesh;
}

constexpr std::array<std::string_view, 7> names{"cube", "sphere", "cylinder", "cone", "torus", "plane", "color-cube"};

} // namespace

void checkMeshSize(std::size_t vertices) {
  if (vertices > limits::vertices)
    throw InputError("there are more vertices than the limit for a scene, " + withThousands(limits::vertices));
}

std::span<const std::string_view> builtInMeshNames() { return names; }

MeshSource builtInMesh(std::string_view name) {
  const auto shared = [](Mesh mesh) { return std::make_shared<const Mesh>(std::move(mesh)); };
  static const std::array<std::shared_ptr<const Mesh>, names.size()> meshes{
      shared(cube()),
      shared(lathedArc(0, 1, slices / 2, 1)),
      shared(lathedCorners({{0, -1}, {1, -1}, {1, 1}, {0, 1}})),
      shared(lathedCorners({{0, -1}, {1, -1}, {0, 1}})),
      shared(lathedArc(0.75, 0.25, slices, 2)),
      shared(plane()),
      shared(colorCube()),
  };
  const std::size_t index = indexOfName(name, {names.begin(), names.end()}, "mesh");
  return {MeshSource::Kind::BuiltIn, std::string(names[index]), meshes[index]};
}

} // namespace pixelstep
