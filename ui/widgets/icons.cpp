#include "ui/widgets/icons.hpp"

#include <algorithm>
#include <initializer_list>
#include <numbers>

namespace pixelstep::ui {
namespace {

/// Draws in a square from −1 to 1.
struct Pen {
  ImDrawList& list;
  ImVec2 center;
  float radius;
  ImU32 color;
  float facing = 1;

  ImVec2 at(ImVec2 point) const { return center + ImVec2(point.x * facing, point.y) * radius; }
  float thickness() const { return std::max(1.4F, radius / 4.5F); }

  void stroke(std::initializer_list<ImVec2> points, ImDrawFlags flags = 0) const {
    for (const ImVec2 point : points) list.PathLineTo(at(point));
    list.PathStroke(color, thickness(), flags);
  }
  void frame(ImVec2 min, ImVec2 max) const { list.AddRect(at(min), at(max), color, radius / 4, thickness()); }
  void bar(float left, float right) const {
    list.AddRectFilled(at({facing > 0 ? left : right, -0.9F}), at({facing > 0 ? right : left, 0.9F}), color,
                       radius / 8);
  }
  void triangle(float base, float tip, float height = 0.9F) const {
    list.AddTriangleFilled(at({base, -height * facing}), at({tip, 0}), at({base, height * facing}), color);
  }
};

} // namespace

void drawIcon(Icon icon, ImVec2 center, float radius, ImU32 color) {
  using enum Icon;
  const bool mirrored =
      icon == Back || icon == PreviousRow || icon == Start || icon == LeftPanel || icon == PreviousHit;
  const Pen pen{*ImGui::GetWindowDrawList(), center, radius, ImGui::GetColorU32(color), mirrored ? -1.0F : 1.0F};
  switch (icon) {
  case Play: pen.triangle(-0.65F, 1.15F, 1.05F); break;
  case Pause:
    pen.bar(-0.75F, -0.2F);
    pen.bar(0.2F, 0.75F);
    break;
  case Forward:
  case Back: pen.triangle(-0.6F, 0.8F); break;
  case NextRow:
  case PreviousRow:
    pen.triangle(-1, 0.1F, 0.8F);
    pen.triangle(0.05F, 1.15F, 0.8F);
    break;
  case End:
  case Start:
    pen.triangle(-0.85F, 0.55F);
    pen.bar(0.6F, 0.95F);
    break;
  case NextHit:
  case PreviousHit:
    pen.triangle(-1.25F, 0.1F);
    pen.list.AddCircleFilled(pen.at({0.8F, 0}), radius * 0.58F, pen.color);
    break;
  case Plot: pen.stroke({{-1.1F, 0.7F}, {-0.2F, -0.7F}, {-0.1F, 0.7F}, {0.8F, -0.7F}, {0.95F, 0.7F}}); break;
  case Up: pen.stroke({{-0.8F, 0.4F}, {0, -0.4F}, {0.8F, 0.4F}}); break;
  case Down: pen.stroke({{-0.8F, -0.4F}, {0, 0.4F}, {0.8F, -0.4F}}); break;
  case Right: pen.stroke({{-0.4F, -0.8F}, {0.4F, 0}, {-0.4F, 0.8F}}); break;
  case Cross:
    pen.stroke({{-0.7F, -0.7F}, {0.7F, 0.7F}});
    pen.stroke({{-0.7F, 0.7F}, {0.7F, -0.7F}});
    break;
  case Plus: pen.stroke({{0, -0.85F}, {0, 0.85F}}); [[fallthrough]];
  case Minus: pen.stroke({{-0.85F, 0}, {0.85F, 0}}); break;
  case Duplicate:
    pen.frame({-0.35F, -0.35F}, {1, 1});
    pen.stroke({{-0.9F, 0.4F}, {-0.9F, -0.9F}, {0.4F, -0.9F}});
    break;
  case Fit:
    for (const float x : {-1.0F, 1.0F})
      for (const float y : {-1.0F, 1.0F}) pen.stroke({{x, y * 0.35F}, {x, y}, {x * 0.35F, y}});
    break;
  case Follow:
    pen.list.AddCircle(center, radius, pen.color, 0, pen.thickness());
    pen.list.AddCircleFilled(center, radius * 0.38F, pen.color);
    break;
  case Theme:
    pen.list.AddCircle(center, radius * 1.1F, pen.color, 0, pen.thickness());
    pen.list.PathArcTo(center, radius * 1.1F, -std::numbers::pi_v<float> / 2, std::numbers::pi_v<float> / 2);
    pen.list.PathFillConvex(pen.color);
    break;
  case LeftPanel:
  case RightPanel:
    pen.list.AddRect(center - ImVec2(1.2F, 1) * radius, center + ImVec2(1.2F, 1) * radius, pen.color, radius / 4,
                     pen.thickness());
    pen.bar(0.35F, 1.1F);
    break;
  case Folder:
    pen.stroke({{-1, -0.8F}, {-0.3F, -0.8F}, {0, -0.45F}, {1, -0.45F}, {1, 0.8F}, {-1, 0.8F}}, ImDrawFlags_Closed);
    break;
  case File:
    pen.stroke({{-0.75F, -1}, {0.2F, -1}, {0.75F, -0.45F}, {0.75F, 1}, {-0.75F, 1}}, ImDrawFlags_Closed);
    break;
  }
}

} // namespace pixelstep::ui
