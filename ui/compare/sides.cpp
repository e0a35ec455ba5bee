#include "ui/compare/sides.hpp"

#include "ui/widgets/text.hpp"

namespace pixelstep::ui {

std::size_t Sides::shownStage(std::size_t side) const {
  const std::size_t own = session.editor.shownStage();
  if (side == 0) return own;
  const Contrast* contrast = comparer.contrast();
  if (contrast == nullptr || own == stepper(0).stage()) return stepper(1).stage();
  return contrast->lockstep.partnerOf(own).value_or(stepper(1).stage());
}

void Sides::setRival(const Rival& rival) const {
  session.editor.edit([&](Document& document) { document.rival = rival; });
}

ImU32 colorOfSide(std::size_t side) { return side == 0 ? palette().primary : palette().result; }

float drawSideTag(std::size_t side, ImVec2 at) {
  const Rect box{at - px(0, 10), at + px(20, 10)};
  ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, colorOfSide(side), px(5));
  drawText(box.center(), side == 0 ? "A" : "B", palette().paper, {Face::Bold, 14}, {0.5F, 0.5F});
  return box.max.x + px(8);
}

void drawSideName(const Sides& sides, std::size_t side, ImVec2 at, float right, TextStyle style) {
  at.x = drawSideTag(side, at);
  drawText(at, shortened(sides.names.at(side), right - at.x, style), palette().ink, style, {0, 0.5F});
}

void drawUnequal(ImVec2 center, float radius) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(center, radius, palette().danger);
  const auto line = [&](ImVec2 from, ImVec2 to) {
    list.PathLineTo(center + from * radius);
    list.PathLineTo(center + to * radius);
    list.PathStroke(palette().paper, std::max(1.0F, radius / 5.5F));
  };
  for (const float y : {-0.22F, 0.22F}) line({-0.55F, y}, {0.55F, y});
  line({-0.28F, 0.6F}, {0.28F, -0.6F});
}

} // namespace pixelstep::ui
