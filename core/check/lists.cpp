#include "core/check/lists.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/cells.hpp"
#include "core/check/sections.hpp"

#include <algorithm>
#include <cmath>

namespace pixelstep::grading {
namespace {

bool hasWord(const Tokens& tokens, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return std::ranges::contains(words, token.text); });
}

struct ListLine {
  const Line* line = nullptr;
  TypedPath points;
  std::string words;    ///< but for those that any list may have, such as "pixel" and "P1"
  bool isOdd = false;   ///< it has a number that is in no point
  bool isInput = false; ///< it repeats the question
  bool isData = false;
};

std::string tellingWords(const Tokens& tokens, bool forVertices) {
  static constexpr std::array usual{"x",       "y",       "pixel",  "pixels", "point",    "points", "plot",
                                    "plotted", "at",      "result", "vertex", "vertices", "output", "and",
                                    "answer",  "clipped", "final",  "new",    "path",     "piece"};
  const bool bracketed = std::ranges::contains(tokens, Token::Kind::Open, &Token::kind);
  std::string words;
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::Word) continue;
    const std::string word = token.text.substr(0, token.text.find_last_not_of("0123456789_#") + 1);
    const bool isName = word.size() <= 1 && (bracketed || forVertices);
    if (!isName && !word.empty() && !std::ranges::contains(usual, word) && !(forVertices && word == "to"))
      words += word + " ";
  }
  return words;
}

/// As in "3: 21 11" and "3. 21 11".
bool startsWithCount(std::string_view plain) {
  const std::size_t end = plain.find_first_not_of("0123456789", plain.find_first_of("0123456789"));
  return end != std::string_view::npos &&
         (plain[end] == ':' || plain.substr(end, 2) == ". " || plain.substr(end, 2) == ") ");
}

ListLine listLineOf(const Line& line, bool forVertices, bool decimalComma) {
  const std::string plain = plainText(line.text);
  const Tokens tokens = tokensOf(plain, decimalComma);
  ListLine found{&line, {}, tellingWords(tokens, forVertices)};
  found.isInput =
      hasWord(tokens, {"original", "input", "given", "before", "window", "center", "centre", "from", "eye"});
  Tokens numbers;
  const auto takeNumbers = [&] {
    if (numbers.size() == 3 && forVertices && numbers[2].value == 1) numbers.pop_back(); // homogeneous
    found.isOdd = found.isOdd || numbers.size() % 2 != 0;
    for (std::size_t i = 1; i < numbers.size(); i += 2) found.points.push_back({numbers[i - 1], numbers[i]});
  };
  std::size_t outside = 0;
  bool inBrackets = false;
  for (const Token& token : tokens) {
    if (token.isNumber()) numbers.push_back(token);
    if (token.kind != Token::Kind::Open && token.kind != Token::Kind::Close) continue;
    if (token.kind == Token::Kind::Close && inBrackets && numbers.size() > 1)
      takeNumbers();
    else
      outside += numbers.size();
    numbers.clear();
    inBrackets = token.kind == Token::Kind::Open;
  }
  if (!found.points.empty()) {
    found.isOdd = found.isOdd || (found.words.empty() && (outside > 1 || !numbers.empty()));
    return found;
  }
  numbers = onlyKind(tokens, Token::Kind::Number);
  if (numbers.size() % 2 != 0 && numbers.size() > 1 && startsWithCount(plain)) numbers.erase(numbers.begin());
  if (numbers.size() == 1 && std::ranges::contains(tokens, Token::Kind::Word, &Token::kind)) return found; // "r = 10"
  takeNumbers();
  return found;
}

