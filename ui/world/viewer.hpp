#pragma once

#include "core/engine/world.hpp"
#include "ui/grid/strokes.hpp"

#include <span>
#include <vector>

namespace pixelstep::ui {

enum class Space : std::uint8_t { World, View, Device };

using Points3 = std::vector<glm::dvec3>;

/// The onlooker's own camera, which circles a point. It is not the camera of the scene.
struct Orbit {
  Rect screen{};
  glm::dvec3 center{0};
  double yaw = 1;
  double pitch = 0.4;
  double distance = 10;

  /// Into a space where the onlooker is at the origin, and looks along −z.
  glm::dmat4 matrix() const;
  /// In screen pixels.
  double focalLength() const;
  /// How far a point at this depth must go to move so far on the screen.
  glm::dvec3 shiftFor(ImVec2 onScreen, double depth) const;

  void turn(ImVec2 onScreen);
  void zoomBy(double factor);
  /// Keeps the direction.
  void fit(const Points3& points);
};

/// Takes points of the world to the screen, by way of the space on show.
class Viewer {
public:
  /// From the world to the space as it is drawn, before any divide. Device space is left-handed, so its z is negated.
  static glm::dmat4 into(Space space, const World& world);

  Viewer(const Orbit& orbit, Space space, const World& world);
  /// For points that are in the space on show already.
  Viewer direct() const;

  const Rect& screen() const { return screen_; }

  /// A polygon or a segment as the onlooker has it, without what is behind the onlooker or has no place in the space.
  /// `confined` keeps only what is inside the cube, in device space. The result lasts until the next call.
  const Points3& seen(std::span<const glm::dvec3> points, bool confined = false) const;
  /// For a point that `seen` gave.
  glm::dvec2 toScreen(glm::dvec3 point) const;
  /// On the screen, with its depth as z.
  std::optional<glm::dvec3> place(glm::dvec3 point) const;

  void line(glm::dvec3 a, glm::dvec3 b, const Pen& pen) const;
  void arrow(glm::dvec3 from, glm::dvec3 to, const Pen& pen) const;
  void polygon(std::span<const glm::dvec3> points, const Pen& pen, ImU32 fill) const;

private:
  std::vector<glm::dvec2> onScreen(std::span<const glm::dvec3> points) const;

  Rect screen_;
  double focalLength_;
  double nearest_;
  glm::dmat4 toOnlooker_;
  glm::dmat4 toSpace_;
  bool divides_;
  // Kept, so that a mesh's faces need no memory of their own.
  mutable std::vector<glm::dvec4> corners_;
  mutable Points3 seen_;
};

} // namespace pixelstep::ui
