#include "core/algorithms/pipeline/geometry.hpp"

#include "core/algorithms/pipeline/lighting.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/mesh_source.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace pixelstep {
namespace {

constexpr std::size_t mostTriangles = 2 * limits::vertices; // as many as a closed surface has

/// The last of `placed` whose `first` is not past `number`.
std::size_t holderOf(std::uint32_t number, const auto& placed, auto first) {
  return static_cast<std::size_t>(std::ranges::upper_bound(placed, number, {}, first) - placed.begin()) - 1;
}

void checkPlace(const WorldObject& object, std::uint32_t index, const glm::dvec3& position, bool affine) {
  constexpr auto limit = static_cast<double>(limits::coordinate);
  const bool isFinite = affine || (object.model * glm::dvec4(object.mesh->positions[index], 1)).w > 0;
  if (isFinite && std::abs(position.x) <= limit && std::abs(position.y) <= limit && std::abs(position.z) <= limit)
    return;
  throw InputError("nodes: the ops of " + inQuotes(object.name) + " take its vertex " + std::to_string(index) +
                   (isFinite ? " past the limit for coordinates, ±" + withThousands(limits::coordinate)
                             : " to a w that is not above 0"));
}

} // namespace

Facing::Facing(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c, bool perspective)
    : normal(glm::cross(b - a, c - a)), sight(perspective ? a : glm::dvec3(0, 0, -1)), dot(glm::dot(normal, sight)) {
  if (dot * dot <= 1e-26 * glm::dot(b - a, b - a) * glm::dot(c - a, c - a) * glm::dot(sight, sight)) dot = 0;
}

Geometry::Geometry(std::shared_ptr<const World> world, std::string_view clipOrder)
    : world_(std::move(world)), frustum_(clipOrder) {
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  for (const WorldObject& object : world_->objects) place(object, vertices, triangles);
  outcodes_.reserve(vertices);
  fates_.reserve(triangles);
  sources_.reserve(vertices);
  screen_.vertices.reserve(vertices);
  screen_.triangles.reserve(triangles);
  for (std::size_t object = 0; object < placed_.size(); ++object) addObject(object);
}

void Geometry::place(const WorldObject& object, std::size_t& vertices, std::size_t& triangles) {
  placed_.push_back({static_cast<std::uint32_t>(vertices), static_cast<std::uint32_t>(triangles),
                     normalMatrixOf(object.model), glm::transpose(object.model)[3] == glm::dvec4(0, 0, 0, 1)});
  vertices += object.mesh->positions.size();
  triangles += object.mesh->triangles.size();
  within("nodes", [&] { checkMeshSize(vertices); });
  if (triangles > mostTriangles)
    throw InputError("nodes: there are more triangles than the limit for a scene, " + withThousands(mostTriangles));
}

Journey Geometry::journey(std::size_t object, std::uint32_t index) const {
  const WorldObject& owner = world_->objects[object];
  const glm::dvec3& model = owner.mesh->positions[index];
  const glm::dvec4 moved = owner.model * glm::dvec4(model, 1);
  const glm::dvec4 inWorld = placed_[object].affine ? moved : moved / moved.w;
  const glm::dvec4 view = world_->view * inWorld;
  return {object, model, inWorld, view, world_->projection * view};
}

Journey Geometry::journey(std::uint32_t vertex) const {
  const std::size_t object = holderOf(vertex, placed_, &Placed::firstVertex);
  return journey(object, vertex - placed_[object].firstVertex);
}

ClipVertex Geometry::clipVertex(std::size_t object, std::uint32_t index) const {
  const WorldObject& owner = world_->objects[object];
  const Mesh& mesh = *owner.mesh;
  const Journey spaces = journey(object, index);
  const glm::dvec3 normal = unitOrZero(placed_[object].normalMatrix * mesh.normals[index]);
  return {spaces.clip, spaces.world, normal == glm::dvec3(0) ? mesh.normals[index] : normal,
          mesh.colors.empty() ? owner.color : mesh.colors[index], placed_[object].firstVertex + index};
}

ClipVertex Geometry::clipVertex(std::uint32_t vertex) const {
  const std::size_t object = holderOf(vertex, placed_, &Placed::firstVertex);
  return clipVertex(object, vertex - placed_[object].firstVertex);
}

std::size_t Geometry::objectOfTriangle(std::uint32_t triangle) const {
  return holderOf(triangle, placed_, &Placed::firstTriangle);
}

