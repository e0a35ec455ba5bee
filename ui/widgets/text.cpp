#include "ui/widgets/text.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace pixelstep::ui {

namespace {

/// ImGui sets wrapped lines solid, which is too tight to read from the back of a room.
float leadingOf(TextStyle style) { return px(style.size * 1.22F); }

/// Where the group in brackets that is open at the end of `line` starts, if it is short enough to keep in one piece.
std::size_t openGroupIn(std::string_view line, std::string_view rest) {
  constexpr std::size_t longestGroup = 40; // bytes
  const std::size_t open = line.find_last_of("()");
  const std::size_t close = rest.find(')');
  if (open == line.npos || line[open] != '(' || close == rest.npos || line.size() - open + close > longestGroup)
    return line.npos;
  return line.rfind(' ', open);
}

/// Calls `visit` with each line and its distance from the top.
void forEachLine(std::string_view text, TextStyle style, float wrapWidth, const auto& visit) {
  for (float top = 0; !text.empty(); top += leadingOf(style)) {
    std::string_view line = text.substr(0, text.find('\n'));
    if (wrapWidth > 0) line = firstLineOf(line, style, wrapWidth);
    visit(line, top);
    text.remove_prefix(std::min(text.find_first_not_of(" \t", line.size()), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
}

} // namespace

std::string_view firstLineOf(std::string_view text, TextStyle style, float wrapWidth) {
  if (text.empty()) return text;
  const std::string_view line(
      text.begin(), fontOf(style.face)->CalcWordWrapPosition(px(style.size), text.begin(), text.end(), wrapWidth));
  const std::size_t group = openGroupIn(line, text.substr(line.size()));
  return group > 0 ? line.substr(0, group) : line;
}

ImVec2 sizeOf(std::string_view text, TextStyle style, float wrapWidth) {
  ImVec2 size{0, px(style.size)};
  forEachLine(text, style, wrapWidth, [&](std::string_view line, float top) {
    const float width = fontOf(style.face)->CalcTextSizeA(px(style.size), FLT_MAX, 0, line.begin(), line.end()).x;
    size = {std::max(size.x, width), top + px(style.size)};
  });
  return size;
}

void drawText(ImVec2 at, std::string_view text, ImU32 color, TextStyle style, ImVec2 anchor, float wrapWidth) {
  if (text.empty()) return;
  const ImVec2 corner = at - sizeOf(text, style, wrapWidth) * anchor;
  forEachLine(text, style, wrapWidth, [&](std::string_view line, float top) {
    ImGui::GetWindowDrawList()->AddText(fontOf(style.face), px(style.size),
                                        {std::round(corner.x), std::round(corner.y + top)}, ImGui::GetColorU32(color),
                                        line.begin(), line.end());
  });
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
