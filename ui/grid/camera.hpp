#pragma once

#include "core/export/drawing/view.hpp"
#include "ui/widgets/landmarks.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace pixelstep::ui {

inline glm::dvec2 toVec(ImVec2 point) { return {point.x, point.y}; }
inline ImVec2 toImVec(glm::dvec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

inline art::Box toBox(const Rect& rect) { return {toVec(rect.min), toVec(rect.max)}; }
inline Rect toRect(const art::Box& box) { return {toImVec(box.min), toImVec(box.max)}; }

/// An art::View in ImGui's terms, which the user can move.
struct Camera {
  Rect screen{};
  glm::dvec2 center{0};
  double zoom = 1; ///< screen pixels to one of the canvas
  bool yUp = true;

  static constexpr double leastZoom = 1.0 / 32;
  static constexpr double mostZoom = 400;

  static Camera of(const art::View& view) { return {toRect(view.screen), view.center, view.zoom, view.yUp}; }
  art::View view() const { return {toBox(screen), center, zoom, yUp}; }

  glm::dvec2 scale() const { return view().scale(); }
  glm::dvec2 toScreen(glm::dvec2 point) const { return view().toScreen(point); }
  glm::dvec2 toPlane(ImVec2 point) const { return view().toPlane(toVec(point)); }
  Pixel pixelAt(ImVec2 point) const { return view().pixelAt(toVec(point)); }
  Rect rectOf(const PixelBox& box) const { return toRect(view().boxOf(box)); }
  PixelBox visiblePart(const PixelBox& box) const { return view().visiblePart(box); }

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

  Camera ofSamples(Int samples) const { return of(view().ofSamples(samples)); }
  Camera shifted(double offset) const { return of(view().shifted(offset)); }
};

} // namespace pixelstep::ui
