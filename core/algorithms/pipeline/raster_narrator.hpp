#pragma once

#include "core/algorithms/pipeline/raster_listing.hpp"
#include "core/trace/explanation.hpp"

#include <functional>

namespace pixelstep {

/// What the rasterizer found at one pixel.
struct Fragment {
  Pixel pixel;
  Weights weights;
  std::uint32_t oldDepth;
};

/// Explains one of the mesh's triangles. It is made only for a step or a row that somebody looks at.
class RasterNarrator {
public:
  /// Reads the depth plane as it is now.
  using DepthAt = std::function<Color(Pixel)>;

  RasterNarrator(const RasterSettings& settings, std::size_t index, DepthAt depthAt, bool keepsFarther);

  /// To be asked for before the triangle is drawn.
  Row row() const;
  void setUp(Explanation& e) const;
  /// For Gouraud shading, one of the face's corners; for flat shading, its centre.
  void light(Explanation& e, std::size_t index) const;
  void fragment(Explanation& e, const Fragment& fragment) const;

private:
  struct Tally {
    Int covered = 0;
    Int hidden = 0;
  };

  const ScreenVertex& vertex(std::size_t corner) const { return settings_->vertexOf(*triangle_, corner); }
  const WorldObject& object() const { return settings_->world->objects[triangle_->object]; }
  Point corner(std::size_t index) const;
  /// Which piece of its face the triangle is, from 1, and how many there are.
  std::pair<std::size_t, std::size_t> piece() const;
  Value name() const;
  /// Calls `visit(y, run, weights)` for each run of covered pixels in these rows.
  void forEachRun(Int firstY, Int lastY, const auto& visit) const;
  Tally tally() const;

  void markTriangle(Explanation& e, bool colored) const;
  void markHidden(Explanation& e, Pixel current) const;
  void showLighting(Explanation& e, const SurfacePoint& point) const;
  void shade(Explanation& e, const Fragment& fragment, const Value& depthTest) const;
  /// Says whether the fragment is hidden.
  bool testDepth(Explanation& e, const Fragment& fragment, const std::array<Number, 3>& weights) const;

  const RasterSettings* settings_;
  const ScreenTriangle* triangle_;
  DepthAt depthAt_;
  bool keepsFarther_;
  RasterCode code_;
  ScaledCorners<Number> corners_;
  ExactCoverage coverage_;
  TriangleDepth depth_;
  TriangleShader shader_;
};

} // namespace pixelstep
