#include "core/check/assignment.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/check/cells.hpp"
#include "core/io/trace_pass.hpp"

#include <algorithm>
#include <ranges>

namespace pixelstep::grading {
namespace {

/// Of a scene with many items alike, a table that stands alone is held against the last of them.
constexpr std::size_t mostStagesTried = 64;

bool answersSomething(const Mapping& mapping) {
  return std::ranges::any_of(mapping, [](const Source& one) { return !one.keys.empty() && !isCounter(one.keys[0]); });
}

bool isOnlyXAndY(const Mapping& mapping) {
  return hasKey(mapping, "x") && hasKey(mapping, "y") && std::ranges::all_of(mapping, [](const Source& one) {
           return one.keys.empty() || one.keys[0] == "x" || one.keys[0] == "y";
         });
}

/// Columns under headings that are not known, in another language perhaps, may be told by their numbers.
std::vector<std::string> guessedHeadings(const TypedTable& table, const Mapping& mapping) {
  std::vector<std::string> headings = table.headings;
  std::vector<std::size_t> others;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    if (!mapping[i].keys.empty()) continue;
    std::vector<double> values;
    for (const TypedRow& row : table.rows)
      if (const std::optional<Token> number = numberIn(row.cells[i])) values.push_back(number->value);
    if (values.size() < 2 || values.size() + 1 < table.rows.size()) continue;
    const bool counts =
        std::ranges::adjacent_find(values, [](double a, double b) { return b != a + 1; }) == values.end();
    if (counts && (values[0] == 0 || values[0] == 1) && !hasKey(mapping, "k"))
      headings[i] = "k";
    else if (std::ranges::min(values) != std::ranges::max(values))
      others.push_back(i);
  }
  if (others.size() == 1 && !hasKey(mapping, "p")) headings[others[0]] = "p";
  return headings;
}

std::vector<std::string> notesOn(const TypedTable& table, const Mapping& mapping,
                                 const std::vector<std::string>& used) {
  std::vector<std::string> notes;
  for (std::size_t i = 0; i < mapping.size(); ++i) {
    const bool isEmpty = std::ranges::all_of(table.rows, [&](const TypedRow& row) { return row.cells[i].empty(); });
    const std::string column =
        table.headings[i].empty() ? "Column " + std::to_string(i + 1) : "The column " + inQuotes(table.headings[i]);
    if (mapping[i].keys.empty() && !isEmpty) notes.push_back(column + " is none of the table's, and was not judged.");
    if (!mapping[i].keys.empty() && used[i] != table.headings[i])
      notes.push_back(column + " was taken to be " + used[i] + ".");
  }
  return notes;
}

/// Why calling a table right on these columns could pass a wrong one; or "".
std::string doubtAbout(const TypedTable& table, const Mapping& mapping, const std::vector<Column>& columns) {
  std::vector<std::string> judged;
  for (const Source& source : mapping)
    std::ranges::copy_if(source.keys, std::back_inserter(judged), std::not_fn(isCounter));
  if (judged.size() == 1 && (judged[0].ends_with('x') || judged[0].ends_with('y')))
    return "it has " + judged[0] + " and no other answer, which is too little to judge";

  const std::vector<std::string> keys = flatKeys(columns);
  for (const std::string key : {"p", "t", "crossings", "x", "y"}) {
    const bool isJudged = std::ranges::contains(judged, key) || std::ranges::contains(judged, "pixel_" + key);
    if (!std::ranges::contains(keys, key) || isJudged) continue;
    for (std::size_t i = 0; i < mapping.size(); ++i) {
      const auto numbers = std::ranges::count_if(
          table.rows, [&](const TypedRow& row) { return numberIn(row.cells[i]) || isNumeric(row.cells[i]); });
      if (mapping[i].keys.empty() && 2 * numbers > std::ssize(table.rows))
        return "it has no column " + key + ", and the heading " + inQuotes(table.headings[i]) + " is not known";
    }
  }
  return "";
}

/// Each choice of the columns, in order, that has `width` keys.
void addChoices(std::vector<Mapping>& choices, Mapping& chosen, std::span<const Column> columns, std::size_t width) {
  if (chosen.size() == width) return choices.push_back(chosen);
  if (columns.empty() || chosen.size() > width) return;
  const std::size_t before = chosen.size();
  for (const std::string& key : flatKeys({columns[0]})) chosen.push_back({{key}});
  addChoices(choices, chosen, columns.subspan(1), width);
  chosen.resize(before);
  addChoices(choices, chosen, columns.subspan(1), width);
}

} // namespace

Assignment::Assignment(Solution& own, const CheckOptions& given) : solution(own), options(given) {
  const Scene& scene = solution.scene();
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    titles_.insert(plainText(scene.stages[i].part->about().title));
    if (options.item && scene.stages[i].item != *options.item) continue;
    std::vector<Column> columns = scene.stages[i].part->listing(scene.conventions).columns;
    const auto isSame = [&](const Layout& layout) {
      return std::ranges::equal(layout.columns, columns, {}, &Column::key, &Column::key) &&
             std::ranges::equal(layout.columns, columns, {}, &Column::heading, &Column::heading);
    };
    const auto found = std::ranges::find_if(layouts_, isSame);
    (found != layouts_.end() ? *found : layouts_.emplace_back(std::move(columns))).stages.push_back(i);
  }
}

