#pragma once

#include "core/raster/pixel.hpp"
#include "ui/widgets/landmarks.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace pixelstep::ui {

inline glm::dvec2 toVec(ImVec2 point) { return {point.x, point.y}; }
inline ImVec2 toImVec(glm::dvec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

/// Which part of the plane a rectangle of the screen shows. Pixel (x, y) is the unit square around (x, y).
struct Camera {
  Rect screen{};
  glm::dvec2 center{0};
  double zoom = 1; ///< screen pixels to one of the canvas
  bool yUp = true;

  static constexpr double leastZoom = 1.0 / 32;
  static constexpr double mostZoom = 400;

  glm::dvec2 scale() const { return {zoom, yUp ? -zoom : zoom}; }
  /// In doubles: a point 1e9 away must be clipped before it becomes a float.
  glm::dvec2 toScreen(glm::dvec2 point) const { return toVec(screen.center()) + (point - center) * scale(); }
  glm::dvec2 toPlane(ImVec2 point) const { return center + toVec(point - screen.center()) / scale(); }

  Pixel pixelAt(ImVec2 point) const {
    const glm::dvec2 nearest = glm::floor(toPlane(point) + 0.5);
    return {static_cast<Int>(nearest.x), static_cast<Int>(nearest.y)};
  }

  /// Whole screen pixels, so that the grid's lines and the canvas's edges coincide.
  Rect rectOf(const PixelBox& box) const {
    const auto corner = [&](glm::dvec2 point) { return glm::round(glm::clamp(toScreen(point), -1e6, 1e6)); };
    const glm::dvec2 a = corner(box.origin.toVec() - 0.5);
    const glm::dvec2 b = corner(box.last().toVec() + 0.5);
    return {toImVec(glm::min(a, b)), toImVec(glm::max(a, b))};
  }

  /// The pixels of `box` that are on the screen; no width or height if there are none.
  PixelBox visiblePart(const PixelBox& box) const {
    const Pixel a = pixelAt(screen.min);
    const Pixel b = pixelAt(screen.max);
    const Pixel low{std::max(box.origin.x, a.x), std::max(box.origin.y, std::min(a.y, b.y))};
    const Pixel high{std::min(box.last().x, b.x), std::min(box.last().y, std::max(a.y, b.y))};
    return low.x > high.x || low.y > high.y ? PixelBox{} : PixelBox{low, high.x - low.x + 1, high.y - low.y + 1};
  }

  void fit(const PixelBox& box, float margin) {
    const glm::dvec2 room = toVec(screen.grown(-margin).size()) / Pixel{box.width, box.height}.toVec();
    zoom = std::clamp(std::min(room.x, room.y), leastZoom, mostZoom);
    if (zoom > 8) zoom = std::floor(zoom); // cells of equal size
    center = (box.origin.toVec() + box.last().toVec()) / 2.0;
  }

  /// Keeps the point under `anchor` where it is.
  void zoomBy(double factor, ImVec2 anchor) {
    const glm::dvec2 before = toPlane(anchor);
    zoom = std::clamp(zoom * factor, leastZoom, mostZoom);
    center += before - toPlane(anchor);
  }

  /// The same view of a buffer that has `samples` to a pixel each way.
  Camera ofSamples(Int samples) const {
    const auto factor = static_cast<double>(samples);
    return {screen, (center + 0.5) * factor - 0.5, zoom / factor, yUp};
  }

  /// The same view for geometry in which pixel (0, 0) is sampled at (offset, offset).
  Camera shifted(double offset) const { return {screen, center + offset, zoom, yUp}; }
};

} // namespace pixelstep::ui
