#include "ui/widgets/controls.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace pixelstep::ui {
namespace {

/// "Add##scene" is shown as "Add".
std::string_view labelOf(std::string_view name) { return name.substr(0, name.find("##")); }

/// Fills the item just made, and gives the colour for what goes on it.
ImU32 drawButtonFace(Emphasis emphasis, float rounding) {
  const Palette& p = palette();
  const bool hot = ImGui::IsItemHovered();
  ImU32 fill = hot ? p.controlHovered : p.control;
  if (emphasis == Emphasis::Quiet) fill = hot ? p.control : 0;
  if (emphasis == Emphasis::Selected) fill = hot ? p.controlHovered : p.primaryWash;
  if (emphasis == Emphasis::Primary) fill = hot ? mixed(p.primary, p.ink, 0.18F) : p.primary;
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(fill),
                                            rounding);
  if (emphasis == Emphasis::Primary) return p.paper;
  return emphasis == Emphasis::Selected ? p.primary : p.ink;
}

bool dialogHasKeys() {
  return ImGui::IsWindowFocused(ImGuiFocusedFlags_RootAndChildWindows | ImGuiFocusedFlags_NoPopupHierarchy);
}

float buttonWidth(std::string_view name) { return sizeOf(labelOf(name)).x + px(28); }

} // namespace

bool hotspot(std::string_view name, ImVec2 size, ImGuiButtonFlags flags) {
  const bool clicked =
      ImGui::InvisibleButton(std::string(name).c_str(), {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, flags);
  landmark(name);
  return clicked;
}

bool button(std::string_view name, Emphasis emphasis, float width) {
  const bool clicked = hotspot(name, {width > 0 ? width : buttonWidth(name), px(30)});
  drawText(lastItemRect().center(), labelOf(name), drawButtonFace(emphasis, px(6)), bodyText, {0.5F, 0.5F});
  return clicked;
}

bool iconButton(std::string_view name, Icon icon, float side, Emphasis emphasis) {
  const bool clicked = hotspot(name, {side, side});
  const ImU32 color = drawButtonFace(emphasis, emphasis == Emphasis::Primary ? side / 2 : px(6));
  const bool calm = emphasis == Emphasis::Quiet && !ImGui::IsItemHovered();
  drawIcon(icon, lastItemRect().center(), side * 0.23F, calm ? palette().muted : color);
  tooltip(labelOf(name));
  return clicked;
}

bool link(std::string_view name) {
  const bool clicked = hotspot(name, sizeOf(labelOf(name), smallText) + px(0, 6));
  const Rect box = lastItemRect();
  drawText(box.center(), labelOf(name), palette().primary, smallText, {0.5F, 0.5F});
  if (ImGui::IsItemHovered()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::GetWindowDrawList()->AddLine({box.min.x, box.max.y - px(2)}, box.max - px(0, 2), palette().primary);
  }
  return clicked;
}

bool listRow(std::string_view name, std::string_view label, bool selected, float indent) {
  const bool clicked = hotspot(name, {ImGui::GetContentRegionAvail().x, px(28)});
  if (selected && !ImGui::GetCurrentContext()->BeginPopupStack.empty()) ImGui::SetItemDefaultFocus();
  drawButtonFace(selected ? Emphasis::Selected : Emphasis::Quiet, px(6));
  const Rect box = lastItemRect();
  const TextStyle style = selected ? boldText : bodyText;
  drawText({box.min.x + px(8) + indent, box.center().y}, shortened(label, box.size().x - px(12) - indent, style),
           palette().ink, style, {0, 0.5F});
  return clicked;
}

bool sectionHeading(std::string_view title, bool openAtFirst) {
  std::string capitals(title);
  std::ranges::transform(capitals, capitals.begin(),
                         [](unsigned char c) { return static_cast<char>(c < 128 ? std::toupper(c) : c); });
  const std::string name = "section " + std::string(title);
  const ImGuiID id = ImGui::GetID(name.c_str());
  bool open = ImGui::GetStateStorage()->GetBool(id, openAtFirst);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(6));
  if (hotspot(name, {sizeOf(capitals, headingText).x + px(20), px(20)}))
    ImGui::GetStateStorage()->SetBool(id, open = !open);
  const Rect box = lastItemRect();
  const ImU32 color = ImGui::IsItemHovered() ? palette().ink : palette().muted;
  drawText({box.min.x, box.center().y}, capitals, color, headingText, {0, 0.5F});
  if (!open || ImGui::IsItemHovered())
    drawIcon(open ? Icon::Down : Icon::Right, {box.max.x - px(8), box.center().y}, px(4), color);
  return open;
}

