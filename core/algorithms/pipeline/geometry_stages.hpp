#pragma once

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/pipeline/geometry.hpp"
#include "core/algorithms/pipeline/scene_graph.hpp"
#include "core/algorithms/pipeline/space_text.hpp"
#include "core/algorithms/pipeline/view_basis.hpp"

namespace pixelstep {

using GeometryPtr = std::shared_ptr<const Geometry>;

// In the order that they run.
ItemPtr graphStage(const GeometryPtr& geometry, std::shared_ptr<const GraphWalk> walk);
ItemPtr modelStage(const GeometryPtr& geometry);
ItemPtr cameraStage(const GeometryPtr& geometry, const ViewBasis& basis);
ItemPtr viewStage(const GeometryPtr& geometry);
ItemPtr cullStage(const GeometryPtr& geometry);
/// `working` says where the projection matrix's entries come from.
ItemPtr projectionStage(const GeometryPtr& geometry, Value working);
ItemPtr clipStage(const GeometryPtr& geometry);
ItemPtr viewportStage(const GeometryPtr& geometry);

/// What those stages have in common. They have no pixels yet, so each mark in space is also shown on the grid,
/// where the camera will see it.
struct GeometryStage {
  GeometryPtr geometry;

  static constexpr About named(std::string_view name, std::string_view title, std::string_view summary) {
    return {name, title, summary, Topic::Pipeline, 0, Output::Geometry};
  }
  static Value vertexLabel(std::uint32_t vertex, std::uint32_t serial = 0);
  static Value vertexLabel(const ClipVertex& vertex) { return vertexLabel(vertex.number, vertex.serial); }
  static Value triangleLabel(std::uint32_t triangle);

  /// The viewport, and the outlines of what will be drawn if they are few.
  void sketch(Figure& figure, const Conventions& conventions) const;

  /// Where a pixel is sampled, in device coordinates.
  glm::dvec2 deviceOf(Pixel pixel, const Conventions& conventions) const;

  /// A face that the line of sight through a pixel meets.
  struct Sighting {
    std::uint32_t triangle;
    double distance; ///< in front of the eye
  };
  /// The nearest of the faces that were culled, dropped or cut, and that `counts`. None outside the viewport.
  std::optional<Sighting> nearestAt(Pixel pixel, const Conventions& conventions,
                                    const std::function<bool(const Sighting&)>& counts) const;

  void markDot(Explanation& e, const glm::dvec3& at, Tone tone, const Value& text = {}) const;
  void markArrow(Explanation& e, const glm::dvec3& from, const glm::dvec3& to, Tone tone, const Value& text = {}) const;
  void markPolygon(Explanation& e, const std::vector<glm::dvec3>& corners, Tone tone) const;
  /// With its corners named.
  void markTriangle(Explanation& e, std::uint32_t triangle, Tone tone) const;

private:
  /// What is not behind the near plane of a perspective camera.
  std::vector<glm::dvec2> onGrid(const std::vector<glm::dvec3>& corners) const;
};

template <class Stage> ItemPtr stageOf(Stage stage) { return std::make_shared<const ItemOf<Stage>>(std::move(stage)); }

} // namespace pixelstep