Assignment::Fit Assignment::fitOf(const std::vector<std::string>& headings) const {
  Fit best;
  if (headings.size() > 64) return best;
  const auto consider = [&](const std::vector<Column>& columns, bool onlyAsList) {
    for (Mapping& mapping : mappingsOf(headings, columns, solution.scene().conventions.tableRow)) {
      const bool isList = isOnlyXAndY(mapping);
      if (knownCount(mapping) > best.known && answersSomething(mapping) && (isList || !onlyAsList))
        best = {knownCount(mapping), std::move(mapping), isList};
    }
  };
  consider({{"x,y", "Vertex"}}, true);
  if (!best.isPointList) consider({{"x,y", "Pixel"}}, true);
  for (const Layout& layout : layouts_) consider(layout.columns, false);
  return best;
}

bool Assignment::hasColumn(std::string_view key) const {
  return std::ranges::any_of(
      layouts_, [&](const Layout& layout) { return std::ranges::contains(layout.columns, key, &Column::key); });
}

bool Assignment::isTitle(std::string_view plain) const {
  plain.remove_prefix(std::min(plain.size(), plain.find_first_not_of("#* ")));
  return titles_.contains(trimmed(plain.substr(0, plain.find_first_of("(*"))));
}

Part Assignment::readingsOf(TypedTable table, std::optional<std::size_t> stage) const {
  const Fit fit = fitOf(table.headings);
  const std::vector<std::string> headings = guessedHeadings(table, fit.mapping);
  const std::size_t known = fitOf(headings).known;
  const auto typed = std::make_shared<const TypedTable>(std::move(table));
  Part part;
  std::string doubt = "its headings are not those of the table";
  for (const Layout& layout : layouts_ | std::views::reverse) {
    if (stage && !std::ranges::binary_search(layout.stages, *stage)) continue;
    const std::vector<std::size_t> stages =
        stage
            ? std::vector{*stage}
            : layout.stages | std::views::reverse | std::views::take(mostStagesTried) | std::ranges::to<std::vector>();
    for (const Mapping& mapping : mappingsOf(headings, layout.columns, solution.scene().conventions.tableRow)) {
      if (knownCount(mapping) < known || !answersSomething(mapping)) continue;
      if (std::string own = doubtAbout(*typed, mapping, layout.columns); !own.empty()) {
        doubt = std::move(own);
        continue;
      }
      for (const std::size_t one : stages)
        part.emplace_back(tableReading(typed, mapping, one))->notes = notesOn(*typed, mapping, headings);
    }
  }
  if (part.empty() && stage) return readingsOf(*typed, std::nullopt);
  if (part.empty()) throw InputError(doubt + ". The columns are " + columnsText());
  return part;
}

Part Assignment::readingsWithoutHeadings(std::vector<TypedRow> rows) const {
  const std::size_t width = rows.front().cells.size();
  const auto typed = std::make_shared<const TypedTable>(std::vector<std::string>(width), std::move(rows));
  const std::size_t stage = lastStage();
  const Scene& scene = solution.scene();
  std::vector<Column> columns = scene.stages[stage].part->listing(scene.conventions).columns;
  std::vector<Mapping> choices;
  Mapping chosen;
  addChoices(choices, chosen, columns, width);
  // Programs often print p after the pixel.
  if (const auto p = std::ranges::find(columns, "p", &Column::key); p != columns.end() && width > 2) {
    std::rotate(p, p + 1, columns.end());
    addChoices(choices, chosen, columns, width);
  }

  Part part;
  for (const Mapping& mapping : choices) {
    // Two columns are a list of points, unless they are p.
    if (!answersSomething(mapping) || (width <= 2 && !hasKey(mapping, "p"))) continue;
    std::vector<std::string> keys;
    for (const Source& source : mapping) keys.push_back(source.keys[0]);
    // "Plot 3 4" is a line of a list too, and as a row it would not need the first pixel.
    const auto choice = static_cast<std::size_t>(std::ranges::find(keys, "choice") - keys.begin());
    const auto chooses = [&](const TypedRow& row) { return hasBookWord(row.cells[choice]); };
    if (choice < width && !hasKey(mapping, "p") && std::ranges::none_of(typed->rows, chooses)) continue;
    Reading& reading = *part.emplace_back(tableReading(typed, mapping, stage));
    reading.notes = {"It has no headings, and its columns were taken to be " + joined(keys, ", ") + "."};
    reading.handicap = width == 2 ? 0.4 : 0;
  }
  return part;
}

std::size_t Assignment::lastStage() const {
  return solution.scene().firstStageOf(options.item.value_or(solution.document().scene.size() - 1) + 1) - 1;
}

std::optional<std::size_t> Assignment::matrixStage() const {
  const std::vector<Stage>& stages = solution.scene().stages;
  const std::size_t first = solution.scene().firstStageOf(options.item.value_or(0));
  for (const std::size_t i : std::views::iota(first, lastStage() + 1) | std::views::reverse)
    if (stages[i].outcome.matrix) return i;
  return std::nullopt;
}

std::string Assignment::columnsText() const {
  const Scene& scene = solution.scene();
  return joined(flatKeys(scene.stages[lastStage()].part->listing(scene.conventions).columns), ", ");
}

} // namespace pixelstep::grading