std::array<std::uint32_t, 3> Geometry::corners(std::uint32_t triangle) const {
  const std::size_t object = objectOfTriangle(triangle);
  std::array corners = world_->objects[object].mesh->triangles[triangle - placed_[object].firstTriangle];
  for (std::uint32_t& corner : corners) corner += placed_[object].firstVertex;
  return corners;
}

Facing Geometry::facing(std::uint32_t triangle) const {
  const auto [a, b, c] = corners(triangle);
  return {journey(a).view, journey(b).view, journey(c).view, world_->perspective};
}

ClipRing Geometry::ring(std::uint32_t triangle) const {
  ClipRing ring;
  for (const std::uint32_t corner : corners(triangle)) ring.push(clipVertex(corner));
  return ring;
}

Outcode Geometry::planesCrossed(std::uint32_t triangle) const {
  const auto [a, b, c] = corners(triangle);
  return outcodes_[a] | outcodes_[b] | outcodes_[c];
}

// Rounding can leave a crossing of a very long edge a hair outside the frustum, which these two take back.

double Geometry::safeW(const glm::dvec4& clip) const {
  return world_->perspective ? std::max(clip.w, world_->nearDistance) : clip.w;
}

glm::dvec3 Geometry::device(const glm::dvec4& clip) const {
  return glm::clamp(glm::dvec3(clip) / safeW(clip), -1.0, 1.0);
}

std::uint32_t Geometry::addToScreen(const ClipVertex& vertex, std::uint32_t triangle) {
  const glm::dvec3 at = throughViewport(device(vertex.at), world_->viewport);
  screen_.vertices.push_back({at, at.z, 1 / safeW(vertex.at), vertex.position, vertex.normal, vertex.color});
  sources_.push_back({vertex.at, vertex.number, vertex.serial, triangle});
  return static_cast<std::uint32_t>(sources_.size() - 1);
}

void Geometry::addObject(std::size_t object) {
  const Mesh& mesh = *world_->objects[object].mesh;
  const Placed& placed = placed_[object];
  std::vector<glm::dvec3> inView(mesh.positions.size());
  for (std::uint32_t index = 0; index < inView.size(); ++index) {
    const Journey spaces = journey(object, index);
    checkPlace(world_->objects[object], index, spaces.world, placed.affine);
    inView[index] = spaces.view;
    outcodes_.push_back(frustum_.outcode(spaces.clip));
  }

  const std::span codes = std::span(outcodes_).subspan(placed.firstVertex);
  const auto fateOf = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    if (world_->culls && !Facing(inView[a], inView[b], inView[c], world_->perspective).isFront()) return Fate::Culled;
    if ((codes[a] | codes[b] | codes[c]) == 0) return Fate::Inside;
    return (codes[a] & codes[b] & codes[c]) != 0 ? Fate::Outside : Fate::Cut;
  };

  constexpr std::uint32_t notYet = ClipVertex::crossing;
  std::vector<std::uint32_t> onScreen(inView.size(), notYet);
  std::vector<std::uint32_t> fan;
  for (std::uint32_t face = 0; face < mesh.triangles.size(); ++face) {
    const std::uint32_t number = placed.firstTriangle + face;
    const auto shared = [&](std::uint32_t index) {
      if (onScreen[index] == notYet) onScreen[index] = addToScreen(clipVertex(object, index), number);
      return onScreen[index];
    };
    const auto add = [&](const std::array<std::uint32_t, 3>& corners) {
      screen_.triangles.push_back({corners, static_cast<std::uint32_t>(object), face, number});
    };
    const auto [a, b, c] = mesh.triangles[face];
    const Fate fate = fates_.emplace_back(fateOf(a, b, c));
    ++counts_.at(static_cast<std::size_t>(fate));
    if (fate == Fate::Inside) add({shared(a), shared(b), shared(c)});
    if (fate != Fate::Cut) continue;

    const ClipRing left = frustum_.clipped(ring(number), planesCrossed(number));
    fan.clear();
    for (std::size_t i = 0; left.size() >= 3 && i < left.size(); ++i)
      fan.push_back(left[i].number == ClipVertex::crossing ? addToScreen(left[i], number)
                                                           : shared(left[i].number - placed.firstVertex));
    for (std::size_t i = 2; i < fan.size(); ++i) add({fan[0], fan[i - 1], fan[i]});
  }
}

} // namespace pixelstep
