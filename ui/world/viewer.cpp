#include "ui/world/viewer.hpp"

#include "ui/look.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <cmath>

namespace pixelstep::ui {
namespace {

constexpr double leastW = 1e-6;

/// Keeps the part of a convex polygon, a segment or a point where dot(plane, corner) is at least `least`.
void cut(std::vector<glm::dvec4>& corners, glm::dvec4 plane, double least = 0) {
  const auto height = [&](glm::dvec4 corner) { return glm::dot(plane, corner) - least; };
  if (std::ranges::all_of(corners, [&](glm::dvec4 corner) { return height(corner) >= 0; })) return;
  std::vector<glm::dvec4> kept;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const glm::dvec4 next = corners[(i + 1) % corners.size()];
    const double here = height(corners[i]);
    const bool returns = corners.size() == 2 && i == 1;
    if (here >= 0) kept.push_back(corners[i]);
    if (here * height(next) < 0 && !returns) kept.push_back(glm::mix(corners[i], next, here / (here - height(next))));
  }
  corners = std::move(kept);
}

} // namespace

glm::dmat4 Orbit::matrix() const {
  const glm::dmat4 back = glm::translate(glm::dmat4(1), {0, 0, -distance});
  return glm::translate(glm::rotate(glm::rotate(back, pitch, {1, 0, 0}), -yaw, {0, 1, 0}), -center);
}

double Orbit::focalLength() const { return 1.8 * std::max({screen.size().x, screen.size().y, 1.0F}); }

glm::dvec3 Orbit::shiftFor(ImVec2 onScreen, double depth) const {
  return glm::dvec3(onScreen.x, -onScreen.y, 0) * glm::dmat3(matrix()) * (depth / focalLength());
}

void Orbit::turn(ImVec2 onScreen) {
  yaw -= onScreen.x / px(130);
  pitch = std::clamp(pitch + onScreen.y / px(130), -1.57, 1.57);
}

void Orbit::zoomBy(double factor) { distance = std::clamp(distance / factor, 1e-6, 1e12); }

void Orbit::fit(const Points3& points) {
  const glm::dmat3 rotation(matrix());
  glm::dvec3 low = rotation * points.front();
  glm::dvec3 high = low;
  for (const glm::dvec3& point : points) {
    low = glm::min(low, rotation * point);
    high = glm::max(high, rotation * point);
  }
  center = (low + high) / 2.0 * rotation;
  const glm::dvec2 slope = glm::max(toVec(screen.size() / 2 - px(40, 14)), 10.0) / focalLength();
  distance = 1e-3;
  for (const glm::dvec3& point : points) {
    const glm::dvec3 offset = rotation * (point - center);
    distance = std::max(distance, offset.z + std::max(std::abs(offset.x) / slope.x, std::abs(offset.y) / slope.y));
  }
}

glm::dmat4 Viewer::into(Space space, const World& world) {
  if (space == Space::World) return {1};
  return space == Space::View ? world.view : glm::scale(glm::dmat4(1), {1, 1, -1}) * world.projection * world.view;
}

Viewer::Viewer(const Orbit& orbit, Space space, const World& world)
    : screen_(orbit.screen), focalLength_(orbit.focalLength()), nearest_(orbit.distance / 100),
      toOnlooker_(orbit.matrix()), toSpace_(into(space, world)), divides_(space == Space::Device) {}

Viewer Viewer::direct() const {
  Viewer viewer = *this;
  viewer.toSpace_ = glm::dmat4(1);
  viewer.divides_ = false;
  return viewer;
}

const Points3& Viewer::seen(std::span<const glm::dvec3> points, bool confined) const {
  corners_.clear();
  for (const glm::dvec3& point : points) corners_.push_back(toSpace_ * glm::dvec4(point, 1));
  if (divides_) cut(corners_, {0, 0, 0, 1}, leastW);
  for (int side = 0; divides_ && confined && side < 6; ++side) {
    glm::dvec4 plane(0, 0, 0, 1);
    plane[side / 2] = side % 2 == 0 ? 1 : -1;
    cut(corners_, plane);
  }
  for (glm::dvec4& corner : corners_) corner = toOnlooker_ * (corner / corner.w);
  cut(corners_, {0, 0, -1, 0}, nearest_);
  // A little past the screen's edges, which keeps every coordinate small enough for a float.
  const glm::dvec2 slope = toVec(screen_.size() / 2 + px(20, 20)) / focalLength_;
  for (const double sign : {1.0, -1.0}) {
    cut(corners_, {sign, 0, -slope.x, 0});
    cut(corners_, {0, sign, -slope.y, 0});
  }
  seen_.assign(corners_.begin(), corners_.end());
  return seen_;
}

glm::dvec2 Viewer::toScreen(glm::dvec3 point) const {
  return toVec(screen_.center()) + glm::dvec2(point.x, -point.y) * (focalLength_ / -point.z);
}

std::optional<glm::dvec3> Viewer::place(glm::dvec3 point) const {
  const glm::dvec4 inSpace = toSpace_ * glm::dvec4(point, 1);
  if (inSpace.w < leastW) return std::nullopt;
  const glm::dvec3 ahead = toOnlooker_ * (inSpace / inSpace.w);
  if (-ahead.z < nearest_ || !screen_.contains(toImVec(toScreen(ahead)))) return std::nullopt;
  return glm::dvec3(toScreen(ahead), -ahead.z);
}

std::vector<glm::dvec2> Viewer::onScreen(std::span<const glm::dvec3> points) const {
  std::vector<glm::dvec2> result;
  for (const glm::dvec3& point : seen(points)) result.push_back(toScreen(point));
  return result;
}

void Viewer::line(glm::dvec3 a, glm::dvec3 b, const Pen& pen) const {
  stroke(onScreen(std::array{a, b}), false, screen_, pen);
}

void Viewer::arrow(glm::dvec3 from, glm::dvec3 to, const Pen& pen) const {
  const std::vector<glm::dvec2> ends = onScreen(std::array{from, to});
  stroke(ends, false, screen_, pen);
  if (ends.size() < 2 || !place(to) || glm::distance(ends[0], ends[1]) < px(6)) return;
  const ImVec2 along = toImVec(glm::normalize(ends[1] - ends[0])) * (px(2) + pen.thickness);
  const ImVec2 across(-along.y, along.x);
  const ImVec2 tip = toImVec(ends[1]) + along / 2;
  ImGui::GetWindowDrawList()->AddTriangleFilled(tip, tip - along * 2.5F + across, tip - along * 2.5F - across,
                                                pen.color);
}

void Viewer::polygon(std::span<const glm::dvec3> points, const Pen& pen, ImU32 fill) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (const glm::dvec2 corner : onScreen(points)) list.PathLineTo(toImVec(corner));
  list.PathFillConvex(fill);
  list.Flags = flags;
  for (std::size_t i = 0; i < points.size(); ++i) line(points[i], points[(i + 1) % points.size()], pen);
}

} // namespace pixelstep::ui