/// Lines of points are bare, or long, or many with the same words. Failing those, the ones with most points.
void markData(std::vector<ListLine>& lines) {
  std::map<std::string_view, std::size_t> lineCounts;
  std::map<std::string_view, std::size_t> pointCounts;
  for (const ListLine& line : lines) {
    if (!line.points.empty()) ++lineCounts[line.words];
    pointCounts[line.words] += line.points.size();
  }
  bool underInput = false;
  bool found = false;
  for (ListLine& line : lines) {
    if (line.points.empty() && !line.isOdd) underInput = line.isInput;
    if (underInput || line.isInput || (line.points.empty() && (!line.isOdd || !found)))
      continue; // a count may come first
    line.isData = line.words.empty() || line.points.size() >= 3 || lineCounts[line.words] >= 3;
    found = found || line.isData;
  }
  if (found) return;
  std::string_view most;
  for (const ListLine& line : lines)
    if (!line.points.empty() && pointCounts[line.words] >= pointCounts[most]) most = line.words;
  for (ListLine& line : lines) line.isData = !line.points.empty() && line.words == most;
}

/// Only a line that says just that will do: "it cannot be rejected" has the same keyword.
bool saysNothingIsLeft(const Lines& lines) {
  static constexpr std::array verdicts{"nothing", "none", "empty", "reject", "rejected", "invisible"};
  static constexpr std::array padding{"the",     "line",    "segment",   "polygon",  "it",      "is",    "was",
                                      "so",      "trivial", "trivially", "entirely", "totally", "fully", "completely",
                                      "outside", "window",  "result",    "answer",   "output",  "left",  "remains",
                                      "visible", "to",      "draw",      "drawn",    "of",      "and"};
  bool says = false;
  for (const Line& line : lines) {
    const std::string plain = plainText(line.text);
    const Tokens tokens = tokensOf(plain.substr(isLabel(plain) ? plain.find(':') + 1 : 0));
    if (hasWord(tokens, {"accept", "accepted"})) return false;
    const Tokens words = onlyKind(tokens, Token::Kind::Word);
    const auto isVerdict = [](const Token& word) { return std::ranges::contains(verdicts, word.text); };
    const auto fits = [&](const Token& word) { return isVerdict(word) || std::ranges::contains(padding, word.text); };
    const bool isAllOutside =
        hasWord(words, {"outside"}) && hasWord(words, {"entirely", "totally", "fully", "completely"});
    says = says || trimmed(line.text) == "[]" ||
           ((isAllOutside || std::ranges::any_of(words, isVerdict)) && std::ranges::all_of(words, fits));
  }
  return says;
}

Part vertexReadings(const std::vector<ListLine>& lines, std::size_t stage) {
  std::vector<TypedPath> whole(1);
  std::vector<TypedPath> byLine;
  std::vector<TypedPath> byBlock;
  bool inBlock = false;
  for (const ListLine& line : lines) {
    if (std::exchange(inBlock, line.isData) != line.isData && line.isData) byBlock.emplace_back();
    if (!line.isData) continue;
    whole[0].append_range(line.points);
    byLine.push_back(line.points);
    byBlock.back().append_range(line.points);
  }
  Part part;
  if (byBlock.size() > 1 && byBlock.size() < byLine.size()) part.push_back(vertexReading(std::move(byBlock), stage));
  if (byLine.size() > 1) part.push_back(vertexReading(std::move(byLine), stage));
  part.push_back(vertexReading(std::move(whole), stage));
  return part;
}

Part pixelReadings(const std::vector<ListLine>& lines, const Assignment& assignment, std::optional<std::size_t> stage) {
  const Scene& scene = assignment.solution.scene();
  PixelList pixels;
  PixelScope scope{stage ? scene.stages[*stage].item : assignment.options.item};
  for (const ListLine& line : lines) {
    scope.isPart = scope.isPart || line.words.contains("octant") || line.words.contains("quadrant");
    if (!line.isData) continue;
    try {
      for (const TypedPoint& point : line.points) pixels.push_back(pixelOf(point));
    } catch (const InputError& error) {
      throw InputError(formatted("line {}: {}", line.line->number, error.what()));
    }
  }
  Part part;
  part.push_back(pixelReading(pixels, scope));
  if (!std::ranges::all_of(pixels, [&](Pixel pixel) { return scene.canvas.contains(pixel); }))
    part.push_back(pixelReading(pixels, {scope.item, true, scope.isPart}));
  // What comes before a seed fill is its question, and need not be in its answer.
  const Stage& last = scene.stages[assignment.lastStage()];
  if (!scope.item && last.item > 0 && last.part->about().readsCanvas && !last.part->about().blends)
    part.push_back(pixelReading(pixels, {last.item}));
  return part;
}

