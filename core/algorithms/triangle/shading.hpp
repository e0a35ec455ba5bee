#pragma once

#include "core/algorithms/triangle/coverage.hpp"
#include "core/engine/color_ramp.hpp"

#include <optional>

namespace pixelstep {

/// n·l once both are normalised, exact where it is a simple fraction. It is 0 if either has no length.
Number cosineBetween(const Triple& normal, const Triple& light);

/// Towards the viewer, if it has none.
Triple normalOf(const Vertex& vertex);

/// colour × max(0, n·l), snapped.
Triple litColor(const Triple& color, const Triple& normal, const Triple& light);

/// Blends the colours at a triangle's corners by barycentric weight.
class TriangleShading {
public:
  TriangleShading(const ExactCoverage& coverage, const std::array<Triple, 3>& colors, ColorRounding rounding);

  /// Set if the corners all have one colour.
  const std::optional<Color>& flat() const { return flat_; }
  Triple exactAt(Pixel pixel) const;
  /// The rounded colours from a covered pixel rightwards.
  ColorRamp rampFrom(Pixel pixel) const;

private:
  ColorRounding rounding_;
  std::optional<Color> flat_;
  Pixel origin_;
  std::array<LinearFunction<Number>, 3> channels_;
};

} // namespace pixelstep
