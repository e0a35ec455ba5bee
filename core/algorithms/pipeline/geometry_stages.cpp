#include "core/algorithms/pipeline/geometry_stages.hpp"

#include <glm/matrix.hpp>

namespace pixelstep {

Value GeometryStage::vertexLabel(std::uint32_t vertex, std::uint32_t serial) {
  return vertex == ClipVertex::crossing ? phrase("I{_}", serial) : phrase("V{_}", vertex);
}

Value GeometryStage::triangleLabel(std::uint32_t triangle) { return phrase("face {}", triangle); }

void GeometryStage::sketch(Figure& figure, const Conventions& /*conventions*/) const {
  constexpr std::size_t mostOutlines = 1000;
  const PixelBox& box = geometry->world().viewport;
  figure.path(Window{{box.origin.toPoint(), (box.origin + Pixel{box.width, box.height}).toPoint()}}.ring(), true,
              Tone::Window);
  const ScreenMesh& screen = geometry->screen();
  if (screen.triangles.size() > mostOutlines) return;
  for (const ScreenTriangle& triangle : screen.triangles) {
    const auto [a, b, c] = triangle.corners;
    figure.path({screen.vertices[a].at, screen.vertices[b].at, screen.vertices[c].at}, true, Tone::Ghost);
  }
}

glm::dvec2 GeometryStage::deviceOf(Pixel pixel, const Conventions& conventions) const {
  const PixelBox& box = geometry->world().viewport;
  return ((pixel - box.origin).toVec() + conventions.sampleOffset().toDouble()) * 2.0 /
             Pixel{box.width, box.height}.toVec() -
         1.0;
}

std::optional<GeometryStage::Sighting>
GeometryStage::nearestAt(Pixel pixel, const Conventions& conventions,
                         const std::function<bool(const Sighting&)>& counts) const {
  if (!geometry->world().viewport.contains(pixel)) return std::nullopt;
  const glm::dvec3 sight(deviceOf(pixel, conventions), 1);
  std::optional<Sighting> nearest;
  for (std::uint32_t triangle = 0; triangle < geometry->fates().size(); ++triangle) {
    if (geometry->fates()[triangle] == Geometry::Fate::Inside) continue;
    // In (x, y, w), before any divide, this holds for corners behind the eye too.
    glm::dmat3 corners;
    glm::dvec3 distances;
    for (int i = 0; const std::uint32_t vertex : geometry->corners(triangle)) {
      const Journey journey = geometry->journey(vertex);
      distances[i] = -journey.view.z;
      corners[i++] = {journey.clip.x, journey.clip.y, journey.clip.w};
    }
    if (glm::determinant(corners) == 0) continue;
    const glm::dvec3 weights = glm::inverse(corners) * sight;
    if (std::min({weights.x, weights.y, weights.z}) <= 0) continue;
    const Sighting found{triangle, glm::dot(weights, distances) / (weights.x + weights.y + weights.z)};
    if (counts(found) && (!nearest || found.distance < nearest->distance)) nearest = found;
  }
  return nearest;
}

std::vector<glm::dvec2> GeometryStage::onGrid(const std::vector<glm::dvec3>& corners) const {
  const World& world = geometry->world();
  ClipRing ring;
  for (const glm::dvec3& corner : corners)
    ring.push({world.projection * (world.view * glm::dvec4(corner, 1)), {}, {}, {}});
  if (world.perspective) ring = geometry->frustum().clipped(std::move(ring), Frustum::nearPlane);
  std::vector<glm::dvec2> points;
  for (const ClipVertex& vertex : ring.toVector())
    if (vertex.at.w > 0) points.emplace_back(throughViewport(glm::dvec3(vertex.at) / vertex.at.w, world.viewport));
  return points;
}

void GeometryStage::markDot(Explanation& e, const glm::dvec3& at, Tone tone, const Value& text) const {
  if (e.terse) return;
  e.inWorld.push_back({WorldMark::Kind::Dot, tone, {at}, text});
  for (const glm::dvec2& point : onGrid({at})) {
    e.figure.dot(point, tone);
    if (!text.empty()) e.figure.label(point, text, tone);
  }
}

void GeometryStage::markArrow(Explanation& e, const glm::dvec3& from, const glm::dvec3& to, Tone tone,
                              const Value& text) const {
  if (e.terse) return;
  e.inWorld.push_back({WorldMark::Kind::Arrow, tone, {from, to}, text});
  std::vector<glm::dvec2> ends = onGrid({from, to});
  if (ends.size() != 2 || ends[0] == ends[1]) return;
  // A ring starts with its closing edge, so a head that was cut off comes out first.
  if (onGrid({to}).empty()) std::swap(ends[0], ends[1]);
  e.figure.arrow(ends[0], ends[1], tone);
  if (!text.empty()) e.figure.label(ends[1], text, tone);
}

void GeometryStage::markPolygon(Explanation& e, const std::vector<glm::dvec3>& corners, Tone tone) const {
  if (e.terse || corners.size() < 2) return;
  e.inWorld.push_back({WorldMark::Kind::Polygon, tone, corners, {}});
  if (std::vector<glm::dvec2> points = onGrid(corners); points.size() > 1) e.figure.path(std::move(points), true, tone);
}

void GeometryStage::markTriangle(Explanation& e, std::uint32_t triangle, Tone tone) const {
  std::vector<glm::dvec3> corners;
  for (const std::uint32_t vertex : geometry->corners(triangle))
    markDot(e, corners.emplace_back(geometry->journey(vertex).world), tone, vertexLabel(vertex));
  markPolygon(e, corners, tone);
}

} // namespace pixelstep
