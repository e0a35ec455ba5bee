#include "core/trace/explanation.hpp"

namespace pixelstep {

MatrixView MatrixView::of(std::string before, Value title, const Matrix& matrix) {
  MatrixView view{std::move(before), std::move(title), matrix.size(), {}};
  for (std::size_t i = 0; i < matrix.size(); ++i)
    for (const Number& cell : matrix.row(i)) view.cells.emplace_back(cell);
  return view;
}

void Explanation::variable(std::string_view name, Value value, bool changed) {
  variables.push_back({std::string(name), std::move(value), changed});
}

void Explanation::ask(Question question) {
  if (!terse) questions.push_back(std::move(question));
}

void Explanation::focusOn(Pixel current) {
  pixel = current;
  if (!terse) figure.cell(current, Tone::Now);
}

} // namespace pixelstep
