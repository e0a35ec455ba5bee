#include "core/check/outcomes.hpp"

#include "core/base/error.hpp"
#include "core/check/tokens.hpp"
#include "core/trace/tracer.hpp"

namespace pixelstep::grading {

const Outcome& outcomeOf(const Solution& solution, std::size_t stage) {
  if (stage >= solution.scene().stages.size()) throw InputError("the scene has no such stage");
  return solution.scene().stages[stage].outcome;
}

std::optional<Solution::Decision> decisionOn(Solution& solution, std::size_t stage, const Value& value,
                                             Notation notation, const std::string& label) {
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

void addDecided(Report& report, Difference difference, std::size_t stage,
                const std::function<std::optional<Solution::Decision>()>& decide) {
  std::optional<Solution::Decision> decision = report.differences.size() < 16 ? decide() : std::nullopt;
  difference.moment = decision ? decision->moment : Moment{stage, never};
  if (decision && report.differences.empty()) report.working = std::move(decision->working);
  report.add(std::move(difference));
}

} // namespace pixelstep::grading
