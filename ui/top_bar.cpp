#include "ui/widgets/controls.hpp"
#include "ui/widgets/tabs.hpp"
#include "ui/workbench.hpp"

#include <imgui_internal.h>

namespace pixelstep::ui {

void Workbench::drawMenu(std::string_view menu) {
  const std::string name(menu);
  const ImGuiID id = ImGui::GetID(name.c_str());
  const bool summoned = std::exchange(opensMenus_, false);
  if (summoned) ImGui::SetFocusID(id, ImGui::GetCurrentWindow());
  if (summoned || ImGui::GetCurrentContext()->NavJustMovedToId == id) ImGui::OpenPopup(id);
  const bool open = ImGui::BeginMenu(name.c_str());
  if (!open) return landmark("menu " + name);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(18, 10));
  for (const Command& command : commands_) {
    if (command.menu != menu) continue;
    if (command.startsGroup) ImGui::Separator();
    const bool checked = command.checked && command.checked();
    if (ImGui::MenuItem(std::string(command.label).c_str(), keyText(command).c_str(), checked,
                        !command.enabled || command.enabled()))
      command.run();
    landmark(command.label);

    if (command.label != "Open…") continue;
    const bool listsRecent = ImGui::BeginMenu("Open recent", !session_.settings.recent.empty());
    if (!listsRecent) {
      landmark("Open recent");
      continue;
    }
    for (const std::string& file : auto(session_.settings.recent)) {
      const std::filesystem::path path(file);
      const std::string folder = shortened(path.parent_path().string(), px(300));
      const float width = sizeOf(path.filename().string()).x + px(16);
      const IdScope scope(file);
      if (ImGui::Selectable("##recent", false, 0, {width + sizeOf(folder).x, 0})) actions_.open(path);
      landmark("recent " + path.filename().string());
      const ImVec2 at{ImGui::GetCursorScreenPos().x, lastItemRect().center().y};
      drawText(at, path.filename().string(), palette().ink, bodyText, {0, 0.5F});
      drawText(at + ImVec2(width, 0), folder, palette().muted, bodyText, {0, 0.5F});
    }
    ImGui::EndMenu();
  }
  ImGui::PopStyleVar();
  ImGui::EndMenu();
}

/// Gives where they begin.
float Workbench::drawModeTabs(float right, float middle) {
  const TabLook look{"mode", 16, ImGui::GetWindowWidth() < px(1100) ? 14.0F : 34.0F};
  const std::vector<Mode*>& modes = session_.modes;
  std::vector<std::string_view> names(modes.size());
  std::ranges::transform(modes, names.begin(), &Mode::name);
  const float left = right - widthOfTabs(names, look);
  auto index = static_cast<std::size_t>(std::ranges::find(modes, session_.mode) - modes.begin());
  drawTabs({left, middle}, names, index, look);
  if (modes[index] != session_.mode) session_.switchTo(*modes[index]);
  return left;
}

void Workbench::drawTopBar() {
  if (!ImGui::BeginMenuBar()) return;
  const float middle = px(22);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(18, 10));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(14, 12));
  ImGui::SetCursorPos({px(9), middle - ImGui::GetFrameHeight() / 2});
  for (const std::string_view menu : {"File", "Edit", "Run", "View", "Study", "Help"}) drawMenu(menu);
  ImGui::PopStyleVar(2);

  const float side = px(30);
  ImGui::SetCursorPos({ImGui::GetCursorPosX() + px(10), middle - side / 2});
  if (button("Examples")) gallery_.show();
  const float titleLeft = ImGui::GetItemRectMax().x + px(18);
  const float buttonsLeft = ImGui::GetWindowWidth() - 3 * (side + px(4)) - px(10);
  const float tabsLeft = drawModeTabs(buttonsLeft - px(12), middle);
  const std::string mark = session_.editor.modified() ? "  edited" : "";
  const std::string title =
      shortened(nameOf(session_.editor), tabsLeft - titleLeft - px(10) - sizeOf(mark).x, titleText);
  drawText({titleLeft, middle}, title, palette().ink, titleText, {0, 0.5F});
  drawText({titleLeft + sizeOf(title, titleText).x, middle + px(1)}, mark, palette().muted, smallText, {0, 0.5F});

  float x = buttonsLeft;
  const auto toggle = [&](std::string_view name, Icon icon, bool& flag) {
    ImGui::SetCursorPos({std::exchange(x, x + side + px(4)), middle - side / 2});
    if (iconButton(name, icon, side)) flag = !flag;
  };
  toggle("Light or dark (T)", Icon::Theme, session_.settings.dark);
  toggle("Fold the inputs away (Ctrl+1)", Icon::LeftPanel, session_.showsInputs);
  toggle("Fold the algorithm away (Ctrl+2)", Icon::RightPanel, session_.showsRun);
  ImGui::EndMenuBar();
}

} // namespace pixelstep::ui