int headingLinks(std::string_view scope, const std::vector<std::string_view>& labels) {
  float x = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x + px(12);
  for (const std::string_view label : labels) x -= sizeOf(label, smallText).x + px(12);
  const bool fitsBeside = ImGui::GetWindowPos().x + x >= ImGui::GetItemRectMax().x - px(14);
  int clicked = -1;
  int index = 0;
  for (const std::string_view label : labels) {
    if (index > 0 || fitsBeside) ImGui::SameLine();
    ImGui::SetCursorPosX(x);
    if (link(std::string(label) + "##" + std::string(scope))) clicked = index;
    x += sizeOf(label, smallText).x + px(12);
    ++index;
  }
  return clicked;
}

bool textArea(const std::string& id, std::string& text, ImVec2 size, ImGuiInputTextFlags flags) {
  if (ImGui::GetActiveID() == ImGui::GetID(id.c_str()) && ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::ClearActiveID();
  return ImGui::InputTextMultiline(id.c_str(), &text, size, flags);
}

void beginPane(const char* name, ImVec2 size, ImGuiChildFlags flags, ImGuiWindowFlags windowFlags) {
  ImGui::BeginChild(name, size, flags | ImGuiChildFlags_NavFlattened, windowFlags);
}

void beginColumn(const char* name, float width) {
  beginPane(name, {width, 0}, ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysAutoResize);
}

void drawCard(Rect box, ImU32 fill, ImU32 border) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(box.min, box.max, fill, px(7));
  if (border != 0) list.AddRect(box.min, box.max, border, px(7));
}

void progressBar(std::optional<float> share) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(8)});
  const Rect bar = lastItemRect();
  const float length = std::max(px(8), bar.size().x * std::min(share.value_or(0.25F), 1.0F));
  const float swing = share ? 0 : static_cast<float>(1 - std::cos(3 * ImGui::GetTime())) / 2;
  const float left = bar.min.x + (bar.size().x - length) * swing;
  drawCard(bar, palette().control);
  drawCard({{left, bar.min.y}, {left + length, bar.max.y}}, palette().primary);
}

bool beginDropdown(std::string_view name, std::string_view shown, float width) {
  const std::string popup = "list of " + std::string(name);
  if (hotspot(name, {width, ImGui::GetFrameHeight()})) ImGui::OpenPopup(popup.c_str());
  const Rect box = lastItemRect();
  drawCard(box, palette().paper, ImGui::IsItemHovered() ? palette().faint : palette().border);
  const float room = width - px(28);
  const TextStyle style = sizeOf(shown).x > room ? smallText : bodyText;
  drawText({box.min.x + px(8), box.center().y}, shortened(shown, room, style), palette().ink, style, {0, 0.5F});
  drawIcon(Icon::Down, {box.max.x - px(12), box.center().y}, px(5), palette().muted);
  if (!ImGui::IsPopupOpen(popup.c_str())) return false;

  const float below = ImGui::GetIO().DisplaySize.y - box.max.y;
  const bool opensUp = below < px(200);
  ImGui::SetNextWindowPos({box.max.x, opensUp ? box.min.y - px(2) : box.max.y + px(2)}, ImGuiCond_Always,
                          {1, opensUp ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({std::max(width, px(170)), 0}, {px(400), (opensUp ? box.min.y : below) - px(10)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
  const bool open = ImGui::BeginPopup(popup.c_str());
  ImGui::PopStyleVar();
  return open;
}

bool beginDialog(std::string_view title, bool& open, ImVec2 size) {
  const std::string id = "dialog " + std::string(title);
  if (open && !ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
  if (!ImGui::IsPopupOpen(id.c_str())) return false;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(size.x, screen.x - px(32)), std::min(size.y, screen.y - px(32))});
  ImGui::SetNextWindowSizeConstraints({0, 0}, screen - px(32, 32));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(22, 18));
  const bool shown = ImGui::BeginPopupModal(
      id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!shown) return false;
  if (dialogHasKeys() && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) open = false;
  if (!open) {
    endDialog(open);
    return false;
  }
  paragraph(title, palette().ink, titleText);
  landmark(id);
  ImGui::Spacing();
  return true;
}

void endDialog(bool open) {
  if (!open) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

int dialogButtons(const std::vector<std::string_view>& names) {
  ImGui::Spacing();
  float x = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x;
  for (const std::string_view name : names) x -= buttonWidth(name) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetCursorPosX(x);
  int clicked = -1;
  int index = 0;
  for (const std::string_view name : names) {
    if (index > 0) ImGui::SameLine();
    if (button(name, index + 1 == std::ssize(names) ? Emphasis::Primary : Emphasis::Normal)) clicked = index;
    ++index;
  }
  if (names.back() == "Cancel") return clicked;
  ImGui::SetItemDefaultFocus();
  // The Enter that led here, or that ends a typed value, must not answer it unread.
  const bool listens = dialogHasKeys() && !ImGui::IsWindowAppearing() && !ImGui::GetIO().WantTextInput;
  return listens && !hasFocusRing() && enterPressed() ? index - 1 : clicked;
}

} // namespace pixelstep::ui
