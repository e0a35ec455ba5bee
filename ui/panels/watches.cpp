#include "ui/panels/run_panel.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/matrix_view.hpp"

#include <numeric>

namespace pixelstep::ui {
namespace {

float entryHeight() { return px(19); }

/// The cells of a list as text, with its headings first if it has any.
struct ListText {
  std::vector<std::vector<std::string>> lines;
  bool hasHeadings;

  ListText(const ListView& list, Notation notation) : hasHeadings(list.headings.size() > 2) {
    if (hasHeadings) lines.push_back(list.headings);
    for (const std::vector<Value>& entry : list.shown) {
      lines.emplace_back();
      for (const Value& cell : entry) lines.back().push_back(cell.text(notation));
    }
  }

  std::vector<float> widths(std::size_t columns, TextStyle style) const {
    std::vector<float> result(columns);
    for (const std::vector<std::string>& line : lines)
      for (std::size_t i = 0; i < columns; ++i) result[i] = std::max(result[i], sizeOf(line[i], style).x + px(7));
    return result;
  }
};

void drawList(const ListView& list, float width, Notation notation) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect card{corner, corner + ImVec2(width, ImGui::GetContentRegionAvail().y)};
  drawCard(card, palette().paper, palette().border);
  const std::string count = std::to_string(list.size);
  drawText(corner + px(8, 5), shortened(list.title, width - px(22) - sizeOf(count, smallText).x, {Face::Bold, 14}),
           palette().ink, {Face::Bold, 14});
  drawText({card.max.x - px(8), corner.y + px(5)}, count, palette().muted, smallText, {1, 0});

  const ListText text(list, notation);
  const float room = width - px(20);
  TextStyle style{Face::Regular, 16};
  std::vector<float> widths;
  float total = 0;
  do {
    --style.size;
    widths = text.widths(list.headings.size(), style);
    total = std::reduce(widths.begin(), widths.end());
  } while (total > room && style.size > 12);
  const auto drawLine = [&](const std::vector<std::string>& cells, ImVec2 at, ImU32 color) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const float share = text.hasHeadings || total > room ? widths[i] * room / total : widths[i] + px(4);
      const bool serial = i == 0 && list.headings[0].empty();
      drawText(at + ImVec2(px(8), entryHeight() / 2), shortened(cells[i], share - px(3), style),
               serial ? palette().faint : color, style, {0, 0.5F});
      at.x += share;
    }
  };
  if (text.hasHeadings) drawLine(text.lines[0], corner + px(0, 22), palette().muted);

  const float top = px(23) + (text.hasHeadings ? entryHeight() : 0);
  ImGui::BeginGroup();
  ImGui::Dummy({width, top - ImGui::GetStyle().ItemSpacing.y});
  beginPane(list.title.c_str(), {width - 1, std::max(1.0F, card.size().y - top - px(3))});
  const auto focus = static_cast<float>(std::min(list.focus, list.size) - list.firstShown);
  const int key = static_cast<int>(list.focus + 31 * list.size + 1);
  if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown")), key) != key)
    ImGui::SetScrollY(entryHeight() *
                      std::max(0.0F, focus - std::floor((ImGui::GetWindowHeight() / entryHeight() - 1) / 2)));
  ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::Dummy({room, entryHeight() * static_cast<float>(list.shown.size())});
  // Cells that had to be cut can be read in full by pointing.
  const auto pointed =
      static_cast<std::size_t>(std::clamp((ImGui::GetMousePos().y - at.y) / entryHeight(), 0.0F, 1e6F));
  if (total > room && pointed < list.shown.size()) tooltip(joinedPhrase(list.shown[pointed], "   ").text(notation));
  for (std::size_t i = 0; i < list.shown.size(); ++i, at.y += entryHeight()) {
    const std::size_t index = list.firstShown + i;
    if (index >= list.focus && index < list.focus + list.focusCount)
      ImGui::GetWindowDrawList()->AddRectFilled(at + ImVec2(1, 0), at + ImVec2(width, entryHeight()),
                                                palette().nowWash);
    if (ImGui::IsRectVisible(at, at + ImVec2(1, entryHeight())))
      drawLine(text.lines[i + (text.hasHeadings ? 1 : 0)], at, palette().ink);
  }
  ImGui::EndChild();
  ImGui::EndGroup();
}

} // namespace

float watchHeightOf(const Explanation& explanation) {
  float height = 0;
  for (const MatrixView& matrix : explanation.matrices)
    height = std::max(height, matrixEquationHeight(matrix.cells.size() / matrix.columns) + px(2));
  // Two heights only, so that the table below does not move each time that a list grows.
  float lines = 0;
  for (const ListView& list : explanation.lists) lines = std::max(lines, list.size > 3 ? 7.0F : 4.0F);
  return explanation.lists.empty() ? height : height + px(26) + lines * entryHeight();
}

void drawWatches(const Explanation& explanation, Notation notation) {
  if (!explanation.matrices.empty()) matrixEquation(explanation.matrices, notation);
  if (explanation.lists.empty()) return;
  const float width = Form::share(ImGui::GetContentRegionAvail().x, explanation.lists.size());
  for (const ListView& list : explanation.lists) {
    if (&list != explanation.lists.data()) ImGui::SameLine();
    drawList(list, width, notation);
  }
}

} // namespace pixelstep::ui
