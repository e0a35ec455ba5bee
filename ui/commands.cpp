#include "ui/commands.hpp"

#include "ui/widgets/controls.hpp"

#include <imgui_internal.h>

#include <array>
#include <map>
#include <ranges>

namespace pixelstep::ui {
namespace {

std::string keyText(ImGuiKeyChord chord) {
  static const std::map<int, std::string> symbols{
      {ImGuiKey_LeftArrow, "←"}, {ImGuiKey_RightArrow, "→"}, {ImGuiKey_UpArrow, "↑"},     {ImGuiKey_DownArrow, "↓"},
      {ImGuiKey_Equal, "+"},     {ImGuiKey_Minus, "−"},      {ImGuiKey_LeftBracket, "["}, {ImGuiKey_RightBracket, "]"},
      {ImGuiKey_Comma, ","},     {ImGuiKey_Period, "."}};
  const int key = chord & ~ImGuiMod_Mask_;
  return std::string((chord & ImGuiMod_Ctrl) != 0 ? "Ctrl+" : "") + ((chord & ImGuiMod_Shift) != 0 ? "Shift+" : "") +
         (symbols.contains(key) ? symbols.at(key) : ImGui::GetKeyName(static_cast<ImGuiKey>(key)));
}

/// The modifiers held when `key` went down. In a slow frame, Ctrl may already be up again.
ImGuiKeyChord modifiersAt(ImGuiKey key) {
  ImGuiKeyChord modifiers = ImGui::GetIO().KeyMods;
  for (const ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsTrail | std::views::reverse) {
    if (event.Type != ImGuiInputEventType_Key) continue;
    if (event.Key.Key == key && event.Key.Down) return modifiers;
    modifiers ^= event.Key.Key & ImGuiMod_Mask_;
  }
  return ImGui::GetIO().KeyMods;
}

void helpLine(std::string_view keys, std::string_view meaning, float keyWidth) {
  const float width = ImGui::GetContentRegionAvail().x - keyWidth;
  const TextStyle style{Face::Regular, 15};
  ImGui::Dummy({keyWidth + width, sizeOf(meaning, style, width).y});
  drawText(ImGui::GetItemRectMin(), keys, palette().primary, {Face::Bold, 15});
  drawText(ImGui::GetItemRectMin() + ImVec2(keyWidth, 0), meaning, palette().ink, style, {0, 0}, width);
}

void helpHeading(std::string_view title) {
  ImGui::Spacing();
  paragraph(title, palette().muted, headingText);
}

void helpOnMouse() {
  static constexpr std::array<std::array<std::string_view, 2>, 12> lines{{
      {"Wheel", "Zoom at the cursor"},
      {"Drag a handle", "Move a vertex, centre, radius or pivot"},
      {"Drag a shape", "Move all of it"},
      {"Drag elsewhere", "Pan; so do the other two buttons"},
      {"Alt + drag", "Move without snapping"},
      {"Double-click", "Insert a vertex on an edge"},
      {"Right-click", "Insert or delete a vertex; Delete also removes the one pointed at"},
      {"Click a pixel", "Go to the step that drew it"},
      {"Click a row", "Go to that row of the table"},
      {"Esc", "Close a menu; cancel a drag, a drawing or a typed value"},
      {"In the world", "Drag to orbit, right-drag to pan; click a vertex"},
      {"Drop a file", "Open it"},
  }};
  helpHeading("Mouse");
  for (const auto& [action, meaning] : lines) helpLine(action, meaning, px(118));
  helpHeading("Keyboard");
  helpLine("Tab, Enter", "Go to a control, and press it", px(118));
  helpLine("Shift + arrows", "Pan", px(118));
  helpLine("PageDown, Up", "One step, in the lecture view", px(118));
  helpHeading("Numbers");
  paragraph("Any field takes a fraction or an expression: 7/2, sqrt(2), cos(30°) or cos(30deg).", palette().ink,
            {Face::Regular, 15});
}

} // namespace

std::string keyText(const Command& command) { return command.keys.empty() ? "" : keyText(command.keys.front()); }

void runPressed(const Commands& commands) {
  const ImGuiIO& io = ImGui::GetIO();
  if (keysNavigate()) return;
  for (const Command& command : commands) {
    // A document must not change under a drag or under the text cursor.
    if (ImGui::IsAnyItemActive() && (!io.WantTextInput || command.menu != "File")) continue;
    for (const ImGuiKeyChord chord : command.keys) {
      const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_);
      const bool pressed = ImGui::IsKeyPressed(key, command.repeats) && modifiersAt(key) == (chord & ImGuiMod_Mask_);
      if (pressed && (!command.enabled || command.enabled())) command.run();
    }
  }
}

void drawHelp(const Commands& commands, bool& open) {
  if (!beginDialog("Keys and mouse", open, px(1230, 0))) return;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(5));
  const auto column = [&](const char* name, float share, const std::function<void()>& fill) {
    beginColumn(name, ImGui::GetContentRegionAvail().x * share);
    fill();
    ImGui::EndChild();
  };
  const auto keysOf = [&](std::initializer_list<std::string_view> menus) {
    for (const std::string_view menu : menus) {
      helpHeading(menu);
      for (const Command& command : commands)
        if (command.menu == menu && !command.keys.empty()) helpLine(keyText(command), command.label, px(98));
    }
  };
  column("first", 0.235F, [&] {
    keysOf({"Run", "Help"});
    helpLine("F6, F7", "To the left or right column", px(98));
    helpLine("F10", "To the menus", px(98));
  });
  ImGui::SameLine();
  column("second", 0.32F, [&] { keysOf({"Study", "Edit"}); });
  ImGui::SameLine();
  column("third", 0.48F, [&] { keysOf({"File", "View"}); });
  ImGui::SameLine();
  column("fourth", 1, helpOnMouse);
  ImGui::PopStyleVar();
  open = dialogButtons({"Close"}) < 0;
  endDialog(open);
}

} // namespace pixelstep::ui
