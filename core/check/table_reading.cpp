#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/table_walk.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace pixelstep::grading {
namespace {

constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

class TableReading final : public Reading {
public:
  TableReading(std::shared_ptr<const TypedTable> typed, const Mapping& mapping, std::size_t stage)
      : typed_(std::move(typed)), columns_(typedColumns(*typed_, mapping)), stage_(stage) {}

  Kind kind() const override { return Kind::Table; }

  bool matches(Solution& solution) const override { return isRight(walk(solution, 1)); }

  double likeness(Solution& solution) const override {
    const TableWalk found = walk(solution, all);
    const auto compared = static_cast<double>(found.rowsCompared);
    const double right = static_cast<double>(found.cellsJudged - std::ssize(found.wrong)) /
                         static_cast<double>(std::max<Int>(1, found.cellsJudged));
    return right * (1 + compared / (compared + static_cast<double>(found.rowsMissing + found.rowsExtra) + 1e-9)) / 2;
  }

  Int rowsAgreeing(Solution& solution) const override {
    const TableWalk found = walk(solution, 1);
    return static_cast<Int>(found.wrong.empty() ? found.rowsCompared : found.wrong[0].typedRow);
  }

  std::optional<Cause> slipFrom(Solution& solution) const override {
    const TableWalk found = walk(solution, 2);
    if (found.wrong.empty() && found.rowsCompared > 0 && found.rowsMissing == 1 && !table(solution).goesOn)
      return Cause{"last-row-left-out", "the last row left out", "The loop stops one step early."};
    if (found.wrong.empty() && found.rowsExtra == 1)
      return Cause{"row-too-many", "one step too many", "The loop runs on after its last step."};
    if (found.wrong.empty()) return std::nullopt;

    const auto fits = [&](const Distortion& distortion) { return isRight(walk(solution, 1, distortion)); };
    if (fits({.leeway = Leeway::LastDigit})) return lastDigitSlip();
    if (fits({.rowsSkipped = 1}))
      return Cause{"first-row-left-out", "the first row left out", "The table begins one step earlier."};
    if (has("x") && has("y") && !has("2ry2x") && !has("2rx2y") && fits({.exchangesXAndY = true}))
      return exchangedSlip();
    if (!has("p")) return std::nullopt;

    const auto scaled = [&](const Number& by) { return fits({.p = [&](Int, const Number& p) { return p * by; }}); };
    const std::string sameChoices = "It chooses the same pixels, but it is not the p that was asked for.";
    if (scaled(-1)) return Cause{"p-negated", "p taken with the opposite sign", sameChoices};
    if (scaled(half())) return Cause{"p-halved", "p kept at half its size, as in d = Δy − Δx/2", sameChoices};
    for (const Int factor : {2, 4})
      if (scaled(factor)) return Cause{"p-scaled", formatted("p kept at {} times its size", factor), sameChoices};

    const WrongCell& first = found.wrong[0];
    const std::optional<Token> typed = numberIn(first.column->textIn(typed_->rows[first.typedRow]));
    const auto* wanted = first.wanted.as<Number>();
    if (found.wrong.size() < 2 || first.column->key != "p" || !typed || wanted == nullptr ||
        std::abs(typed->value) > 1e15)
      return std::nullopt;
    const Number error = fromDecimal(typed->value) - *wanted;
    const Int from = first.row + first.column->shift;
    if (!fits({.p = [&](Int row, const Number& p) { return row >= from ? p + error : p; }})) return std::nullopt;
    return Cause{"error-carried",
                 formatted("one sum out by {} in row {}, and carried into every p after it", toText(error.abs()),
                           first.typedRow + 1),
                 "The later updates are right, so only that sum needs mending."};
  }

