#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/check/outcomes.hpp"
#include "core/check/reading.hpp"

namespace pixelstep::grading {
namespace {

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
      const std::string text = formatted("is {}, and should be {}", typed.text, toText(own[row, column], notation));
      if (first.empty()) first = formatted("row {}, column {} {}", row + 1, column + 1, text);
      addDecided(report, {Flaw::Wrong, phrase("m{_}{_}", row + 1, column + 1).text(), text}, stage_, [&] {
        return decisionOn(solution, stage_, own[row, column], notation, formatted("m{}{}", row + 1, column + 1));
      });
    }
    return formatted("{} has {}: {}.", subject, counted(wrong.size(), "wrong entry", "wrong entries").text(), first);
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

std::unique_ptr<Reading> matrixReading(std::vector<Tokens> rows, std::size_t stage) {
  return std::make_unique<MatrixReading>(std::move(rows), stage);
}

} // namespace pixelstep::grading
