#include "ui/compare/side_table.hpp"

#include "core/base/format.hpp"
#include "ui/widgets/controls.hpp"

#include <cmath>

namespace pixelstep::ui {

void SideTable::fetch(std::size_t stage, Int reached, Int fitting, bool hovered) {
  const Stepper& stepper = sides_.stepper(side_);
  const bool otherTable =
      std::exchange(run_, stepper.sharedRun()).lock() != stepper.sharedRun() || std::get<0>(followed_) != stage;
  const bool moved = std::exchange(followed_, {stage, reached, fitting}) != std::tuple(stage, reached, fitting);
  Int top = otherTable || moved ? reached - fitting / 2 : top_;
  if (hovered && !ImGui::GetIO().KeyShift) top -= std::lround(2 * ImGui::GetIO().MouseWheel);
  top = std::clamp<Int>(top, 0, std::max<Int>(0, stepper.run().extentOf(stage).rows - fitting));
  if (std::exchange(top_, top) != top || otherTable || moved) entries_ = stepper.rows(stage, top_, fitting);
  if (otherTable) widths_.clear();
}

void SideTable::drawRow(std::size_t index, const Rect& rect, Int reached, const std::vector<float>& edges,
                        TextStyle style) const {
  Session& session = sides_.session;
  const Contrast* contrast = sides_.comparer.contrast();
  const TableEntry& entry = entries_[index];
  const Int number = top_ + static_cast<Int>(index);
  const std::string name = formatted("{} row {}", side_ == 0 ? "A" : "B", number);
  ImGui::SetCursorScreenPos(rect.min);
  if (mouseArea(name, rect.size()) && contrast != nullptr)
    session.editor.seek(side_ == 0 ? entry.firstStep : contrast->lockstep.firstAt(entry.firstStep));
  if (side_ == 0 && ImGui::IsItemHovered()) session.pointedRow = entry.row;

  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (number == reached || ImGui::IsItemHovered())
    list.AddRectFilled(rect.min, rect.max, number == reached ? palette().nowWash : palette().primaryWash);
  Contrast::Cells differing = 0;
  if (contrast != nullptr) {
    const auto& cells = contrast->cells.at(side_);
    const auto found = cells.find(sides_.stepper(side_).run().extentOf(std::get<0>(followed_)).rowsBefore + number);
    if (found != cells.end()) differing = found->second;
  }
  if (differing != 0) {
    drawUnequal({rect.min.x + px(13), rect.center().y}, px(6.5F));
    landmark(name + " differs", rect);
  }
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const bool differs = ((differing >> i) & 1U) != 0;
    style.face = differs || number == reached ? Face::Bold : Face::Regular;
    const std::string text = entry.row.cells.at(i).text(session.notation());
    const ImVec2 end{edges[i], rect.center().y};
    drawText(end, text, differs ? palette().danger : (number > reached ? palette().faint : palette().ink), style,
             {1, 0.5F});
    if (differs)
      list.AddRectFilled({end.x - sizeOf(text, style).x, rect.max.y - px(3)}, {end.x, rect.max.y - px(2)},
                         palette().danger);
  }
}

void SideTable::draw(const Rect& card) {
  const Stepper& stepper = sides_.stepper(side_);
  const Scene& scene = stepper.run().scene();
  const std::size_t stage = sides_.shownStage(side_);
  if (stage >= scene.stages.size()) return;
  const std::vector<Column> columns = scene.stages[stage].part->listing(scene.conventions).columns;
  drawCard(card, palette().paper, palette().border);
  ImGui::SetCursorScreenPos(card.min + ImVec2(1, 1));
  beginPane(side_ == 0 ? "table A" : "table B", card.size() - ImVec2(2, 2), ImGuiChildFlags_None,
            ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const float head = px(28);
  const float body = ImGui::GetContentRegionAvail().y - head - px(2);
  const Int fitting = std::max<Int>(1, static_cast<Int>(body / px(22)));
  const float height = std::min(px(30), std::floor(body / static_cast<float>(fitting)));
  const Int passed = stepper.stage() > stage ? stepper.run().extentOf(stage).rows : -1;
  const Int reached = stepper.stage() == stage ? stepper.row().value_or(-1) : passed;
  fetch(stage, reached, fitting, ImGui::IsWindowHovered());

  widths_.resize(columns.size());
  float natural = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    widths_[i] = std::max(widths_[i], sizeOf(columns[i].heading, boldText).x);
    for (const TableEntry& entry : entries_)
      widths_[i] = std::max(widths_[i], sizeOf(entry.row.cells.at(i).text(sides_.session.notation()), boldText).x);
    natural += widths_[i];
  }
  // As in the main table, a wide one shrinks a little and then scrolls sideways.
  const auto count = static_cast<float>(std::max<std::size_t>(1, columns.size()));
  const float room = card.size().x - px(42);
  const TextStyle style{Face::Regular,
                        std::clamp(std::floor(16 * (room - count * px(8)) / std::max(natural, 1.0F)), 11.0F, 16.0F)};
  const float shrink = px(style.size) / px(16);
  const float gap = std::max(px(7), (room - natural * shrink) / count);
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  std::vector<float> edges;
  float right = origin.x + px(28);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    edges.push_back(right += gap + widths_[i] * shrink);
    drawText({right, origin.y + head / 2}, columns[i].heading, palette().muted, {Face::Bold, style.size - 1},
             {1, 0.5F});
  }
  const float width = std::max(card.size().x - 2, std::floor(right - origin.x) + px(8));
  ImGui::Dummy({width, head});
  drawSideTag(side_, origin + ImVec2(px(4), head / 2));
  ImGui::GetWindowDrawList()->AddRectFilled({card.min.x, origin.y + head - 1}, {card.max.x, origin.y + head},
                                            palette().border);
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const ImVec2 at = origin + ImVec2(0, head + height * static_cast<float>(i));
    drawRow(i, {at, at + ImVec2(width, height)}, reached, edges, style);
  }
  ImGui::EndChild();
}

} // namespace pixelstep::ui
