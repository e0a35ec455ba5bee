#include "core/export/working_pictures.hpp"

#include <numeric>

namespace pixelstep::art {
namespace {

constexpr double padding = 8;
constexpr double writingHeight = 24;

Picture termPicture(const MatrixView& term, Notation notation, const Palette& palette) {
  Picture picture(palette);
  const bool blank = term.cells.front().empty();
  const double rowHeight = blank ? writingHeight + 4 : 22;
  std::vector<double> edges(term.columns + 1);
  for (std::size_t i = 0; i < term.cells.size(); ++i) {
    double& width = edges[i % term.columns + 1];
    width = std::max({width, blank ? 56.0 : 30.0, picture.sizeOf(term.cells[i].text(notation), boldText).x + 12});
  }
  edges.front() = 3;
  std::partial_sum(edges.begin(), edges.end(), edges.begin());
  const std::size_t rows = term.cells.size() / term.columns;
  picture.size = {edges.back() + 3, rowHeight * static_cast<double>(rows)};

  for (std::size_t i = 0; i < term.cells.size(); ++i) {
    const std::size_t row = i / term.columns;
    const std::size_t column = i % term.columns;
    const double top = rowHeight * static_cast<double>(row);
    const Box cell{{edges[column], top}, {edges[column + 1], top + rowHeight}};
    const bool lit = term.isLit(row, column);
    if (lit) picture.fill(cell, palette.nowWash, 0);
    if (blank) picture.lines({{{cell.min.x + 8, cell.max.y - 5}, cell.max - Vec(8, 5)}}, palette.faint, 0.7);
    picture.text(cell.center(), term.cells[i].text(notation), palette.ink, lit ? boldText : bodyText, {0.5, 0.5});
  }
  for (const auto& [x, serif] : {std::pair(0.5, 5.0), {picture.size.x - 0.5, -5.0}})
    picture.lines({{{x + serif, 0}, {x, 0}, {x, picture.size.y}, {x + serif, picture.size.y}}}, palette.muted, 1.3);
  return picture;
}

} // namespace

TableRows::TableRows(const ReportTable& table, const Palette& palette, float textSize, double room)
    : table_(table), palette_(palette), size_(textSize) {
  const Picture ruler(palette);
  // The longest text is not always the widest, so there is a little to spare.
  for (const ReportTable::Fit& fit : table.fits)
    widths_.push_back(std::ceil(
        std::max(ruler.sizeOf(fit.longest, {Face::Bold, size_}).x * 1.04, table.blank ? 26.0 : 0) + 2 * padding));
  const double widest = std::floor(widestAllowed(widths_, room));
  for (double& column : widths_) column = std::min(column, widest);
}

double TableRows::width() const { return std::reduce(widths_.begin(), widths_.end()); }

void TableRows::spread(double room, double most) {
  const double factor = std::clamp(room / width(), 1.0, most);
  for (double& column : widths_) column = std::floor(column * factor);
}

Picture TableRows::line(const std::vector<std::string>& cells, Rgba color, Face face) const {
  const TextStyle style{face, size_};
  Picture picture(palette_, {width(), leadingOf(style) + 4});
  double left = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const double anchor = table_.blank ? 0.5 : (table_.fits[i].numeric ? 1 : 0);
    double top = 2;
    for (const std::string& part : wrapped(cells[i], style, widths_[i] - padding)) {
      picture.text({left + padding + anchor * (widths_[i] - 2 * padding), top + leadingOf(style) / 2}, part, color,
                   style, {anchor, 0.5});
      top += leadingOf(style);
    }
    picture.size.y = std::max(picture.size.y, top + 2);
    left += widths_[i];
  }
  return picture;
}

void TableRows::rule(Picture& picture) const {
  std::vector<Polyline> rules{{{0, picture.size.y}, picture.size}};
  if (table_.blank) {
    rules.push_back({{0, 0}, {picture.size.x, 0}});
    double x = 0;
    rules.push_back({{x, 0}, {x, picture.size.y}});
    for (const double column : widths_) {
      x += column;
      rules.push_back({{x, 0}, {x, picture.size.y}});
    }
  }
  picture.lines(rules, palette_.faint, 0.8);
}

Picture TableRows::heading() const {
  std::vector<std::string> cells(table_.columns.size());
  std::ranges::transform(table_.columns, cells.begin(), &Column::heading);
  Picture picture = line(cells, palette_.muted, Face::Bold);
  rule(picture);
  picture.size.y += table_.blank ? 0 : 2;
  return picture;
}

Picture TableRows::row(const Row& row, Rgba color, Face face) const {
  std::vector<std::string> cells(row.cells.size());
  std::ranges::transform(row.cells, cells.begin(), [&](const Value& cell) { return cell.text(table_.notation); });
  return line(cells, color, face);
}

Picture TableRows::blankRow() const {
  Picture picture(palette_, {width(), writingHeight});
  rule(picture);
  return picture;
}

Picture matrixPicture(const std::vector<MatrixView>& terms, Notation notation, const Palette& palette) {
  std::vector<Picture> bodies;
  double tallest = 0;
  double top = 2;
  for (const MatrixView& term : terms) {
    tallest = std::max(tallest, bodies.emplace_back(termPicture(term, notation, palette)).size.y);
    if (!term.title.empty()) top = 20;
  }
  Picture picture(palette, {0, top + tallest + 2});
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (!terms[i].before.empty()) {
      picture.text({picture.size.x + 11, top + tallest / 2}, terms[i].before, palette.ink, bodyText, {0.5, 0.5});
      picture.size.x += 22;
    }
    const std::string title = terms[i].title.text(notation);
    const Vec body = bodies[i].size;
    const double width = std::ceil(std::max(body.x, picture.sizeOf(title, smallText).x));
    picture.text({picture.size.x + width / 2, 0}, title, palette.muted, smallText, {0.5, 0});
    picture.place(std::move(bodies[i]), {picture.size.x + (width - body.x) / 2, top + (tallest - body.y) / 2});
    picture.size.x += width;
  }
  return picture;
}

} // namespace pixelstep::art
