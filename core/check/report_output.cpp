#include "core/check/report_output.hpp"

#include "core/base/text.hpp"
#include "core/io/csv.hpp"
#include "core/io/json_output.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace pixelstep::grading {
namespace {

constexpr std::array resultNames{"right", "wrong", "unreadable"};

std::string nameOf(Report::Result result) { return resultNames.at(static_cast<std::size_t>(result)); }

/// A file's name or a student's cell must not steer the terminal.
std::string printable(std::string line) {
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return line + '\n';
}

} // namespace

std::string reportText(const Report& report, bool inFull) {
  std::string text = printable(report.name + ": " + nameOf(report.result));
  const auto add = [&](const std::string& line, std::size_t indent = 2) {
    if (!line.empty()) text += printable(std::string(indent, ' ') + line);
  };
  if (inFull || report.result != Report::Result::Right) add(report.summary);
  if (inFull) {
    if (!report.working.empty() && report.differences[0].pixel)
      add(report.differences[0].place + " is " +
          report.differences[0].text.substr(report.differences[0].flaw == Flaw::Miscolored ? 3 : 0) + ":");
    for (const std::string& line : report.working) add(line, 4);
  }
  add(report.causeText());
  if (inFull && !report.causes.empty()) {
    add(report.causes[0].advice);
    for (const Cause& other : report.causes | std::views::drop(1)) add("It could also be " + other.text + ".");
  }
  for (const std::string& note : report.notes) add(note);
  if (!inFull || report.differenceCount < (report.firstWrongRow ? 2 : 1)) return text;

  constexpr Int mostListed = 12;
  add("Differences:");
  for (const Difference& difference : report.differences | std::views::take(mostListed))
    add(difference.place + ": " + difference.text, 4);
  if (report.differenceCount > mostListed)
    add("and " + withThousands(report.differenceCount - mostListed) + " more", 4);
  return text;
}

std::string reportCsvHeader() {
  return "file,result,kind,first_wrong_row,missing,extra,miscolored,on_edge,cause,cause_up_to_row,message\n";
}

std::string reportCsv(const Report& report) {
  const auto orBlank = [](std::optional<Int> number) { return number ? Value(*number) : Value(); };
  const bool hasPixels = std::ranges::contains(report.kinds, "pixels") || std::ranges::contains(report.kinds, "image");
  const auto count = [&](Int pixels) { return hasPixels ? Value(pixels) : Value(); };
  const Cause cause = report.causes.empty() ? Cause() : report.causes[0];
  std::vector<std::string> message{report.summary, report.causeText()};
  message.append_range(report.notes);
  std::erase(message, "");
  return csvLine({report.name, nameOf(report.result), joined(report.kinds, " "), orBlank(report.firstWrongRow),
                  count(report.missing), count(report.extra), count(report.miscolored), count(report.onEdge),
                  cause.name, orBlank(cause.upToRow), joined(message, " ")});
}

std::string reportJson(const Report& report) {
  const auto orNull = [](std::optional<Int> number) { return number ? Json(*number) : Json(); };
  Json causes = Json::array();
  for (const Cause& cause : report.causes)
    causes.push_back({{"name", cause.name},
                      {"text", cause.text},
                      {"advice", cause.advice},
                      {"settings", cause.settings},
                      {"up_to_row", orNull(cause.upToRow)}});
  Json differences = Json::array();
  for (const Difference& difference : report.differences)
    differences.push_back({{"place", difference.place}, {"text", difference.text}});
  return oneLine({{"file", report.name},
                  {"result", nameOf(report.result)},
                  {"kind", joined(report.kinds, " ")},
                  {"message", report.summary},
                  {"first_wrong_row", orNull(report.firstWrongRow)},
                  {"missing", report.missing},
                  {"extra", report.extra},
                  {"miscolored", report.miscolored},
                  {"on_edge", report.onEdge},
                  {"working", report.working},
                  {"cause", report.causes.empty() ? Json() : Json(report.causes[0].name)},
                  {"causes", causes},
                  {"notes", report.notes},
                  {"difference_count", report.differenceCount},
                  {"differences", differences}});
}

std::string tallyText(const std::vector<Report::Result>& results) {
  std::vector<std::string> counts;
  for (const auto result : {Report::Result::Right, Report::Result::Wrong, Report::Result::Unreadable})
    if (const auto count = std::ranges::count(results, result))
      counts.push_back(withThousands(count) + " " + nameOf(result));
  return counted(results.size(), "answer", "answers").text() + ": " + joined(counts, ", ") + ".";
}

} // namespace pixelstep::grading
