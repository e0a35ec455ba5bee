#include "core/algorithms/pipeline/fragments.hpp"

#include <cmath>

namespace pixelstep {
namespace {

/// Lifts a colour that floating point has left just under a whole or a half back over it.
constexpr double roundingSlack = 1e-8;

Int snappedToGrid(double coordinate) {
  // Far past any coordinate that a scene may have, yet safe to magnify.
  constexpr double farthestPart = 0x1p52;
  const double parts = std::floor(coordinate * screenGrid + 0.5);
  return static_cast<Int>(parts < farthestPart ? std::max(parts, -farthestPart) : farthestPart);
}

/// The corners' colours from 0 to 1, lit unless that is left to each pixel.
std::array<glm::dvec3, 3> cornerColors(const RasterSettings& settings, const ScreenTriangle& triangle) {
  const auto vertex = [&](std::size_t i) -> const ScreenVertex& { return settings.vertexOf(triangle, i); };
  if (settings.shading == Shading::None || settings.shading == Shading::Phong)
    return {vertex(0).color, vertex(1).color, vertex(2).color};

  // The whole face is lit, so that clipping does not change the colours of what is left.
  const WorldObject& object = settings.world->objects[triangle.object];
  const WorldFace face(object, triangle.face);
  const auto lit = [&](const SurfacePoint& point) { return colorUnderLights(*settings.world, object.material, point); };
  if (settings.shading == Shading::Flat) {
    const glm::dvec3 color = lit(face.center);
    return {color, color, color};
  }
  const std::array colors{lit(face.corners[0]), lit(face.corners[1]), lit(face.corners[2])};
  const auto carried = [&](std::size_t i) -> glm::dvec3 {
    if (vertex(i).position == face.corners[i].position) return colors[i];
    const glm::dvec3 weights = face.weightsAt(vertex(i).position);
    return VectorBlend(colors[0], colors[1], colors[2]).at(Weights{weights.y, weights.z});
  };
  return {carried(0), carried(1), carried(2)};
}

} // namespace

RasterSettings::RasterSettings(const World& scene, const ScreenMesh& triangles, const Conventions& conventions,
                               const Magnifier& magnifier, const PixelBox& canvas)
    : world(&scene), mesh(&triangles), shading(shadingOf(scene, conventions)),
      testsDepth(scene.visibility == Visibility::ZBuffer), corrects(scene.perspective && scene.perspectiveCorrect),
      rounding(conventions.colorRounding), sampleOffset(conventions.sampleOffset()),
      scissor(scene.viewport.scaled(magnifier.factor).cutTo(canvas)), factor(magnifier.factor),
      // The viewport is simply scaled, so that it still covers every sample of its pixels.
      shift((-sampleOffset * screenGrid).floor()) {}

ScaledCorners<Int> RasterSettings::cornersOf(const ScreenTriangle& triangle) const {
  ScaledCorners<Int> corners{{}, {}, screenGrid};
  for (std::size_t i = 0; i < 3; ++i) {
    corners.x[i] = snappedToGrid(vertexOf(triangle, i).at.x) * factor + shift;
    corners.y[i] = snappedToGrid(vertexOf(triangle, i).at.y) * factor + shift;
  }
  return corners;
}

ScaledCorners<Number> inPixels(const ScaledCorners<Int>& corners) {
  const auto divided = [&](Int parts) {
    const Number value = Number::fraction(parts, corners.unit);
    return parts % (corners.unit / 16) == 0 ? value : value.markedInexact();
  };
  const auto all = [&](const std::array<Int, 3>& v) { return std::array{divided(v[0]), divided(v[1]), divided(v[2])}; };
  return {all(corners.x), all(corners.y)};
}

TriangleDepth::TriangleDepth(const RasterSettings& settings, const ScreenTriangle& triangle) {
  const auto scaled = [&](std::size_t i) { return settings.vertexOf(triangle, i).depth * depthScale; };
  biased_ = {scaled(0), scaled(1), scaled(2)};
  biased_.atA += 0.5;
}

TriangleShader::TriangleShader(const RasterSettings& settings, const ScreenTriangle& triangle)
    : world_(settings.world), material_(&world_->objects[triangle.object].material), corrects_(settings.corrects),
      bias_((settings.rounding == ColorRounding::Nearest ? 0.5 : 0) + roundingSlack),
      inverseW_(settings.vertexOf(triangle, 0).inverseW, settings.vertexOf(triangle, 1).inverseW,
                settings.vertexOf(triangle, 2).inverseW) {
  const auto [a, b, c] = cornerColors(settings, triangle);
  colors_ = {a * 255.0, b * 255.0, c * 255.0};
  if (settings.shading != Shading::Phong) {
    coloring_ = a == b && a == c ? Coloring::Flat : Coloring::Blended;
    if (coloring_ == Coloring::Flat) flatColor_ = rounded(a * 255.0);
    return;
  }
  const auto blendOf = [&](glm::dvec3 ScreenVertex::* part) {
    return VectorBlend(settings.vertexOf(triangle, 0).*part, settings.vertexOf(triangle, 1).*part,
                       settings.vertexOf(triangle, 2).*part);
  };
  positions_ = blendOf(&ScreenVertex::position);
  normals_ = blendOf(&ScreenVertex::normal);
}

} // namespace pixelstep
