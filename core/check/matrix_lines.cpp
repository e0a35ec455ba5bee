// Finding a matrix among the lines of an answer. The function is declared in lists.hpp.

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/cells.hpp"
#include "core/check/line_cells.hpp"
#include "core/check/lists.hpp"

#include <algorithm>

namespace pixelstep::grading {
namespace {

/// The entries of a line of a matrix, which may be expressions. Empty if it has anything else.
Tokens entriesOf(std::string line, std::size_t size) {
  line.erase(0, line.find_last_of("=:") + 1);
  std::ranges::replace_if(line, [](char c) { return std::string_view("[]{}").contains(c); }, ' ');
  if (const std::string_view bare = trimmed(line); bare.starts_with('(') && bare.ends_with(')'))
    line = std::string(bare.substr(1, bare.size() - 2));
  for (const Separator separator :
       {Separator::Tab, Separator::Bar, Separator::Semicolon, Separator::Space, Separator::Gap, Separator::Comma}) {
    Tokens entries;
    bool allNumbers = true;
    for (const Cell& cell : cellsOf(line, separator)) {
      if (cell.text.empty() || cell.text == "|" || cell.text == ",") continue;
      const std::optional<Token> number = numberIn(plainText(cell.text));
      allNumbers = allNumbers && number;
      if (number) entries.push_back(*number);
    }
    if (allNumbers && entries.size() == size) return entries;
  }
  const std::string plain = plainText(line);
  Tokens numbers = onlyKind(tokensOf(plain), Token::Kind::Number);
  return isNumeric(plain) && (numbers.size() == size * size || numbers.size() == size) ? numbers : Tokens();
}

bool isOne(const Token& token) { return token.value == 1; }

/// As in "A′ = (2, 3, 1)".
bool namesAnImage(const std::string& plain, const Tokens& entries) {
  const std::string_view name = trimmed(std::string_view(plain).substr(0, plain.find_first_of("=:")));
  return entries.size() == 3 && isOne(entries[2]) && name.ends_with('\'') && !name.starts_with('m');
}

/// Homogeneous points, one to a row: no affine matrix ends so, for either kind of vector.
bool areVertices(const std::vector<Tokens>& rows) {
  const auto endsInOne = [](const Tokens& row) { return row.size() == 3 && isOne(row[2]); };
  return rows.size() == 3 && std::ranges::all_of(rows, endsInOne) && (rows[2][0].value != 0 || rows[2][1].value != 0);
}

/// Books set homogeneous points side by side, as columns over a row of ones. Those become a line of points.
void listColumnsOfVertices(Lines& lines) {
  const auto numbersOn = [&](std::size_t line) {
    const std::string plain = plainText(lines[line].text);
    const std::string_view values = std::string_view(plain).substr(plain.find_last_of("=:") + 1);
    return isNumeric(values) ? onlyKind(tokensOf(values), Token::Kind::Number) : Tokens();
  };
  for (std::size_t i = 2; i < lines.size(); ++i) {
    const Tokens ones = numbersOn(i);
    if (ones.size() < 3 || !std::ranges::all_of(ones, isOne)) continue;
    const std::array<Tokens, 2> rows{numbersOn(i - 2), numbersOn(i - 1)};
    if (rows[0].size() != ones.size() || rows[1].size() != ones.size()) continue;
    // Three by three, it may instead be a matrix for row vectors, or points one to a row.
    if (ones.size() == 3 && rows[0][2].value == rows[1][2].value && (rows[0][2].value == 0 || isOne(rows[0][2])))
      continue;
    lines[i - 2].text = lines[i - 1].text = lines[i].text = "";
    for (std::size_t at = 0; at < ones.size(); ++at)
      lines[i].text += formatted("({}, {}) ", rows[0][at].text, rows[1][at].text);
  }
}

} // namespace

std::unique_ptr<Reading> takeMatrix(Lines& lines, const Scene& scene, std::size_t stage) {
  const std::size_t size = scene.stages[stage].outcome.matrix->size();
  std::vector<Tokens> matrix;
  std::vector<Tokens> rows;
  std::vector<Line*> sources;
  int count = 0;
  const auto finish = [&](std::size_t least) {
    if (rows.size() >= least && rows.size() <= size) {
      matrix = rows;
      ++count;
      for (Line* line : sources) line->text.clear();
    }
    rows.clear();
    sources.clear();
  };
  bool listsVertices = false;
  if (size == 3) listColumnsOfVertices(lines);
  for (Line& line : lines) {
    const std::string plain = plainText(line.text);
    if (isLabel(plain))
      listsVertices =
          !plain.contains("matrix") && (count > 0 || plain.contains("vertices") || plain.contains("points"));
    const Tokens entries = listsVertices ? Tokens() : entriesOf(line.text, size);
    if (entries.empty() || namesAnImage(plain, entries)) {
      // An affine matrix may come without its last row, and a rule or an empty line may run through any.
      if (plain.find_first_not_of(" \t|-:+,;") != std::string::npos) finish(size - 1);
      continue;
    }
    for (auto row = entries.begin(); row != entries.end(); row += static_cast<std::ptrdiff_t>(size))
      rows.emplace_back(row, row + static_cast<std::ptrdiff_t>(size));
    sources.push_back(&line);
    listsVertices = areVertices(rows);
    if (rows.size() >= size) finish(listsVertices ? size + 1 : size);
  }
  finish(size - 1);
  if (count == 0) return nullptr;
  std::unique_ptr<Reading> reading = matrixReading(std::move(matrix), stage);
  if (count > 1) reading->notes.push_back(formatted("Of its {} matrices, only the last was judged.", count));
  return reading;
}

} // namespace pixelstep::grading
