#include "core/engine/registry.hpp"
#include "ui/grid/canvas_image.hpp"
#include "ui/panels/inputs_panel.hpp"

namespace pixelstep::ui {
namespace {

void drawAddMenu(Session& session) {
  ImGui::SetNextWindowSizeConstraints({0, 0}, ImGui::GetIO().DisplaySize - px(20, 20));
  if (!ImGui::BeginPopup("add item")) return;
  const std::vector<ItemPtr>& all = algorithms();
  const std::size_t split = all.size() * 2 / 5; // the topic that holds this one ends the first column
  for (const bool left : {true, false}) {
    if (!left) ImGui::SameLine();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 1));
    beginColumn(left ? "left" : "right", px(200));
    bool added = false;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const About& about = all[i]->about();
      if ((about.topic <= all[split]->about().topic) != left) continue;
      if (i == 0 || all[i - 1]->about().topic != about.topic) {
        ImGui::Dummy(px(0, 26));
        drawText(ImGui::GetItemRectMin() + px(8, 8), titleOf(about.topic), palette().muted, headingText);
      }
      if (listRow("add " + std::string(about.name), about.title, false)) {
        session.editor.addItem(*all[i]);
        added = true;
      }
      tooltip(about.summary);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    if (added) ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

/// A filled square in the item's colour, or a hollow one for an item that gives paths.
void drawChip(const Item& item, ImVec2 center, Theming theming) {
  const Rect chip = Rect{center, center}.grown(px(6));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (item.about().output == Output::Geometry) return list.AddRect(chip.min, chip.max, palette().result, px(3), px(2));
  const std::unique_ptr<Item> copy = item.clone();
  const Fields fields = copy->fields();
  const auto color = std::ranges::find(fields, "color", &Field::name);
  list.AddRectFilled(
      chip.min, chip.max,
      color == fields.end() ? palette().faint : shownColor(std::get<Ink*>(color->slot)->rounded(), theming), px(3));
  list.AddRect(chip.min, chip.max, faded(palette().ink, 0.2F), px(3));
}

void drawRow(Session& session, std::size_t index) {
  Editor& editor = session.editor;
  const Document& document = editor.document();
  const Item& item = index < document.scene.size() ? *document.scene[index] : *editor.scene().stages.back().input;
  if (listRow("item " + std::to_string(index + 1), item.about().title, index == editor.selected(), px(20)))
    editor.select(index);
  const Rect row = lastItemRect();
  drawChip(item, {row.min.x + px(14), row.center().y},
           document.canvas.background.given ? Theming::None : Theming::BlackAndWhite);
  const bool running =
      document.scene.size() > 1 && editor.stepper().step() > 0 && editor.stepper().place().item == index;
  if (running) ImGui::GetWindowDrawList()->AddCircleFilled({row.max.x - px(10), row.center().y}, px(4), palette().now);
}

void drawItemButtons(Editor& editor) {
  const std::size_t index = editor.selected();
  const std::size_t count = editor.document().scene.size();
  const float side = px(22);
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - 4 * side - px(48));
  const auto offer = [&](std::string_view name, Icon icon, bool possible) {
    ImGui::BeginDisabled(!possible || index >= count);
    const bool clicked = iconButton(name, icon, side);
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    return clicked;
  };
  if (offer("Run the item earlier", Icon::Up, index > 0)) editor.swapItems(index, index - 1);
  if (offer("Run the item later", Icon::Down, index + 1 < count)) editor.swapItems(index, index + 1);
  if (offer("Duplicate the item", Icon::Duplicate, true)) editor.duplicateItem(index);
  if (offer("Delete the item", Icon::Cross, true)) editor.removeItem(index);
  ImGui::NewLine();
}

} // namespace

void drawSceneList(Session& session) {
  Editor& editor = session.editor;
  const bool open = sectionHeading("Scene");
  drawItemButtons(editor);
  if (headingLinks("scene", {"+ Add"}) == 0) ImGui::OpenPopup("add item");
  drawAddMenu(session);
  if (!open) return;

  const std::size_t count = editor.selectable();
  if (count == 0) return paragraph("Nothing yet. Add an algorithm, or open one of the examples.", palette().muted);
  const float rowHeight = px(28);
  beginPane("items", {0, rowHeight * std::min(static_cast<float>(count), 5.5F)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const int selected = static_cast<int>(editor.selected());
  if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown")), selected) != selected) {
    const float top = rowHeight * static_cast<float>(selected);
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + rowHeight - ImGui::GetWindowHeight()), top));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count), rowHeight);
  while (clipper.Step())
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) drawRow(session, static_cast<std::size_t>(i));
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

} // namespace pixelstep::ui