  std::string describe(Solution& solution, const CheckOptions& options, Report& report) const override {
    const TableWalk found = walk(solution, all);
    const Solution::Table& own = table(solution);
    const Notation notation{.typographic = options.typographic};
    const std::string subject = "table" + ofStage(solution.scene(), stage_);
    if (options.overlays) overlay(found, solution, report.overlay);
    if (found.passesOverWords) report.notes.emplace_back("Cells in the answer's own words were not judged.");
    if (found.passesOverLastP)
      report.notes.emplace_back("The p after the last step is never used, and was not judged.");
    if (isRight(found)) return rightText(subject, own);
    if (found.isRight()) return "Nothing in the " + subject + " can be judged: it has only words of its own.";

    const std::size_t firstDifference = report.differences.size();
    const auto sameRow = [](const WrongCell& a, const WrongCell& b) { return a.typedRow == b.typedRow; };
    Int wrongRows = 0;
    for (const auto cells : found.wrong | std::views::chunk_by(sameRow)) {
      std::vector<std::string> texts;
      for (const WrongCell& cell : cells) texts.push_back(textOf(cell, notation));
      report.add({Flaw::Wrong, rowName(cells[0].typedRow), joined(texts, "; "), {}, momentOf(own, cells[0].row)});
      ++wrongRows;
    }
    const Int next = found.firstRow + static_cast<Int>(found.rowsCompared);
    const std::string shortfall = lengthText(found, own);
    if (!shortfall.empty())
      report.add({found.rowsMissing > 0 ? Flaw::Missing : Flaw::Extra,
                  rowName(found.rowsCompared),
                  shortfall,
                  {},
                  momentOf(own, next)});

    const WrongCell* first = found.wrong.empty() ? nullptr : found.wrong.data();
    const std::size_t typedRow = first != nullptr ? first->typedRow : found.rowsCompared;
    const Int row = first != nullptr ? first->row + first->column->shift : next;
    if (!report.firstWrongRow) report.firstWrongRow = static_cast<Int>(typedRow) + 1;
    if (report.working.empty() && row >= 0 && row < std::ssize(own.rows) &&
        firstDifference < report.differences.size()) {
      Solution::Decision decision = solution.decisionOn(
          stage_, static_cast<std::size_t>(row), first != nullptr ? first->ownColumn : own.keys.size() - 1, notation);
      report.working = std::move(decision.working);
      report.differences[firstDifference].moment = decision.moment;
    }
    if (first == nullptr)
      return "The " + subject +
             (typedRow > 0 ? " is right as far as row " + std::to_string(typedRow) + ", but " : " is wrong: ") +
             shortfall + ".";
    const Int line = typed_->rows[typedRow].line;
    return formatted("The first wrong row{} is row {}{}: {}. {}", ofStage(solution.scene(), stage_), typedRow + 1,
                     line > 0 ? formatted(", on line {}", line) : "", textOf(*first, notation),
                     formatted("In all, {} of {} rows {}{}.", withThousands(wrongRows),
                               withThousands(std::ssize(typed_->rows)), wrongRows == 1 ? "differs" : "differ",
                               shortfall.empty() ? "" : ", and " + shortfall));
  }

private:
  const Solution::Table& table(Solution& solution) const { return solution.table(stage_, typed_->rows.size() + 2); }
  TableWalk walk(Solution& solution, std::size_t mostWrong, const Distortion& distortion = {}) const {
    return walkTable(*typed_, columns_, table(solution), mostWrong, distortion);
  }
  bool isRight(const TableWalk& found) const {
    return found.isRight() && (found.cellsJudged > 0 || typed_->rows.empty());
  }

  const TypedColumn* columnOf(std::string_view key) const {
    const auto found = std::ranges::find_if(columns_, [&](auto& one) { return one.key == key && one.shift == 0; });
    return found == columns_.end() ? nullptr : &*found;
  }
  bool has(std::string_view key) const { return std::ranges::contains(columns_, key, &TypedColumn::key); }

  static std::string rowName(std::size_t typedRow) { return "Row " + std::to_string(typedRow + 1); }

  std::optional<Moment> momentOf(const Solution::Table& own, Int row) const {
    if (row < 0 || own.rows.empty()) return Moment{stage_, 1};
    return Moment{stage_, own.firstSteps[std::min(static_cast<std::size_t>(row), own.rows.size() - 1)]};
  }