Part readingsOf(const Lines& lines, const Assignment& assignment, std::optional<std::size_t> stage, bool decimalComma) {
  const std::size_t subject = stage.value_or(assignment.lastStage());
  const bool forVertices = assignment.solution.scene().stages[subject].outcome.shape.has_value();
  std::vector<ListLine> list;
  list.reserve(lines.size());
  for (const Line& line : lines) list.push_back(listLineOf(line, forVertices, decimalComma));
  // Of "A (3, 2) → (0, 3)", only the image is an answer.
  for (ListLine& line : list)
    if (assignment.solution.scene().stages[subject].outcome.matrix && line.points.size() == 2 &&
        (line.line->text.contains("->") || line.line->text.contains("→")))
      line.points.erase(line.points.begin());
  markData(list);

  std::vector<std::string> remarks;
  for (const ListLine& line : list) {
    if (line.isData && line.isOdd)
      throw InputError(formatted("line {}: {} is not a list of points such as (3, 4) or 3 4", line.line->number,
                                 inQuotes(trimmed(line.line->text))));
    if (!line.isData && !line.points.empty() && remarks.size() < 4)
      remarks.push_back(
          formatted("Line {}, {}, was taken as a remark.", line.line->number, inQuotes(trimmed(line.line->text))));
  }
  Part part;
  const bool onlyInput = std::ranges::all_of(list, [](const ListLine& line) { return !line.isData || line.isInput; });
  if (forVertices && onlyInput && saysNothingIsLeft(lines))
    part.push_back(vertexReading({}, subject));
  else if (std::ranges::any_of(list, &ListLine::isData))
    part = forVertices ? vertexReadings(list, subject) : pixelReadings(list, assignment, stage);
  for (const std::unique_ptr<Reading>& reading : part) reading->notes = remarks;
  return part;
}

} // namespace

Pixel pixelOf(const TypedPoint& point) {
  for (const Token& number : point) {
    if (number.value != std::round(number.value) || std::abs(number.value) > 1e12)
      throw InputError(inQuotes("(" + point[0].text + ", " + point[1].text + ")") +
                       " is not a pixel, whose x and y are whole numbers within ±1e12");
  }
  return {static_cast<Int>(point[0].value), static_cast<Int>(point[1].value)};
}

Part listReadings(const Lines& lines, const Assignment& assignment, std::optional<std::size_t> stage) {
  const bool mayHaveDecimalCommas = std::ranges::any_of(lines, [](const Line& line) {
    const std::size_t comma = line.text.find(',');
    return comma != std::string::npos &&
           (line.text.find_first_of(";\t ,", comma + 1) != std::string::npos ||
            line.text.find_first_of(";\t ") < comma) &&
           std::ranges::any_of(tokensOf(line.text, true), [](const Token& token) { return token.slack > 0; });
  });
  Part part;
  std::optional<InputError> fault;
  for (const bool decimalComma : {false, true}) {
    try {
      if (!decimalComma || mayHaveDecimalCommas)
        std::ranges::move(readingsOf(lines, assignment, stage, decimalComma), std::back_inserter(part));
    } catch (const InputError& error) {
      if (!fault) fault = error;
    }
  }
  if (part.empty() && fault) throw InputError(*fault);
  return part;
}

} // namespace pixelstep::grading
