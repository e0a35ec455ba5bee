#include "ui/widgets/controls.hpp"
#include "ui/workbench.hpp"

namespace pixelstep::ui {

void Workbench::drawMenu(std::string_view menu) {
  const bool open = ImGui::BeginMenu(std::string(menu).c_str());
  if (!open) return landmark("menu " + std::string(menu));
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
  const float padding = px(ImGui::GetWindowWidth() < px(1100) ? 14 : 34);
  const auto widthOf = [&](const Mode* mode) { return sizeOf(mode->name(), boldText).x + padding; };
  float left = right;
  for (const Mode* mode : session_.modes) left -= widthOf(mode);
  drawCard(Rect{{left, middle - px(14)}, {right, middle + px(14)}}.grown(px(2)), palette().control);
  float x = left;
  for (Mode* mode : session_.modes) {
    ImGui::SetCursorPos({std::exchange(x, x + widthOf(mode)), middle - px(14)});
    if (hotspot("mode " + std::string(mode->name()), {widthOf(mode), px(28)})) session_.switchTo(*mode);
    const bool chosen = mode == session_.mode;
    if (chosen) drawCard(lastItemRect(), palette().paper, palette().border);
    drawText(lastItemRect().center(), mode->name(), chosen || ImGui::IsItemHovered() ? palette().ink : palette().muted,
             chosen ? boldText : bodyText, {0.5F, 0.5F});
  }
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
