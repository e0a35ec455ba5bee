#include "core/algorithms/transform/composition.hpp"

#include "core/algorithms/fill/asking.hpp"

#include <glm/mat3x3.hpp>

#include <cmath>

namespace pixelstep {
namespace {

constexpr std::size_t mostShown = 12; // ghosts on the grid, and factors in a product's name

Value sumText(std::span<const Number> a, std::span<const Number> b) {
  return phrase("{()}·{()} + {()}·{()} + {()}·{()}", a[0], b[0], a[1], b[1], a[2], b[2]);
}

/// A ghost is only looked at, so doubles will do.
void addGhost(Figure& figure, const Shape& shape, const Matrix& matrix, Tone tone) {
  glm::dmat3 quick;
  for (int row = 0; row < 3; ++row)
    for (int column = 0; column < 3; ++column)
      quick[column][row] = matrix[static_cast<std::size_t>(row), static_cast<std::size_t>(column)].toDouble();
  for (const Path& path : *shape.paths) {
    std::vector<glm::dvec2> points;
    for (const Vertex& vertex : path) {
      const glm::dvec3 mapped = quick * glm::dvec3(vertex.at.toVec(), 1);
      const glm::dvec2 point = glm::dvec2(mapped) / mapped.z;
      if (std::isfinite(point.x) && std::isfinite(point.y)) points.push_back(point);
    }
    figure.path(std::move(points), shape.closed, tone);
  }
}

} // namespace

Composition::Composition(std::vector<Factor> factors, Shape shape, Vectors vectors, Setting setting)
    : factors_(std::move(factors)), products_(1), shape_(std::move(shape)), result_(shape_), vectors_(vectors),
      setting_(std::move(setting)) {
  for (const Factor& factor : factors_)
    products_.push_back(products_.size() == 1 ? factor.matrix
                        : setting_.wrongOrder ? products_.back() * factor.matrix
                                              : factor.matrix * products_.back());
  for (Path& path : result_.paths.edit()) {
    for (Vertex& vertex : path) {
      std::optional<Point> mapped = products_.back().map(vertex.at);
      if (!mapped && setting_.mistaken) continue;
      if (!mapped)
        throw InputError(phrase("the matrix gives {} a w of 0, which puts it at infinity", vertex.at).text());
      vertex.at = std::move(*mapped);
    }
  }
}

Listing Composition::listing(Vectors vectors) {
  const bool rows = vectors == Vectors::Row;
  return {{"for each factor F, from M = I", rows ? "  M ← M · F" : "  M ← F · M", "for each vertex P = (x, y, 1)",
           rows ? "  P′ ← P · M" : "  P′ ← M · P", "return the new vertices"},
          {{"of", "Of"}, {"result", "Result"}, {"working", "Working"}},
          {"vectors"},
          {&mistakes::factorsInWrongOrder}};
}

std::pair<Matrix, Matrix> Composition::operands(const Entry& entry) const {
  const Matrix next = shown(factors_[entry.factor].matrix);
  const Matrix soFar = shown(products_[entry.factor]);
  return usesRows() != entry.wrongOrder ? std::pair(soFar, next) : std::pair(next, soFar);
}

Number Composition::valueOf(const Entry& entry) const {
  const auto [left, right] = operands(entry);
  return sumOfProducts(left.row(entry.row), right.column(entry.column));
}

Value Composition::entryWorking(const Entry& entry) const {
  const auto [left, right] = operands(entry);
  return sumText(left.row(entry.row), right.column(entry.column));
}

Value Composition::nameOf(std::size_t vertex) const {
  return setting_.numbersVertices ? phrase("V{_}", vertex + 1) : vertexName(vertex);
}

Value Composition::productName(std::size_t factors) const {
  if (factors == 0) return "I";
  std::vector<Value> names;
  if (factors > mostShown) names.emplace_back("…");
  for (std::size_t i = factors - std::min(factors, mostShown); i < factors; ++i) names.push_back(factors_[i].name);
  if (!usesRows()) std::ranges::reverse(names);
  return joinedPhrase(std::move(names), " · ");
}

void Composition::ghostsUpTo(Figure& figure, std::size_t factor) const {
  // The last factor has none: where it takes the shape is for the vertices' steps to find.
  const bool isLast = factor + 1 == factors_.size();
  const std::size_t factors = isLast ? factor : factor + 1;
  const Tone newest = isLast ? Tone::Ghost : Tone::Now;
  for (std::size_t i = factors - std::min(factors, mostShown) + 1; i <= factors; ++i) {
    addGhost(figure, shape_, products_[i], i == factors ? newest : Tone::Ghost);
    if (shape_.paths->empty() || shape_.paths->front().empty()) continue;
    if (const auto first = products_[i].map(shape_.paths->front().front().at))
      figure.label(*first, phrase("after {}", factors_[i - 1].name), i == factors ? newest : Tone::Ghost);
  }
}

Row Composition::factorRow(std::size_t factor) const {
  return {{phrase("F{_}", factor + 1), factors_[factor].name, factors_[factor].meaning}};
}

Row Composition::entryRow(const Entry& entry) const {
  return {{phrase("m{_}{_}", entry.row + 1, entry.column + 1), valueOf(entry), entryWorking(entry)}};
}

Row Composition::vertexRow(const VertexPlace& place) const {
  const Point& from = (*shape_.paths)[place.path][place.index].at;
  const Point& to = (*result_.paths)[place.path][place.index].at;
  const Value column = phrase("({}, {}, 1)", from.x, from.y);
  return {{phrase("{}′", nameOf(place.name)), to, usesRows() ? phrase("{} · M", column) : phrase("M · {}", column)},
          {},
          to};
}

void Composition::tellFactor(Explanation& e, std::size_t factor) const {
  const Factor& f = factors_[factor];
  e.say(setting_.linesBefore + 1, "Factor {} of {}: {} {}.", factor + 1, factors_.size(), f.name, f.meaning);
  if (e.terse) return;
  askAboutFactor(e, f);
  if (factor == 0)
    e.work("It acts first, so it stands next to the point: M = {}", f.name);
  else
    e.work("It acts later, so it multiplies from the {}: M = {}", usesRows() ? "right" : "left",
           productName(factor + 1));
  e.matrices.push_back(MatrixView::of("", f.name, shown(f.matrix)));
  if (factor > 0) {
    e.matrices.insert(usesRows() ? e.matrices.begin() : e.matrices.end(),
                      MatrixView::of("", "M", shown(products_[factor])));
    e.matrices[1].before = "·";
  }
  ghostsUpTo(e.figure, factor);
}

void Composition::askAboutFactor(Explanation& e, const Factor& factor) const {
  // The two entries that tell most about it. No mistake changes which they are.
  const Matrix& m = factor.matrix;
  using Place = std::pair<std::size_t, std::size_t>;
  std::array<Place, 2> places{{{0, 1}, {1, 0}}};
  if (m[0, 1] == 0 && m[1, 0] == 0)
    places =
        m[0, 0] == 1 && m[1, 1] == 1 ? std::array<Place, 2>{{{0, 2}, {1, 2}}} : std::array<Place, 2>{{{0, 0}, {1, 1}}};
  for (const auto& [row, column] : places)
    askNumber(e, "factor",
              phrase("The next factor {}. What is in row {}, column {} of its matrix", factor.meaning,
                     (usesRows() ? column : row) + 1, (usesRows() ? row : column) + 1),
              m[row, column]);
}

void Composition::tellEntry(Explanation& e, const Entry& entry) const {
  e.line = setting_.linesBefore + 2;
  if (e.terse) return;
  const auto [factor, row, column, wrongOrder] = entry;
  const Value leftName = usesRows() ? "M" : factors_[factor].name;
  const Value rightName = usesRows() ? factors_[factor].name : "M";
  const Matrix product = shown(products_[factor + 1]);
  e.say(setting_.linesBefore + 2, "Row {} of {} times column {} of {} gives {}.", row + 1, leftName, column + 1,
        rightName, product[row, column]);
  e.work("m{_}{_} = {} = {}", row + 1, column + 1, entryWorking(entry), product[row, column]);
  // The last row of an affine matrix is always 0 0 1.
  if ((usesRows() ? column : row) < 2)
    askNumber(
        e, "entry",
        phrase("M takes in {}. What is in row {}, column {} of the new M", factors_[factor].name, row + 1, column + 1),
        valueOf(entry));

  const auto [left, right] = operands(entry);
  e.matrices = {MatrixView::of("", leftName, left), MatrixView::of("·", rightName, right),
                MatrixView::of("=", "new M", product)};
  e.matrices[0].litRow = e.matrices[2].litRow = row;
  e.matrices[1].litColumn = e.matrices[2].litColumn = column;
  for (std::size_t later = 3 * row + column + 1; later < 9; ++later) e.matrices[2].cells[later] = {};
  ghostsUpTo(e.figure, factor);
}

void Composition::tellVertex(Explanation& e, const VertexPlace& place) const {
  const Point& from = (*shape_.paths)[place.path][place.index].at;
  const Point& to = (*result_.paths)[place.path][place.index].at;
  e.line = setting_.linesBefore + 4;
  e.variable("x", to.x, true);
  e.variable("y", to.y, true);
  if (e.terse) return;
  const Matrix& product = products_.back();
  const std::array<Number, 3> point{from.x, from.y, 1};
  const auto entry = [&](std::size_t row) { return sumOfProducts(product.row(row), point); };
  const Value name = nameOf(place.name);
  if (entry(2) == 1)
    e.say(setting_.linesBefore + 4, "{} {} maps to {}′ {}.", name, from, name, to);
  else
    e.say(setting_.linesBefore + 4, "{} {} maps to {}′ {}, after dividing by w = {}.", name, from, name, to, entry(2));
  e.work("x′ = {} = {};   y′ = {} = {}", sumText(product.row(0), point), entry(0), sumText(product.row(1), point),
         entry(1));

  askPoint(e, "vertex", phrase("Where does M take {} {}", name, from), to);

  const std::size_t across = usesRows() ? 3 : 1;
  const MatrixView input{usesRows() ? "" : "·", name, across, {from.x, from.y, 1}};
  const MatrixView output{"=", phrase("{}′", name), across, {entry(0), entry(1), entry(2)}};
  const MatrixView whole = MatrixView::of(usesRows() ? "·" : "", "M", matrix());
  e.matrices = usesRows() ? std::vector{input, whole, output} : std::vector{whole, input, output};

  for (std::size_t path = 0; path < place.path; ++path)
    e.figure.path((*result_.paths)[path], result_.closed, Tone::Result);
  const Path& current = (*result_.paths)[place.path];
  if (!factors_.empty()) ghostsUpTo(e.figure, factors_.size() - 1);
  e.figure.path(Path(current.begin(), current.begin() + static_cast<std::ptrdiff_t>(place.index) + 1), false,
                Tone::Result);
  e.figure.arrow(from, to, Tone::Now);
  e.figure.dot(to, Tone::Now);
  e.figure.label(to, phrase("{}′ {}", name, to), Tone::Now);
}

void Composition::tellResult(Explanation& e) const {
  const Number determinant = products_.back().determinant();
  const char* effect = determinant.sign() < 0 ? "it mirrors the shape"
                                              : (determinant.sign() == 0 ? "it flattens the shape, and has no inverse"
                                                                         : "it keeps the winding");
  e.say(setting_.linesBefore + 5, "One matrix does it all. Its determinant is {}: {}.", determinant, effect);
  e.events = setting_.events;
  if (e.terse) return;
  e.work("M = {}", productName(factors_.size()));
  e.matrices.push_back(MatrixView::of("", "M", matrix()));
  if (!factors_.empty()) ghostsUpTo(e.figure, factors_.size() - 1);
  e.figure.paths(*result_.paths, result_.closed, Tone::Result);
  if (vertexCount(*result_.paths) > mostShown) return;
  std::size_t name = 0;
  for (const Path& path : *result_.paths)
    for (const Vertex& vertex : path) e.figure.label(vertex.at, phrase("{}′", nameOf(name++)), Tone::Result);
}

} // namespace pixelstep
