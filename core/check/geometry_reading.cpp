#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/check/reading.hpp"
#include "core/trace/tracer.hpp"

#include <algorithm>
#include <format>

namespace pixelstep::grading {
namespace {

const Outcome& outcomeOf(const Solution& solution, std::size_t stage) {
  if (stage >= solution.scene().stages.size()) throw InputError("the scene has no such stage");
  return solution.scene().stages[stage].outcome;
}

/// The last row of a stage's table that shows this value, and the step that works it out.
std::optional<Solution::Decision> decisionOn(Solution& solution, std::size_t stage, const Value& value,
                                             Notation notation, const std::string& label = "") {
  const Solution::Table& table = solution.table(stage, 2000);
  const std::string text = value.text();
  std::optional<std::array<std::size_t, 2>> found;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const std::vector<Value>& cells = table.rows[row];
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool isPair = i > 0 && "(" + cells[i - 1].text() + ", " + cells[i].text() + ")" == text;
      // A vertex is made where it first appears, and an entry is finished where it last does.
      if (label.empty() ? !found && (isPair || cells[i].text().contains(text))
                        : plainText(cells[0].text()) == label && cells[i].text() == text)
        found = {row, i};
    }
  }
  if (!found) return std::nullopt;
  return solution.decisionOn(stage, (*found)[0], (*found)[1], notation);
}

/// Adds a difference, with the step that decides it. The first brings its working.
void addDecided(Report& report, Difference difference, std::size_t stage,
                const std::function<std::optional<Solution::Decision>()>& decide) {
  std::optional<Solution::Decision> decision = report.differences.size() < 16 ? decide() : std::nullopt;
  difference.moment = decision ? decision->moment : Moment{stage, never};
  if (decision && report.differences.empty()) report.working = std::move(decision->working);
  report.add(std::move(difference));
}

class VertexReading final : public Reading {
public:
  VertexReading(std::vector<TypedPath> paths, std::size_t stage) : paths_(std::move(paths)), stage_(stage) {}

  Kind kind() const override { return Kind::Vertices; }
  bool matches(Solution& solution) const override { return fits(solution, {}); }

  double likeness(Solution& solution) const override {
    const Paths& own = *shapeOf(solution).paths;
    double shared = 0;
    double count = 0;
    for (const TypedPath& path : paths_) {
      count += static_cast<double>(path.size());
      shared += static_cast<double>(std::ranges::count_if(path, [&](auto& point) { return isAmong(point, own); }));
    }
    return shared / std::max({1.0, count, static_cast<double>(vertexCount(own))}) -
           (paths_.size() == own.size() ? 0 : 0.01);
  }

  std::optional<Cause> slipFrom(Solution& solution) const override {
    if (fits(solution, {.leeway = Leeway::LastDigit})) return lastDigitSlip();
    if (fits(solution, {.leeway = Leeway::Whole}))
      return Cause{"whole-numbers", "the vertices made whole numbers", "Give fractions, or a decimal place or two."};
    if (fits(solution, {.exchanged = true})) return exchangedSlip();
    if (fits(solution, {.flipped = true})) return flippedSlip(", to −y");
    return std::nullopt;
  }

