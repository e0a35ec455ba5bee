#pragma once

// From a screen triangle to the depth and colour of each pixel that it covers.

#include "core/algorithms/pipeline/lighting.hpp"
#include "core/algorithms/pipeline/screen_mesh.hpp"
#include "core/algorithms/triangle/coverage.hpp"
#include "core/raster/color.hpp"

#include <optional>

namespace pixelstep {

/// Positions on the screen are snapped to this many parts of a pixel.
inline constexpr Int screenGrid = 65536;
/// The depth plane holds a depth times this, so its last value stands for 1.
inline constexpr double depthScale = 4294967296.0;

inline Shading shadingOf(const World& world, const Conventions& conventions) {
  return conventions.lighting == Switch::On ? world.shading : Shading::None;
}

/// What is the same for all the triangles of a pass.
struct RasterSettings {
  RasterSettings(const World& scene, const ScreenMesh& triangles, const Conventions& conventions,
                 const Magnifier& magnifier, const PixelBox& canvas);

  const World* world;
  const ScreenMesh* mesh;
  Shading shading;
  bool testsDepth;
  bool corrects; ///< for perspective
  ColorRounding rounding;
  Number sampleOffset;
  PixelBox scissor;
  Int factor;
  Int shift; ///< after `factor`, in parts of a pixel; it puts each pixel's sample at its own coordinates

  ScaledCorners<Int> cornersOf(const ScreenTriangle& triangle) const;
  const ScreenVertex& vertexOf(const ScreenTriangle& triangle, std::size_t corner) const {
    return mesh->vertices[triangle.corners[corner]];
  }
};

/// The same corners in pixels. Those that snapping has probably moved are marked inexact.
ScaledCorners<Number> inPixels(const ScaledCorners<Int>& corners);

/// Gives `visit` the triangle's coverage, in Ints unless it reaches far off the canvas.
auto withCoverage(const RasterSettings& settings, const ScreenTriangle& triangle, const auto& visit) {
  const ScaledCorners<Int> corners = settings.cornersOf(triangle);
  if (fitsInts(corners)) return visit(Coverage<Int>(corners, settings.scissor));
  return visit(ExactCoverage(inPixels(corners), settings.scissor));
}

/// The barycentric weights β and γ of the second and third corners. α is the rest.
using Weights = glm::dvec2;

/// The weights along a run of covered pixels. Each row starts afresh from the exact edge functions.
struct WeightsAlong {
  template <class T> WeightsAlong(const Coverage<T>& coverage, Pixel first) : firstX(first.x) {
    const double share = 1 / real(coverage.twiceArea());
    atFirst = Weights(real(coverage.edgeValue(1, first)), real(coverage.edgeValue(2, first))) * share;
    perX = Weights(real(coverage.edgeFunction(1).perX), real(coverage.edgeFunction(2).perX)) * share;
  }

  Weights at(Int x) const { return atFirst + perX * static_cast<double>(x - firstX); }

  Int firstX;
  Weights atFirst{};
  Weights perX{};

private:
  static double real(Int value) { return static_cast<double>(value); }
  static double real(const Number& value) { return value.toDouble(); }
};

/// A value given at three corners. Held as differences, one that is the same at all three comes out unchanged.
template <class T> struct Blend {
  Blend() = default;
  Blend(const T& a, const T& b, const T& c) : atA(a), towardsB(b - a), towardsC(c - a) {}

  T at(Weights weights) const { return atA + towardsB * weights.x + towardsC * weights.y; }

  T atA{};
  T towardsB{};
  T towardsC{};
};

/// A triangle's depths, which are linear on the screen, as the depth plane holds them.
class TriangleDepth {
public:
  TriangleDepth(const RasterSettings& settings, const ScreenTriangle& triangle);

  std::uint32_t at(Weights weights) const {
    const auto whole = static_cast<Int>(biased_.at(weights));
    return static_cast<std::uint32_t>(std::clamp<Int>(whole, 0, farDepth.rgb));
  }

private:
  Blend<double> biased_;
};

/// The depth test. It can be made the wrong way round, as a mistake.
inline bool wins(std::uint32_t depth, std::uint32_t stored, bool keepsFarther) {
  return keepsFarther && stored != farDepth.rgb ? depth > stored : depth < stored;
}

/// A triangle's colours. Channels run from 0 to 255.
class TriangleShader {
public:
  TriangleShader(const RasterSettings& settings, const ScreenTriangle& triangle);

  /// Set if every pixel has this colour.
  const std::optional<Color>& flat() const { return flat_; }
  /// Lit already, except for Phong shading.
  const Blend<glm::dvec3>& colors() const { return colors_; }

  /// From weights on the screen to those on the surface, if the pass corrects for perspective.
  Weights onSurface(Weights weights) const {
    if (!corrects_) return weights;
    const Weights divided = weights * inverseWOfBC_;
    return divided * (1 / ((1 - weights.x - weights.y) * inverseWOfA_ + divided.x + divided.y));
  }
  /// For Phong shading.
  SurfacePoint pointAt(Weights surface) const {
    return {positions_.at(surface), normals_.at(surface), colors_.at(surface) * (1.0 / 255)};
  }

  glm::dvec3 blendedAt(Weights screen) const { return colors_.at(onSurface(screen)); }
  glm::dvec3 litAt(Weights screen) const;

  Color rounded(const glm::dvec3& color) const {
    const auto channel = [&](double value) { return static_cast<Int>(std::min(std::max(0.0, value + bias_), 255.0)); };
    return Color::fromChannels(channel(color.r), channel(color.g), channel(color.b));
  }

private:
  const World* world_;
  const Material* material_;
  bool corrects_;
  double bias_;
  double inverseWOfA_;
  glm::dvec2 inverseWOfBC_;
  std::optional<Color> flat_;
  Blend<glm::dvec3> colors_;
  Blend<glm::dvec3> positions_;
  Blend<glm::dvec3> normals_;
};

} // namespace pixelstep
