#include "ui/panels/table_view.hpp"

#include "core/base/text.hpp"
#include "ui/panels/copy_table.hpp"
#include "ui/widgets/controls.hpp"

#include <cmath>

namespace pixelstep::ui {
namespace {

/// The row that the run has reached in the selected item's table: −1 before it, and `rows` after it.
Int reachedRow(const Editor& editor, Int rows) {
  const Stepper& stepper = editor.stepper();
  if (stepper.stage() == editor.shownStage()) return stepper.row().value_or(-1);
  return stepper.stage() > editor.shownStage() ? rows : -1;
}

} // namespace

void TableView::scroll(const Session& session, Int rows, Int fitting) {
  const Editor& editor = session.editor;
  const std::tuple now(editor.runNumber(), editor.shownStage(), editor.stepper().step(), fitting);
  if (std::exchange(followed_, now) != now) {
    const Int reached = reachedRow(editor, rows);
    const Int margin = fitting > 4 ? 1 : 0;
    top_ = reached == rows ? 0
                           : std::clamp(top_, reached - fitting + 1 + (editor.horizon && fitting > 1 ? 1 : margin),
                                        reached - margin);
  }
  if (ImGui::IsWindowHovered() && !ImGui::GetIO().KeyShift) wheelLeft_ -= 3 * ImGui::GetIO().MouseWheel;
  top_ += static_cast<Int>(wheelLeft_);
  wheelLeft_ -= std::trunc(wheelLeft_);
  top_ = std::clamp<Int>(top_, 0, std::max<Int>(0, rows - fitting));
}

void TableView::fetch(const Session& session, const std::vector<Column>& columns, Int count) {
  const Editor& editor = session.editor;
  const auto measure = [&](const std::vector<TableEntry>& entries) {
    for (const TableEntry& entry : entries) {
      for (std::size_t i = 0; i < columns.size(); ++i) {
        const Value& cell = entry.row.cells.at(i);
        layouts_[i].width = std::max(layouts_[i].width, sizeOf(cell.text(session.notation()), boldText).x);
        layouts_[i].numeric = layouts_[i].numeric || cell.as<Number>() != nullptr;
      }
    }
  };
  const std::tuple table(editor.runNumber(), editor.shownStage(), session.settings.decimals, px(100));
  if (std::exchange(measured_, table) != table) {
    layouts_.clear();
    for (const Column& column : columns) layouts_.push_back({sizeOf(column.heading, {Face::Bold, 15}).x});
    measure(editor.stepper().rows(editor.shownStage(), 0, 48)); // so that a short table's columns never move
    fetched_ = {};
  }
  if (std::exchange(fetched_, {top_, count}) == std::pair(top_, count)) return;
  entries_ = editor.stepper().rows(editor.shownStage(), top_, count + 1); // the last says where those in sight end
  measure(entries_);
}

void TableView::drawCell(std::size_t column, std::string_view text, const Rect& row, const std::vector<float>& edges,
                         ImU32 color, TextStyle style) const {
  const bool right = layouts_[column].numeric;
  drawText({edges[2 * column + (right ? 1 : 0)], row.center().y}, text, color, style, {right ? 1.0F : 0.0F, 0.5F});
}

void TableView::drawRow(Session& session, std::size_t index, const Rect& rect, const std::vector<float>& edges,
                        TextStyle style) const {
  const TableEntry& entry = entries_[index];
  const Int number = top_ + static_cast<Int>(index);
  const Int reached = reachedRow(session.editor, never);
  ImGui::SetCursorScreenPos(rect.min);
  const bool clicked = mouseArea("row " + std::to_string(number), rect.size());
  if (ImGui::IsItemHovered()) session.pointedRow = entry.row;
  const bool linked = session.pointedPixel && entry.row.pixels && entry.row.pixels->contains(*session.pointedPixel);
  if (linked) landmark("linked row " + std::to_string(number));

  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (number == reached) list.AddRectFilled(rect.min, rect.max, palette().nowWash);
  if (linked || ImGui::IsItemHovered()) list.AddRectFilled(rect.min, rect.max, faded(palette().primary, 0.14F));
  if (number == reached) list.AddRectFilled(rect.min, {rect.min.x + px(4), rect.max.y}, palette().now);
  if (entry.row.flagged) list.AddCircleFilled({rect.min.x + px(10), rect.center().y}, px(4), palette().window, 4);

  if (number == reached) style.face = Face::Bold;
  const ImU32 color = number > reached ? palette().faint : palette().ink;
  for (std::size_t i = 0; i < layouts_.size(); ++i)
    drawCell(i, entry.row.cells[i].text(session.notation()), rect, edges, color, style);
  if (clicked) session.editor.seek(entry.firstStep);
}

bool TableView::isHidden(const Editor& editor, std::size_t index) const {
  const Run::Extent extent = editor.stepper().run().extentOf(editor.shownStage());
  const Int lastStep =
      index + 1 < entries_.size() ? entries_[index + 1].firstStep - 1 : extent.stepsBefore + extent.steps;
  return lastStep > editor.horizon.value_or(never);
}

void TableView::drawScrollbar(const Rect& track, Int rows, Int fitting) {
  ImGui::SetCursorScreenPos(track.min);
  mouseArea("table scrollbar", track.size());
  const auto most = static_cast<double>(rows - fitting);
  const float length =
      std::min(track.size().y / 2 + px(20),
               std::max(px(24), track.size().y * static_cast<float>(fitting) / static_cast<float>(rows)));
  const float travel = std::max(1.0F, track.size().y - length);
  const float start = track.min.y + travel * static_cast<float>(static_cast<double>(top_) / most);
  const float mouse = ImGui::GetMousePos().y;
  if (ImGui::IsItemActivated()) grabOffset_ = mouse >= start && mouse < start + length ? mouse - start : length / 2;
  if (ImGui::IsItemActive())
    top_ = std::llround(most * std::clamp((mouse - grabOffset_ - track.min.y) / travel, 0.0F, 1.0F));
  const ImU32 color = ImGui::IsItemHovered() || ImGui::IsItemActive() ? palette().faint : palette().controlHovered;
  ImGui::GetWindowDrawList()->AddRectFilled({track.min.x + px(2), start}, {track.max.x - px(3), start + length}, color,
                                            px(3));
}

void TableView::draw(Session& session, const std::vector<Column>& columns) {
  const Int rows = session.editor.stepper().run().extentOf(session.editor.shownStage()).rows;
  const char* unit = session.editor.scene().countsSamples(session.editor.shownStage()) ? ", in samples" : "";
  const Rect heading = lastItemRect();
  const ImVec2 corner = ImGui::GetCursorScreenPos() - px(6, 0);
  const Rect card{corner, corner + ImVec2(ImGui::GetContentRegionAvail().x + px(12),
                                          std::max(px(86), ImGui::GetContentRegionAvail().y))};
  if (!session.editor.horizon)
    drawText(drawCopyLink(session, {card.max.x - px(6), heading.center().y}),
             withThousands(rows) + (rows == 1 ? " row" : " rows") + unit, palette().muted, smallText, {1, 0.5F});
  drawCard(card, palette().paper, palette().border);
  ImGui::SetCursorScreenPos(card.min + ImVec2(1, 1));
  beginPane("table", card.size() - ImVec2(2, 2), ImGuiChildFlags_None,
            ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  landmark("table", card);

  const float headHeight = px(30);
  const float bodyHeight = ImGui::GetContentRegionAvail().y - headHeight - px(2);
  const float rowHeight =
      std::clamp(std::floor(bodyHeight / static_cast<float>(std::max<Int>(rows, 1))), px(24), px(34));
  const Int fitting = std::max<Int>(1, static_cast<Int>(bodyHeight / rowHeight));
  scroll(session, rows, fitting);
  fetch(session, columns, fitting);

  // No number is ever cut short: a wide table shrinks a little, and then scrolls sideways.
  float natural = 0;
  for (const Layout& layout : layouts_) natural += layout.width;
  const auto gaps = static_cast<float>(std::max<std::size_t>(layouts_.size(), 2) - 1);
  const float room = card.size().x - px(38);
  const TextStyle style{Face::Regular, std::clamp(std::floor(16 * (room - gaps * px(10)) / natural), 12.0F, 16.0F)};
  const float shrink = px(style.size) / px(16);
  const float gap = std::max(px(8), (room - natural * shrink) / gaps);
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  std::vector<float> edges;
  for (const Layout& layout : layouts_) {
    edges.push_back(edges.empty() ? origin.x + px(18) : edges.back() + gap);
    edges.push_back(edges.back() + layout.width * shrink);
  }
  const float width = std::max(card.size().x - 2, std::floor(edges.back() - origin.x) + px(14));
  if (ImGui::IsWindowHovered())
    ImGui::SetScrollX(ImGui::GetScrollX() -
                      px(40) * (ImGui::GetIO().KeyShift ? ImGui::GetIO().MouseWheel : ImGui::GetIO().MouseWheelH));

  ImGui::Dummy({width, headHeight});
  for (std::size_t i = 0; i < columns.size(); ++i)
    drawCell(i, columns[i].heading, lastItemRect(), edges, palette().muted, {Face::Bold, style.size - 1});
  ImGui::GetWindowDrawList()->AddLine({card.min.x, origin.y + headHeight - 1}, {card.max.x, origin.y + headHeight - 1},
                                      palette().border);

  const Int shownTop = top_;
  // The scrollbar comes first, so that it takes the mouse from the rows beneath it.
  ImDrawListSplitter layers;
  layers.Split(ImGui::GetWindowDrawList(), 2);
  layers.SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
  if (rows > fitting)
    drawScrollbar(
        {{card.max.x - px(12), origin.y + headHeight + px(2)}, {card.max.x - 1, origin.y + headHeight + bodyHeight}},
        rows, fitting);
  layers.SetCurrentChannel(ImGui::GetWindowDrawList(), 0);
  if (top_ != shownTop) fetch(session, columns, fitting);
  for (std::size_t i = 0; i < std::min(entries_.size(), static_cast<std::size_t>(fitting)); ++i) {
    const ImVec2 at = origin + ImVec2(0, headHeight + rowHeight * static_cast<float>(i));
    const Rect rect{at, at + ImVec2(width, rowHeight)};
    if (!isHidden(session.editor, i)) {
      drawRow(session, i, rect, edges, style);
      continue;
    }
    ImGui::GetWindowDrawList()->AddRectFilled(rect.min, rect.max, palette().primaryWash);
    for (std::size_t c = 0; c < layouts_.size(); ++c) drawCell(c, "?", rect, edges, palette().primary, style);
    landmark("hidden row", rect);
    break;
  }
  layers.Merge(ImGui::GetWindowDrawList());
  ImGui::EndChild();
}

} // namespace pixelstep::ui