  std::string describe(Solution& solution, const CheckOptions& options, Report& report) const override {
    const Shape& shape = shapeOf(solution);
    const Paths& own = *shape.paths;
    const Notation notation{.typographic = options.typographic};
    const std::string subject = "The vertex list" + ofStage(solution.scene(), stage_);
    const bool right = matches(solution);
    std::vector<TypedPoint> strays;
    for (const TypedPath& path : paths_) {
      Overlay::Outline outline{{}, shape.closed};
      for (const TypedPoint& point : path) {
        outline.corners.push_back({{point[0].value, point[1].value}, right || isAmong(point, own)});
        if (!outline.corners.back().isRight) strays.push_back(point);
      }
      if (options.overlays) report.overlay.outlines.push_back(std::move(outline));
    }
    if (right && own.empty()) return subject + " is right: nothing is left.";
    if (right) return subject + " is right: " + counted(vertexCount(own), "vertex", "vertices").text() + ".";

    Int lacking = 0;
    for (const Path& path : own) {
      for (const Vertex& vertex : withoutRepeats(path)) {
        if (isGiven(vertex.at)) continue;
        ++lacking;
        addDecided(report, {Flaw::Missing, toText(vertex.at, notation), "missing"}, stage_,
                   [&] { return decisionOn(solution, stage_, vertex.at, notation); });
      }
    }
    for (const TypedPoint& point : strays)
      report.add({Flaw::Extra,
                  std::format("({}, {})", point[0].text, point[1].text),
                  "not a vertex of the result",
                  {},
                  Moment{stage_, never}});
    if (own.empty()) return subject + " is wrong: nothing should be left.";
    if (lacking > 0 || !strays.empty())
      return std::format("{} is wrong: {} missing, and {} in the result.", subject,
                         counted(lacking, "vertex is", "vertices are").text(),
                         counted(strays.size(), "is not", "are not").text());
    report.add({Flaw::Wrong, "Order", "the vertices are joined another way", {}, Moment{stage_, never}});
    return subject + " has the right vertices, but not in the order of the result.";
  }

private:
  struct Way {
    Leeway leeway = Leeway::AsTyped;
    bool exchanged = false;
    bool flipped = false;
  };
  /// Past this many, a vertex or a path is looked for only among the first.
  static constexpr std::size_t mostSearched = 2000;

  const Shape& shapeOf(const Solution& solution) const {
    const Outcome& outcome = outcomeOf(solution, stage_);
    if (!outcome.shape) throw InputError("the item gives no paths");
    return *outcome.shape;
  }

  static bool same(const TypedPoint& typed, const Point& point, Way way) {
    return agrees(typed[way.exchanged ? 1 : 0], point.x, way.leeway) &&
           agrees(typed[way.exchanged ? 0 : 1], way.flipped ? -point.y : point.y, way.leeway);
  }

  static bool isAmong(const TypedPoint& typed, const Paths& paths) {
    return vertexCount(paths) > mostSearched || std::ranges::any_of(paths, [&](const Path& path) {
             return std::ranges::any_of(path, [&](const Vertex& vertex) { return same(typed, vertex.at, {}); });
           });
  }

  bool isGiven(const Point& point) const {
    return paths_.size() > mostSearched || std::ranges::any_of(paths_, [&](const TypedPath& path) {
             return path.size() > mostSearched ||
                    std::ranges::any_of(path, [&](const TypedPoint& typed) { return same(typed, point, {}); });
           });
  }

  static bool follows(std::span<const TypedPoint> typed, const Path& path, bool closed, bool reversible, Way way) {
    const std::size_t size = path.size();
    if (typed.size() != size) return false;
    for (std::size_t start = 0; start < (closed ? size : 1); ++start) {
      for (const bool backwards : {false, true}) {
        if (backwards && !reversible) continue;
        std::size_t i = 0;
        while (i < size && same(typed[i], path[(start + (backwards ? size - 1 - i : i)) % size].at, way)) ++i;
        if (i == size) return true;
      }
    }
    return size == 0;
  }

  /// A ring may repeat a vertex or not, and so may end with its first.
  static bool traces(std::span<const TypedPoint> typed, const Path& path, bool closed, bool reversible, Way way) {
    if (follows(typed, path, closed, reversible, way)) return true;
    if (!closed && path.size() != 2) return false;
    const auto repeats = [](const TypedPoint& a, const TypedPoint& b) {
      return a[0].value == b[0].value && a[1].value == b[1].value;
    };
    TypedPath distinct;
    std::ranges::unique_copy(typed, std::back_inserter(distinct), repeats);
    if (closed && distinct.size() > 1 && repeats(distinct.front(), distinct.back())) distinct.pop_back();
    return follows(distinct, withoutRepeats(path), closed, reversible, way);
  }

