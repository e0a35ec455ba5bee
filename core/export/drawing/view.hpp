#pragma once

#include "core/raster/pixel.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace pixelstep::art {

using Vec = glm::dvec2;

/// On a screen or a page, where y grows downwards.
struct Box {
  Vec min{0};
  Vec max{0};

  Vec size() const { return max - min; }
  Vec center() const { return (min + max) / 2.0; }
  Box grown(double margin) const { return {min - margin, max + margin}; }
  bool contains(Vec point) const { return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y; }
  double overlapWith(const Box& other) const {
    const Vec shared = glm::max(glm::min(max, other.max) - glm::max(min, other.min), 0.0);
    return shared.x * shared.y;
  }
};

/// Which part of the plane a box shows. Pixel (x, y) is the unit square around (x, y).
struct View {
  Box screen{};
  Vec center{0};
  double zoom = 1; ///< screen pixels to one of the canvas
  bool yUp = true;

  Vec scale() const { return {zoom, yUp ? -zoom : zoom}; }
  /// In doubles: a point 1e9 away must be clipped before it becomes a float.
  Vec toScreen(Vec point) const { return screen.center() + (point - center) * scale(); }
  Vec toPlane(Vec point) const { return center + (point - screen.center()) / scale(); }

  Pixel pixelAt(Vec point) const {
    const Vec nearest = glm::floor(toPlane(point) + 0.5);
    return {static_cast<Int>(nearest.x), static_cast<Int>(nearest.y)};
  }

  /// Whole screen pixels, so that the grid's lines and the canvas's edges coincide.
  Box boxOf(const PixelBox& pixels) const {
    const auto corner = [&](Vec point) { return glm::round(glm::clamp(toScreen(point), -1e6, 1e6)); };
    const Vec a = corner(pixels.origin.toVec() - 0.5);
    const Vec b = corner(pixels.last().toVec() + 0.5);
    return {glm::min(a, b), glm::max(a, b)};
  }

  /// Those that are on the screen; no width or height if there are none.
  PixelBox visiblePart(const PixelBox& pixels) const {
    const Pixel a = pixelAt(screen.min);
    const Pixel b = pixelAt(screen.max);
    return pixels.cutTo({{a.x, std::min(a.y, b.y)}, b.x - a.x + 1, std::abs(b.y - a.y) + 1});
  }

  /// The same view of a buffer that has `samples` to a pixel each way.
  View ofSamples(Int samples) const {
    const auto factor = static_cast<double>(samples);
    return {screen, (center + 0.5) * factor - 0.5, zoom / factor, yUp};
  }

  /// The same view for geometry in which pixel (0, 0) is sampled at (offset, offset).
  View shifted(double offset) const { return {screen, center + offset, zoom, yUp}; }
};

} // namespace pixelstep::art
