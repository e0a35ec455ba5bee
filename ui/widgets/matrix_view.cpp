#include "ui/widgets/matrix_view.hpp"

#include "ui/widgets/controls.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace pixelstep::ui {
namespace {

float rowHeight() { return px(23); }
float titleHeight() { return px(20); }

struct Layout {
  std::vector<float> columns;
  float sign = 0;

  Layout(const MatrixView& term, Notation notation, TextStyle style) : columns(term.columns, px(style.size * 2.1F)) {
    for (std::size_t i = 0; i < term.cells.size(); ++i)
      columns[i % term.columns] =
          std::max(columns[i % term.columns], sizeOf(term.cells[i].text(notation), style).x + px(style.size * 0.7F));
    if (!term.before.empty()) sign = px(style.size * 1.2F);
  }

  float body() const { return std::accumulate(columns.begin(), columns.end(), px(6)); }
};

void drawTerm(const MatrixView& term, const Layout& layout, ImVec2 leftMiddle, Notation notation, TextStyle style,
              float titleY) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  drawText(leftMiddle + ImVec2(layout.sign / 2, 0), term.before, palette().ink, style, {0.5F, 0.5F});
  const std::size_t rows = term.cells.size() / term.columns;
  const float half = rowHeight() * static_cast<float>(rows) / 2;
  const Rect box{leftMiddle + ImVec2(layout.sign, -half), leftMiddle + ImVec2(layout.sign + layout.body(), half)};
  drawText({box.center().x, titleY}, shortened(term.title.text(notation), layout.body() + px(14), smallText),
           palette().muted, smallText, {0.5F, 0});

  ImVec2 at = box.min;
  for (std::size_t i = 0; i < term.cells.size(); ++i) {
    const std::size_t row = i / term.columns;
    const std::size_t column = i % term.columns;
    if (column == 0) at = box.min + ImVec2(px(3), rowHeight() * static_cast<float>(row));
    const Rect cell{at, at + ImVec2(layout.columns[column], rowHeight())};
    const bool lit = term.isLit(row, column);
    if (lit) list.AddRectFilled(cell.min, cell.max, palette().nowWash);
    drawText(cell.center(), term.cells[i].text(notation), palette().ink, {lit ? Face::Bold : Face::Regular, style.size},
             {0.5F, 0.5F});
    at.x = cell.max.x;
  }
  for (const auto& [x, serif] : {std::pair(box.min.x + 0.5F, px(5)), std::pair(box.max.x - 0.5F, -px(5))}) {
    const std::array<ImVec2, 4> bracket{
        {{x + serif, box.min.y}, {x, box.min.y}, {x, box.max.y}, {x + serif, box.max.y}}};
    list.AddPolyline(bracket.data(), 4, palette().muted, 1.3F);
  }
}

} // namespace

float matrixEquationHeight(std::size_t rows) { return titleHeight() + rowHeight() * static_cast<float>(rows) + px(4); }

void matrixEquation(std::span<const MatrixView> terms, Notation notation) {
  const float room = ImGui::GetContentRegionAvail().x;
  TextStyle style{Face::Regular, 18};
  std::vector<Layout> layouts;
  float width = 0;
  do {
    --style.size;
    layouts.clear();
    width = 0;
    for (const MatrixView& term : terms) {
      const Layout& layout = layouts.emplace_back(term, notation, style);
      width += layout.sign + layout.body();
    }
  } while (width > room && style.size > 10);

  std::size_t rows = 1;
  for (const MatrixView& term : terms) rows = std::max(rows, term.cells.size() / term.columns);
  ImGui::Dummy({std::max(room, width), matrixEquationHeight(rows)});
  const Rect box = lastItemRect();
  ImVec2 at{std::round(box.center().x - width / 2), std::round(box.center().y + titleHeight() / 2)};
  for (std::size_t i = 0; i < terms.size(); ++i) {
    drawTerm(terms[i], layouts[i], at, notation, style, box.min.y);
    at.x += layouts[i].sign + layouts[i].body();
  }
}

} // namespace pixelstep::ui