  bool fits(const Solution& solution, Way way) const {
    const Shape& shape = shapeOf(solution);
    const Paths& own = *shape.paths;
    const bool reversible = shape.closed || solution.scene().stages[stage_].part->about().topic == Topic::Clipping;
    std::vector<std::span<const TypedPoint>> typed(paths_.begin(), paths_.end());
    if (typed.size() == 1 && own.size() > 1 && typed[0].size() == vertexCount(own)) {
      std::span<const TypedPoint> rest = typed[0];
      typed.clear();
      for (const Path& path : own) typed.push_back(std::exchange(rest, rest.subspan(path.size())).first(path.size()));
    }
    if (typed.size() != own.size()) return false;
    for (std::size_t i = 0; i < own.size(); ++i) {
      const auto rest = std::span(typed).subspan(i, std::min(mostSearched, own.size() - i));
      const auto found =
          std::ranges::find_if(rest, [&](auto path) { return traces(path, own[i], shape.closed, reversible, way); });
      if (found == rest.end()) return false;
      std::swap(*found, rest.front());
    }
    return true;
  }

  std::vector<TypedPath> paths_;
  std::size_t stage_;
};

class MatrixReading final : public Reading {
public:
  MatrixReading(std::vector<Tokens> rows, std::size_t stage) : rows_(std::move(rows)), stage_(stage) {}

  Kind kind() const override { return Kind::Matrix; }
  bool matches(Solution& solution) const override { return wrongEntries(matrixOf(solution)).empty(); }
  double likeness(Solution& solution) const override {
    const Matrix& own = matrixOf(solution);
    return 1 - static_cast<double>(wrongEntries(own).size()) / static_cast<double>(own.size() * own.size());
  }

  std::optional<Cause> slipFrom(Solution& solution) const override {
    const Matrix& own = matrixOf(solution);
    if (wrongEntries(own, Leeway::LastDigit).empty()) return lastDigitSlip();
    if (const std::optional<Matrix> inverse = own.inverse(); inverse && wrongEntries(*inverse).empty())
      return Cause{"inverse", "the inverse given", "This matrix undoes the transform that was asked for."};
    return std::nullopt;
  }

  std::string describe(Solution& solution, const CheckOptions& options, Report& report) const override {
    const Matrix& own = matrixOf(solution);
    const std::string subject = "The matrix" + ofStage(solution.scene(), stage_);
    const std::vector<std::array<std::size_t, 2>> wrong = wrongEntries(own);
    if (wrong.empty()) return subject + " is right.";
    std::string first;
    for (const auto [row, column] : wrong) {
      const Token typed = entry(row, column);
      const Notation notation{.decimals = typed.slack > 0, .typographic = options.typographic};
      const std::string text = std::format("is {}, and should be {}", typed.text, toText(own[row, column], notation));
      if (first.empty()) first = std::format("row {}, column {} {}", row + 1, column + 1, text);
      addDecided(report, {Flaw::Wrong, phrase("m{_}{_}", row + 1, column + 1).text(), text}, stage_, [&] {
        return decisionOn(solution, stage_, own[row, column], notation, std::format("m{}{}", row + 1, column + 1));
      });
    }
    return std::format("{} has {}: {}.", subject, counted(wrong.size(), "wrong entry", "wrong entries").text(), first);
  }

private:
  const Matrix& matrixOf(const Solution& solution) const {
    const Outcome& outcome = outcomeOf(solution, stage_);
    if (!outcome.matrix) throw InputError("the item gives no matrix");
    return *outcome.matrix;
  }

  /// What is left out, as the last row of an affine matrix may be, is the identity's.
  Token entry(std::size_t row, std::size_t column) const {
    return row < rows_.size() && column < rows_[row].size() ? rows_[row][column] : Token::of(row == column ? 1 : 0);
  }

  std::vector<std::array<std::size_t, 2>> wrongEntries(const Matrix& own, Leeway leeway = Leeway::AsTyped) const {
    std::vector<std::array<std::size_t, 2>> wrong;
    for (std::size_t row = 0; row < own.size(); ++row)
      for (std::size_t column = 0; column < own.size(); ++column)
        if (!agrees(entry(row, column), own[row, column], leeway)) wrong.push_back({row, column});
    return wrong;
  }

  std::vector<Tokens> rows_;
  std::size_t stage_;
};

} // namespace

std::unique_ptr<Reading> vertexReading(std::vector<TypedPath> paths, std::size_t stage) {
  return std::make_unique<VertexReading>(std::move(paths), stage);
}

std::unique_ptr<Reading> matrixReading(std::vector<Tokens> rows, std::size_t stage) {
  return std::make_unique<MatrixReading>(std::move(rows), stage);
}

} // namespace pixelstep::grading
