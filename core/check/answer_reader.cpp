#include "core/check/answer_reader.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/cells.hpp"
#include "core/check/lists.hpp"

#include <algorithm>
#include <ranges>

namespace pixelstep::grading {
namespace {

/// Text is held many times over while it is read.
constexpr std::size_t mostTextBytes = std::size_t{32} << 20;

Lines linesOf(std::string text) {
  text = replaced(replaced(std::move(text), "\r\n", "\n"), "\r", "\n");
  for (const std::string_view rule : {"│", "┃", "║"}) text = replaced(std::move(text), rule, "|");
  if (text.contains(" & ") && text.contains(R"(\\)")) // the rows of a LaTeX table
    text = replaced(replaced(replaced(std::move(text), "&", "|"), R"(\\)", ""), R"(\hline)", "");
  Lines lines;
  for (const auto line : std::views::split(text, '\n')) {
    // One empty line says all that a run of them does.
    const bool repeats = line.empty() && !lines.empty() && lines.back().text.empty();
    const Int number = lines.empty() ? 1 : lines.back().number + 1;
    if (repeats) lines.pop_back();
    lines.push_back({number, std::string(std::string_view(line))});
  }
  return lines;
}

/// What is inside a Markdown code block, if that is all that there is.
std::string_view withoutFence(std::string_view text) {
  if (!text.starts_with("```") || !text.ends_with("\n```")) return text;
  text.remove_suffix(3);
  return trimmed(text.substr(text.find('\n')));
}

/// Beside a table, a line of prose with a point in it is not a result.
Lines resultLines(const Lines& lines) {
  const auto begins = [](const Line& line) {
    const std::string plain(trimmed(plainText(line.text)));
    return isLabel(plain) || ((plain.starts_with('(') || plain.starts_with('[')) && isNumeric(plain));
  };
  return {std::ranges::find_if(lines, begins), lines.end()};
}

void addResults(Answer& answer, Lines lines, const Assignment& assignment, std::optional<std::size_t> stage) {
  const Scene& scene = assignment.solution.scene();
  const std::optional<std::size_t> matrixStage = stage ? stage : assignment.matrixStage();
  if (matrixStage && scene.stages[*matrixStage].outcome.matrix)
    if (std::unique_ptr<Reading> matrix = takeMatrix(lines, scene, *matrixStage))
      answer.emplace_back().push_back(std::move(matrix));
  const Stage& subject = scene.stages[stage.value_or(assignment.lastStage())];
  if (!subject.outcome.shape && subject.input->about().output == Output::Geometry) return;
  if (Part list = listReadings(lines, assignment, stage); !list.empty()) answer.push_back(std::move(list));
}

Answer readTables(std::vector<Section> sections, const Assignment& assignment) {
  for (Section& section : sections) section.lines = resultLines(section.lines);
  if (!sections[0].table && std::ranges::none_of(sections[0].lines, [](const Line& line) { return line.number == 0; }))
    sections[0].lines.clear(); // before the table they repeat the question, unless they have headings of their own
  std::erase_if(sections, [](const Section& section) { return !section.table && section.lines.empty(); });
  const std::size_t stages = assignment.solution.scene().stages.size();
  Answer answer;
  for (std::size_t i = 0; i < sections.size(); ++i) {
    const std::optional<std::size_t> stage =
        sections.size() == stages && !assignment.options.item ? std::optional(i) : std::nullopt;
    if (sections[i].table) answer.push_back(assignment.readingsOf(std::move(*sections[i].table), stage));
    addResults(answer, std::move(sections[i].lines), assignment, stages > 1 ? stage : std::nullopt);
  }
  return answer;
}

/// With no headings, rows of numbers may be a list, a matrix or a table.
Answer readBare(const std::vector<Section>& sections, const Assignment& assignment) {
  Lines lines;
  for (const Section& section : sections) lines.append_range(section.lines);
  const bool isList = std::ranges::contains(lines, 0, &Line::number);
  std::vector<TypedRow> rows = isList ? std::vector<TypedRow>() : bareRows(lines);
  const std::string headings = headingsOver(rows, lines);
  Part tables = rows.empty() ? Part() : assignment.readingsWithoutHeadings(std::move(rows));
  Answer answer;
  try {
    addResults(answer, std::move(lines), assignment, std::nullopt);
  } catch (const InputError&) {
    const auto resembles = [&](const auto& table) {
      return table->likeness(assignment.solution) - table->handicap > 0.2;
    };
    if (std::ranges::none_of(tables, resembles)) throw;
    // Under headings of its own, a poor likeness more likely means other columns than wrong numbers.
    const auto isClose = [&](const auto& table) { return table->likeness(assignment.solution) > 0.6; };
    if (!headings.empty() && std::ranges::none_of(tables, isClose))
      throw InputError("its headings, " + inQuotes(trimmed(headings)) + ", are not known. The columns are " +
                       assignment.columnsText());
    answer.clear();
  }
  if (answer.empty() && !tables.empty()) answer.emplace_back();
  if (answer.size() == 1) std::ranges::move(tables, std::back_inserter(answer[0]));
  for (const Section& section : sections)
    for (const Part& part : answer)
      for (const std::unique_ptr<Reading>& reading : part) reading->notes.append_range(section.notes);
  return answer;
}

bool hasTable(const std::vector<Section>& sections) {
  return std::ranges::any_of(sections, [](const Section& section) { return section.table.has_value(); });
}

Answer readLines(const Lines& lines, const Assignment& assignment) {
  std::vector<Section> sections = sectionsOf(lines, assignment);
  const auto titles = static_cast<std::size_t>(std::ranges::count_if(sections, &Section::hasTitle));
  if (hasTable(sections) || (titles > 1 && titles == assignment.solution.scene().stages.size()))
    return readTables(std::move(sections), assignment);
  const Lines straight = straightened(lines);
  if (straight.empty()) return readBare(sections, assignment);
  std::vector<Section> turned = sectionsOf(straight, assignment);
  // Where only the pixels have names, as in "step 3: (4, 5)", they are a list, which may have other lines too.
  const bool runsAcross = straight.back().number == 0;
  const bool isTable =
      hasTable(turned) &&
      (runsAcross || (turned.back().table && hasKey(assignment.fitOf(turned.back().table->headings).mapping, "p")));
  if (isTable) return readTables(std::move(turned), assignment);
  const bool isList = runsAcross && turned[0].lines.size() > 1 && turned[0].lines[0].text == "points";
  return readBare(isList ? turned : sections, assignment);
}

} // namespace

Answer readAnswer(std::string_view bytes, const Assignment& assignment) {
  Answer answer;
  const Scene& scene = assignment.solution.scene();
  if (isImage(bytes)) {
    if (std::ranges::all_of(scene.stages,
                            [](const Stage& stage) { return stage.part->about().output == Output::Geometry; }))
      throw InputError("it is an image, but this scene draws no pixels. Give its table, its vertices or its matrix");
    answer.push_back(imageReadings(decodeImage(bytes, scene.background), assignment.solution, assignment.options));
    return answer;
  }
  if (bytes.size() > mostTextBytes)
    throw InputError(formatted("it is larger than the limit for an answer in text, {} MiB", mostTextBytes >> 20));
  const std::string text = decodedText(bytes);
  for (char digit = '0'; digit <= '9'; ++digit)
    if (text.contains(std::string("\uFFFD") + digit))
      throw InputError("the sign before one of its numbers is not UTF-8. Save it as UTF-8, or type the minus as -");
  const std::string_view start = withoutFence(trimmed(text));
  const std::size_t opening = start.find_first_not_of("[{ \t\r\n");
  const bool isJson =
      opening != std::string_view::npos && start[opening] == '"' && start.substr(0, opening).contains('{');
  answer = isJson ? readJsonAnswer(parseJson(start), assignment) : readLines(linesOf(text), assignment);
  if (answer.empty())
    throw InputError(
        formatted("{}. Give a table with some of the headings {}; a list such as (3, 4) or 3 4; a matrix; or a "
                  "PNG or PPM image",
                  start.empty() ? "it is empty" : "no answer was found in it", assignment.columnsText()));
  return answer;
}

} // namespace pixelstep::grading
