#include "ui/world/scenery.hpp"

#include "ui/grid/figure_painter.hpp"

#include <glm/matrix.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace pixelstep::ui {
namespace {

constexpr ImU32 gold = toScreen({0xE0A800});
constexpr std::array<glm::dvec2, 4> square{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

Pen thin(ImU32 color, float thickness = 1, bool dashed = false) {
  return {color, thickness * px(100) / 100, dashed, false};
}

void name(const Viewer& viewer, glm::dvec3 point, std::string text, ImU32 color, Labels& labels) {
  if (const auto at = viewer.place(point)) labels.add(Labels::Kind::Beside, *at, std::move(text), color);
}

void dot(const Viewer& viewer, glm::dvec3 point, ImU32 color) {
  if (const auto at = viewer.place(point)) {
    ImGui::GetWindowDrawList()->AddCircleFilled(toImVec(*at), px(6), palette().paper);
    ImGui::GetWindowDrawList()->AddCircleFilled(toImVec(*at), px(4), color);
  }
}

void drawSun(ImVec2 at, glm::dvec3 light) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const glm::vec3 color(light / std::max({light.r, light.g, light.b, 1e-9}));
  list.AddCircleFilled(at, px(5), ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, 1}));
  list.AddCircle(at, px(5), gold, 0, px(2));
  for (int ray = 0; ray < 8; ++ray) {
    const double angle = ray * std::numbers::pi / 4;
    const ImVec2 direction = toImVec({std::cos(angle), std::sin(angle)});
    list.AddLine(at + direction * px(8), at + direction * px(12), gold, px(2));
  }
}

} // namespace

Points3 frustumOf(const World& world) {
  const glm::dmat4 back = glm::inverse(world.projection * world.view);
  Points3 corners;
  for (const double z : {-1, 1}) {
    for (const glm::dvec2 corner : square) {
      const glm::dvec4 point = back * glm::dvec4(corner, z, 1);
      corners.emplace_back(point / point.w);
    }
  }
  return corners;
}

void drawGround(const Viewer& viewer, Space space, glm::dvec3 middle, double reach, Labels& labels) {
  const Viewer direct = viewer.direct();
  const Palette& p = palette();
  if (space != Space::Device) {
    const double spacing = std::pow(10, std::floor(std::log10(reach / 1.5)));
    const int count = static_cast<int>(std::ceil(reach / spacing));
    const glm::dvec3 center = glm::round(middle / spacing) * glm::dvec3(spacing, 0, spacing);
    const auto at = [&](int x, int z) { return center + glm::dvec3(x, 0, z) * spacing; };
    for (int i = -count; i <= count; ++i) {
      direct.line(at(-count, i), at(count, i), thin(p.border));
      direct.line(at(i, -count), at(i, count), thin(p.border));
    }
  }
  const std::array colors{p.danger, p.result, p.primary};
  for (int axis = 0; axis < 3; ++axis) {
    glm::dvec3 tip(0);
    tip[axis] = space == Space::Device ? (axis == 2 ? -1.4 : 1.4) : reach * (axis == 1 ? 0.3 : 0.45);
    const ImU32 color = colors.at(static_cast<std::size_t>(axis));
    direct.arrow({0, 0, 0}, tip, thin(mixed(color, p.paper, 0.3F), 1.4F));
    name(direct, tip, std::string(1, "xyz"[axis]), color, labels);
  }
}

void drawLights(const Viewer& viewer, const World& world, double reach, Labels& labels) {
  if (world.shading == Shading::None) return;
  for (const Light& light : world.lights) {
    if (light.kind == Light::Kind::Ambient) continue;
    // One that is infinitely far is drawn near the target, with the way that it shines.
    const bool isFar = light.kind == Light::Kind::Directional;
    const glm::dvec3 place = isFar ? world.target + light.vector * reach * 0.5 : light.vector;
    if (isFar) viewer.arrow(place, glm::mix(place, world.target, 0.4), thin(gold, 1.6F));
    if (const auto at = viewer.place(place)) {
      drawSun(toImVec(*at), light.color);
      labels.avoid(Rect{toImVec(*at), toImVec(*at)}.grown(px(12)));
    }
  }
}

void drawCamera(const Viewer& viewer, Space space, const World& world, double reach, Labels& labels) {
  const Palette& p = palette();
  if (world.hasProjection) {
    const Points3 corners = frustumOf(world);
    const std::span<const glm::dvec3> all(corners);
    viewer.polygon(all.last(4), thin(faded(p.window, 0.6F), 1.2F), 0);
    viewer.polygon(all.first(4), thin(p.window, 1.6F), faded(p.window, space == Space::Device ? 0.05F : 0.14F));
    for (std::size_t i = 0; i < 4; ++i) {
      viewer.line(corners[i], corners[i + 4], thin(faded(p.window, 0.6F), 1.2F));
      if (world.perspective && space != Space::Device) viewer.line(world.eye, corners[i], thin(p.faint));
    }
    name(viewer, corners[0], space == Space::Device ? "near, z = −1" : "near", p.window, labels);
    name(viewer, corners[6], space == Space::Device ? "far, z = 1" : "far", p.window, labels);
  }
  if (space == Space::Device) return;

  viewer.line(world.eye, world.target, thin(p.muted, 1, true));
  const glm::dmat4 toWorld = glm::inverse(world.view);
  const auto onBody = [&](glm::dvec2 corner, double z) {
    return glm::dvec3(toWorld * glm::dvec4(glm::dvec3(corner, z) * reach * 0.035, 1));
  };
  // A lens that opens towards the target, and a box behind it.
  for (std::size_t i = 0; i < 4; ++i) {
    const glm::dvec2 a = square.at(i);
    const glm::dvec2 b = square.at((i + 1) % 4);
    viewer.polygon(std::array{onBody(a, 0.9), onBody(b, 0.9), onBody(b, 3.6), onBody(a, 3.6)}, thin(p.muted),
                   faded(p.muted, 0.16F));
    viewer.polygon(std::array{onBody(a * 0.4, 0.9), onBody(b * 0.4, 0.9), onBody(b * 0.7, 0), onBody(a * 0.7, 0)},
                   thin(p.muted), faded(p.muted, 0.16F));
  }
  if (space == Space::View) name(viewer, world.eye, "Eye", p.ink, labels);
}

void drawMarks(const Viewer& viewer, const std::vector<WorldMark>& marks, Notation notation, Labels& labels) {
  for (const WorldMark& mark : marks) {
    if (mark.points.empty()) continue;
    const Pen pen = penOf(mark.tone);
    glm::dvec3 namedAt = mark.points.back();
    switch (mark.kind) {
    case WorldMark::Kind::Dot:
      for (const glm::dvec3& point : mark.points) dot(viewer, point, pen.color);
      break;
    case WorldMark::Kind::Polygon:
      viewer.polygon(mark.points, pen, pen.dashed ? 0 : faded(pen.color, 0.3F));
      namedAt =
          std::reduce(mark.points.begin(), mark.points.end(), glm::dvec3(0)) / static_cast<double>(mark.points.size());
      break;
    case WorldMark::Kind::Arrow: viewer.arrow(mark.points.front(), mark.points.back(), pen); break;
    }
    if (const auto at = viewer.place(namedAt)) landmark("mark in the world", {toImVec(*at), toImVec(*at)});
    if (!mark.text.empty()) name(viewer, namedAt, mark.text.text(notation), textColorOf(mark.tone), labels);
  }
}

} // namespace pixelstep::ui
