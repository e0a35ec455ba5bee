#pragma once

// From a screen triangle to the depth and colour of each pixel that it covers.

#include "core/algorithms/lanes/kernels.hpp"
#include "core/algorithms/pipeline/lighting.hpp"
#include "core/algorithms/pipeline/screen_mesh.hpp"
#include "core/algorithms/triangle/coverage.hpp"
#include "core/raster/canvas.hpp"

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
  const Kernels* kernels = &availableKernels().front();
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
template <class Real> struct WeightsOf {
  Real beta;
  Real gamma;
};

using Weights = WeightsOf<double>;

/// The weights along a run of covered pixels. Each row starts afresh from the exact edge functions.
struct WeightsAlong {
  /// Call `startAt` before asking for any.
  template <class T>
  explicit WeightsAlong(const Coverage<T>& coverage)
      : share(1 / real(coverage.twiceArea())),
        perX{real(coverage.edgeFunction(1).perX) * share, real(coverage.edgeFunction(2).perX) * share} {}

  template <class T> WeightsAlong& startAt(const Coverage<T>& coverage, Pixel first) {
    firstX = first.x;
    atFirst = {real(coverage.edgeValue(1, first)) * share, real(coverage.edgeValue(2, first)) * share};
    return *this;
  }

  template <class Real> WeightsOf<Real> after(const Real& pixels) const {
    return {atFirst.beta + perX.beta * pixels, atFirst.gamma + perX.gamma * pixels};
  }
  Weights at(Int x) const { return after(static_cast<double>(x - firstX)); }

  double share;
  Weights perX;
  Int firstX = 0;
  Weights atFirst{};

private:
  static double real(Int value) { return static_cast<double>(value); }
  static double real(const Number& value) { return value.toDouble(); }
};

/// A value given at three corners. Held as differences, one that is the same at all three comes out unchanged.
struct Blend {
  Blend() = default;
  Blend(double a, double b, double c) : atA(a), towardsB(b - a), towardsC(c - a) {}

  template <class Real> Real at(const WeightsOf<Real>& weights) const {
    return atA + towardsB * weights.beta + towardsC * weights.gamma;
  }

  double atA = 0;
  double towardsB = 0;
  double towardsC = 0;
};

struct VectorBlend {
  VectorBlend() = default;
  VectorBlend(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c)
      : x(a.x, b.x, c.x), y(a.y, b.y, c.y), z(a.z, b.z, c.z) {}

  template <class Real> Vec3<Real> at(const WeightsOf<Real>& weights) const {
    return {x.at(weights), y.at(weights), z.at(weights)};
  }

  Blend x;
  Blend y;
  Blend z;
};

/// No depth in a block of `mostLanes` pixels of a run is less than `nearest`, which each block adds `perBlock` to.
struct DepthBound {
  double nearest = 0;
  double perBlock = 0;
};

/// A triangle's depths, which are linear on the screen, as the depth plane holds them.
class TriangleDepth {
public:
  TriangleDepth(const RasterSettings& settings, const ScreenTriangle& triangle);

  /// Yet to be held in range, and rounded down.
  template <class Real> Real levelAt(const WeightsOf<Real>& weights) const { return biased_.at(weights); }
  template <class Real> static Real inRange(const Real& level) { return reals::clamped(level, 0, farDepth.rgb); }
  std::uint32_t at(Weights weights) const { return static_cast<std::uint32_t>(inRange(levelAt(weights))); }

  DepthBound boundFrom(const WeightsAlong& weights, Int x) const {
    const double perBlock = mostLanes * (biased_.towardsB * weights.perX.beta + biased_.towardsC * weights.perX.gamma);
    const double roundingError =
        1e-9 * (std::abs(biased_.atA) + std::abs(biased_.towardsB) + std::abs(biased_.towardsC));
    return {levelAt(weights.at(x)) + std::min(perBlock, 0.0) - roundingError, perBlock};
  }

private:
  Blend biased_;
};

/// The depth test, for a depth that may be yet to be rounded down. It can be made the wrong way round, as a mistake.
template <class Real> auto wins(const Real& depth, const Real& stored, bool keepsFarther) {
  if (keepsFarther) [[unlikely]]
    return depth >= stored + 1.0 || (depth < stored && stored >= double{farDepth.rgb});
  return depth < stored;
}

/// What has to be done for each pixel's colour.
enum class Coloring : std::uint8_t { Flat, Blended, Lit };

/// A triangle's colours. Channels run from 0 to 255.
class TriangleShader {
public:
  TriangleShader(const RasterSettings& settings, const ScreenTriangle& triangle);

  Coloring coloring() const { return coloring_; }
  /// That of every pixel, if the colouring is flat.
  Color flatColor() const { return flatColor_; }
  /// Lit already, except for Phong shading.
  const VectorBlend& colors() const { return colors_; }

  /// From weights on the screen to those on the surface, if the pass corrects for perspective.
  template <class Real> WeightsOf<Real> onSurface(const WeightsOf<Real>& weights) const {
    if (!corrects_) return weights;
    const Real b = weights.beta * inverseW_.y;
    const Real c = weights.gamma * inverseW_.z;
    const Real share = 1.0 / ((1.0 - weights.beta - weights.gamma) * inverseW_.x + b + c);
    return {b * share, c * share};
  }
  /// For Phong shading.
  template <class Real> SurfaceOf<Vec3<Real>> pointAt(const WeightsOf<Real>& surface) const {
    return {positions_.at(surface), normals_.at(surface), colors_.at(surface) * Real(1.0 / 255)};
  }

  template <class Real> Vec3<Real> blendedAt(const WeightsOf<Real>& screen) const {
    return colors_.at(onSurface(screen));
  }
  template <class Real> Vec3<Real> litAt(const WeightsOf<Real>& screen) const {
    return Lighting<Real>(*world_, *material_, pointAt(onSurface(screen))).color() * Real(255.0);
  }

  /// A colour's channels, yet to be rounded down.
  template <class Real> Vec3<Real> levelsOf(const Vec3<Real>& color) const {
    return color.each([&](const Real& channel) { return reals::clamped(channel + bias_, 0, 255); });
  }
  Color rounded(const Vec3<double>& color) const {
    const auto [red, green, blue] = levelsOf(color);
    return Color::fromChannels(static_cast<Int>(red), static_cast<Int>(green), static_cast<Int>(blue));
  }

private:
  const World* world_;
  const Material* material_;
  bool corrects_;
  Coloring coloring_ = Coloring::Lit;
  Color flatColor_;
  double bias_;
  glm::dvec3 inverseW_;
  VectorBlend colors_;
  VectorBlend positions_;
  VectorBlend normals_;
};

/// All that it takes to draw a run of a triangle's pixels.
struct FragmentRun {
  FragmentRun(const RasterSettings& settings, const ScreenTriangle& triangle, const WeightsAlong& along, bool farther)
      : shader(settings, triangle), depth(settings, triangle), weights(along), keepsFarther(farther) {}

  TriangleShader shader;
  TriangleDepth depth;
  WeightsAlong weights;
  bool keepsFarther;
};

} // namespace pixelstep
