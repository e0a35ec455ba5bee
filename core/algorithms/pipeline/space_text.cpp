#include "core/algorithms/pipeline/space_text.hpp"

#include "core/algorithms/fill/asking.hpp"

#include <glm/matrix.hpp>

#include <cmath>

namespace pixelstep {
namespace {

constexpr Int million = 1'000'000; // files give six decimal places

std::vector<Number> tidyAll(std::initializer_list<double> values) {
  double scale = 1;
  for (const double value : values) scale = std::max(scale, std::abs(value));
  std::vector<Number> parts;
  for (const double value : values) parts.push_back(tidy(value, scale));
  return parts;
}

} // namespace

Number tidy(double value, double scale) {
  constexpr Int largestDenominator = 200; // past this, a decimal is easier to read
  const double error = 2e-14 * std::max(scale, std::abs(value));
  const double millionths = std::round(value * million);
  if (error < 1e-9 && std::abs(value - millionths / million) <= error)
    return Number::fraction(static_cast<Int>(millionths), million);
  if (value == std::round(value) && std::abs(value) < 1e15) return static_cast<Int>(value);
  const Number simple = Number::recognised(value, std::min(error, 1e-9));
  const std::optional<Fraction> fraction = simple.asFraction();
  return simple.isExact() && fraction && fraction->denominator <= largestDenominator ? simple : Number::inexact(value);
}

std::vector<Number> tidyParts(const glm::dvec3& vector) { return tidyAll({vector.x, vector.y, vector.z}); }
std::vector<Number> tidyParts(const glm::dvec4& vector) { return tidyAll({vector.x, vector.y, vector.z, vector.w}); }

Matrix tidyMatrix(const glm::dmat4& matrix, Vectors vectors) {
  std::vector<Number> cells;
  for (int column = 0; column < 4; ++column)
    for (Number& cell : tidyParts(matrix[column])) cells.push_back(std::move(cell));
  const Matrix forRows(4, std::move(cells));
  return vectors == Vectors::Row ? forRows : forRows.transposed();
}

glm::dmat4 inDoubles(const Matrix& matrix) {
  glm::dmat4 result;
  for (std::size_t row = 0; row < 4; ++row)
    for (std::size_t column = 0; column < 4; ++column)
      result[static_cast<int>(column)][static_cast<int>(row)] = matrix[row, column].toDouble();
  return result;
}

Value tupleText(const std::vector<Number>& parts) {
  const bool needsFractions =
      std::ranges::any_of(parts, [](const Number& part) { return part.isExact() && !(part * million).isWhole(); });
  std::vector<Value> texts;
  texts.reserve(parts.size());
  for (const Number& part : parts) texts.push_back(phrase(needsFractions ? "{}" : "{.}", part));
  return phrase("({})", joinedPhrase(std::move(texts), ", "));
}

Value dotProductText(const std::vector<Number>& a, const std::vector<Number>& b) {
  std::vector<Value> terms;
  terms.reserve(a.size());
  for (std::size_t i = 0; i < a.size(); ++i) terms.push_back(phrase("{()}·{()}", a[i], b[i]));
  return joinedPhrase(std::move(terms), " + ");
}

std::string axisName(std::size_t axis) { return {"xyzw"[axis]}; }

void askForPart(Explanation& e, const Value& givens, const char* name, const glm::dvec3& vector) {
  const std::vector<Number> parts = tidyParts(vector);
  const auto largest = std::ranges::max_element(parts, {}, &Number::abs);
  askNumber(
      e, name,
      phrase("{}. What is the {} of {}", givens, axisName(static_cast<std::size_t>(largest - parts.begin())), name),
      *largest);
}

Value lineOfMatrix(const Value& name, const glm::dmat4& matrix, std::size_t axis, Vectors vectors) {
  return phrase("{} {} of {} is {}", vectors == Vectors::Row ? "Column" : "Row", axis + 1, name,
                vectorText(glm::transpose(matrix)[static_cast<int>(axis)]));
}

MatrixView viewOf(const Term& term, Vectors vectors) {
  if (const auto* matrix = std::get_if<glm::dmat4>(&term.value))
    return MatrixView::of("", term.name, tidyMatrix(*matrix, vectors));
  const std::vector<Number> parts = tidyParts(std::get<glm::dvec4>(term.value));
  return {"", term.name, vectors == Vectors::Row ? parts.size() : 1, {parts.begin(), parts.end()}};
}

Value productText(const Value& left, const Value& right, Vectors vectors) {
  return vectors == Vectors::Row ? phrase("{} · {}", right, left) : phrase("{} · {}", left, right);
}

void showProduct(Explanation& e, const Term& left, const Term& right, const Term& result, Vectors vectors) {
  e.matrices = {viewOf(left, vectors), viewOf(right, vectors), viewOf(result, vectors)};
  if (vectors == Vectors::Row) std::swap(e.matrices[0], e.matrices[1]);
  e.matrices[1].before = "·";
  e.matrices[2].before = "=";
}

} // namespace pixelstep