  std::string textOf(const WrongCell& wrong, Notation notation) const {
    std::string cell = wrong.column->textIn(typed_->rows[wrong.typedRow]);
    notation.decimals = cell.contains('.') || (cell.contains(',') && wrong.wanted.as<Number>() != nullptr);
    const std::string wanted = wrong.wanted.text(notation);
    if (isBlank(cell))
      cell = "blank";
    else if (!isNumeric(cell) || cell.size() > 60)
      cell = inQuotes(cell);
    else if (notation.typographic)
      cell = replaced(cell, "-", "−");
    return formatted("{} is {}, and should be {}", wrong.column->name, cell, wanted.empty() ? "blank" : wanted);
  }

  static std::string lengthText(const TableWalk& found, const Solution::Table& own) {
    if (found.rowsExtra > 0) return counted(found.rowsExtra, "row is", "rows are").text() + " past its end";
    if (found.rowsMissing == 0) return "";
    return (own.goesOn ? "many rows are" : counted(found.rowsMissing, "row is", "rows are").text()) + " missing";
  }

  std::string rightText(const std::string& subject, const Solution::Table& own) const {
    std::vector<std::string> given;
    for (const std::string& key : own.keys)
      if (has(key)) given.push_back(key);
    return formatted("The {} is right: {}{}.", subject, counted(typed_->rows.size(), "row", "rows").text(),
                     given.size() == own.keys.size() ? "" : " of " + joined(given, ", "));
  }

  /// The places that the typed rows name.
  void overlay(const TableWalk& found, Solution& solution, Overlay& overlay) const {
    const Solution::Table& own = table(solution);
    const bool onCanvas = columnOf("pixel_x") != nullptr && columnOf("pixel_y") != nullptr;
    const std::array axes{columnOf(onCanvas ? "pixel_x" : "x"), columnOf(onCanvas ? "pixel_y" : "y")};
    if (axes[0] == nullptr || axes[1] == nullptr || std::ranges::contains(own.keys, "z") || own.rows.empty() ||
        solution.scene().countsSamples(stage_))
      return;
    const auto first = [&](std::string_view key) {
      const auto at = static_cast<std::size_t>(std::ranges::find(own.keys, key) - own.keys.begin());
      return at < own.keys.size() ? own.rows[0][at].as<Number>() : nullptr;
    };
    const auto offset = [&](std::string_view placed, std::string_view relative) {
      return !onCanvas && first(placed) && first(relative) ? (*first(placed) - *first(relative)).toDouble() : 0;
    };
    const glm::dvec2 center{offset("pixel_x", "x"), offset("pixel_y", "y")};
    std::vector<bool> misplaced(typed_->rows.size());
    for (const WrongCell& cell : found.wrong)
      if (std::ranges::contains(axes, cell.column)) misplaced[cell.typedRow] = true;

    for (std::size_t i = 0; i < typed_->rows.size(); ++i) {
      const std::optional<Token> x = numberIn(axes[0]->textIn(typed_->rows[i]));
      const std::optional<Token> y = numberIn(axes[1]->textIn(typed_->rows[i]));
      if (!x || !y || std::abs(x->value) + std::abs(y->value) > 1e12) continue;
      const glm::dvec2 at = center + glm::dvec2(x->value, y->value);
      const bool right = !misplaced[i] && i < found.rowsCompared;
      if (solution.scene().stages[stage_].part->about().output == Output::Geometry)
        overlay.outlines.push_back({{{at, right}}});
      else
        overlay.cells.push_back({{std::llround(at.x), std::llround(at.y)}, right ? Flaw::None : Flaw::Extra});
    }
  }

  std::shared_ptr<const TypedTable> typed_;
  std::vector<TypedColumn> columns_;
  std::size_t stage_;
};

} // namespace

std::unique_ptr<Reading> tableReading(std::shared_ptr<const TypedTable> table, const Mapping& mapping,
                                      std::size_t stage) {
  return std::make_unique<TableReading>(std::move(table), mapping, stage);
}

} // namespace pixelstep::grading
