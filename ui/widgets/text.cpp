#include "ui/widgets/text.hpp"

#include <cfloat>
#include <cmath>

namespace pixelstep::ui {

ImVec2 sizeOf(std::string_view text, TextStyle style, float wrapWidth) {
  if (text.empty()) return {0, px(style.size)};
  return fontOf(style.face)->CalcTextSizeA(px(style.size), FLT_MAX, wrapWidth, text.begin(), text.end());
}

void drawText(ImVec2 at, std::string_view text, ImU32 color, TextStyle style, ImVec2 anchor, float wrapWidth) {
  if (text.empty()) return;
  const ImVec2 corner = at - sizeOf(text, style, wrapWidth) * anchor;
  ImGui::GetWindowDrawList()->AddText(fontOf(style.face), px(style.size), {std::round(corner.x), std::round(corner.y)},
                                      ImGui::GetColorU32(color), text.begin(), text.end(), wrapWidth);
}

std::string shortened(std::string_view text, float width, TextStyle style) {
  text = text.substr(0, text.find('\n'));
  if (sizeOf(text, style).x <= width + 1) return std::string(text);
  const char* rest = text.begin();
  fontOf(style.face)->CalcTextSizeA(px(style.size), width - sizeOf("…", style).x, 0, text.begin(), text.end(), &rest);
  return std::string(text.begin(), rest) + "…";
}

void paragraph(std::string_view text, ImU32 color, TextStyle style) {
  const float width = ImGui::GetContentRegionAvail().x;
  drawText(ImGui::GetCursorScreenPos(), text, color, style, {0, 0}, width);
  ImGui::Dummy(sizeOf(text, style, width));
}

void tooltip(std::string_view text) {
  if (text.empty() || ImGui::IsItemActive() || !ImGui::BeginItemTooltip()) return;
  drawText(ImGui::GetCursorScreenPos(), text, palette().ink, {Face::Regular, 15}, {0, 0}, px(340));
  ImGui::Dummy(sizeOf(text, {Face::Regular, 15}, px(340)));
  ImGui::EndTooltip();
}

} // namespace pixelstep::ui
