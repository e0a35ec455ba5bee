#include "core/io/mesh_document.hpp"

#include "core/engine/registry.hpp"
#include "core/io/fields_json.hpp"
#include "core/io/obj_file.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace pixelstep {
namespace {

/// To three digits of `size`, so that the operations are easy to read.
double rounded(double value, double size) {
  const double places = 2 - std::floor(std::log10(size));
  const double power = std::pow(10, std::abs(places));
  return places > 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

/// They take all that has a face into the sphere of radius 1.
Json fittingOps(const Mesh& mesh) {
  const auto eachCorner = [&](const auto& visit) {
    for (const auto& triangle : mesh.triangles)
      for (const std::uint32_t corner : triangle) visit(mesh.positions[corner]);
  };
  glm::dvec3 low = mesh.positions[mesh.triangles.front()[0]];
  glm::dvec3 high = low;
  eachCorner([&](const glm::dvec3& at) {
    low = glm::min(low, at);
    high = glm::max(high, at);
  });
  const glm::dvec3 centre = (low + high) / 2.0;
  double radius = 1.0 / limits::coordinate;
  eachCorner([&](const glm::dvec3& at) { radius = std::max(radius, glm::distance(at, centre)); });
  const double scale = rounded(1 / radius, 1 / radius);
  return {{{"translate", {rounded(-centre.x, radius), rounded(-centre.y, radius), rounded(-centre.z, radius)}}},
          {{"scale", {scale, scale, scale}}}};
}

} // namespace

Preset presetOfMesh(const std::filesystem::path& file) {
  const MeshSource source = readObjFile(file);
  Json settings = parseJson(R"({
    "camera": {"eye": [2, 1.5, 3]}, "projection": {"perspective": 31}, "near": 2, "far": 6, "cull": false,
    "lights": [{"ambient": "#404040"}, {"direction": [1, 5, 3], "color": "#c0c0c0"},
               {"direction": [4, 0, -1], "color": "#404040"}],
    "nodes": [{"color": "#6fa3f7", "material": {"specular": 0.3}}]})");
  constexpr std::size_t fewTriangles = 100; // smoothing so few would only hide their edges
  settings["shading"] = source.mesh->triangles.size() <= fewTriangles ? "flat" : "phong";
  settings["nodes"][0]["ops"] = fittingOps(*source.mesh);

  std::unique_ptr<Item> pipeline = makeItem("pipeline");
  readFields(pipeline->fields(), settings, {});
  forEachField(pipeline->fields(), [&](const Field& field) {
    if (const auto* slot = std::get_if<MeshSlot>(&field.slot)) *slot->mesh = source;
  });

  Preset preset{.document = {}, .hasOrigin = true, .hasSize = true};
  preset.document.canvas.box = {{0, 0}, 640, 480};
  preset.document.scene.push_back(std::move(pipeline));
  preset.document.view.item = 1;
  return preset;
}

} // namespace pixelstep
