#include "core/check/line_cells.hpp"

#include "core/base/text.hpp"
#include "core/check/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace pixelstep::grading {
namespace {

int depthChange(char c) { return (c == '(' || c == '[' ? 1 : 0) - (c == ')' || c == ']' ? 1 : 0); }

std::string withoutMarkup(std::string_view text) {
  for (const std::string_view mark : {"**", "`", "$"})
    if (text.size() > 2 * mark.size() && text.starts_with(mark) && text.ends_with(mark))
      text = text.substr(mark.size(), text.size() - 2 * mark.size());
  std::string bare;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' && i + 1 < text.size() && std::ispunct(static_cast<unsigned char>(text[i + 1])) != 0) ++i;
    bare += text[i];
  }
  return replaced(replaced(replaced(std::move(bare), "&lt;", "<"), "&gt;", ">"), "&amp;", "&");
}

Cells delimited(std::string_view line, char delimiter, bool keepsBrackets) {
  Cells cells(1);
  bool quoted = false;
  int depth = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    std::string& text = cells.back().text;
    if (c == '"' && quoted && line.substr(i + 1).starts_with('"')) {
      text += line[i++];
    } else if (c == '"' && delimiter != '|' && (quoted || trimmed(text).empty())) {
      quoted = !quoted;
    } else if (c == delimiter && !quoted && depth == 0 && (c != '|' || !text.ends_with('\\'))) {
      cells.emplace_back();
    } else {
      if (keepsBrackets && !quoted) depth = std::max(0, depth + depthChange(c));
      text += c;
    }
  }
  for (Cell& cell : cells) {
    const std::string_view text = trimmed(cell.text);
    // An apostrophe in front keeps a spreadsheet from reading a formula or a date.
    cell.text = delimiter == '|' ? withoutMarkup(text) : std::string(text.substr(text.starts_with('\'') ? 1 : 0));
  }
  return cells;
}

Cells spaced(std::string_view line, std::size_t gap, bool keepsBrackets) {
  Cells cells;
  std::size_t spaces = gap;
  std::size_t column = 0;
  int depth = 0;
  for (const char c : line) {
    column += characterCount({&c, 1});
    if (c == ' ' || c == '\t') {
      spaces += c == '\t' ? gap : 1;
      continue;
    }
    if (spaces >= gap && depth == 0)
      cells.push_back({{}, column - 1});
    else if (spaces > 0)
      cells.back().text += ' ';
    spaces = 0;
    if (keepsBrackets) depth = std::max(0, depth + depthChange(c));
    cells.back().text += c;
    cells.back().end = column;
  }
  return cells;
}

/// Each cell under the heading nearest to it. With `exactly`, nothing unless each starts or ends where its heading
/// does.
Cells byPlace(const Cells& headings, const Cells& cells, bool exactly) {
  Cells placed(headings.size());
  const auto apart = [](std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); };
  auto free = headings.begin();
  for (const Cell& cell : cells) {
    if (free == headings.end()) return {};
    const auto distance = [&](const Cell& heading) {
      return std::min(apart(heading.start, cell.start), apart(heading.end, cell.end));
    };
    free = std::ranges::min_element(free, headings.end(), {}, distance);
    if (exactly && distance(*free) > 0) return {};
    placed[static_cast<std::size_t>(free++ - headings.begin())] = cell;
  }
  return placed;
}

} // namespace

Cells cellsOf(std::string_view line, Separator separator, bool keepsBrackets) {
  if (separator == Separator::Gap || separator == Separator::Space)
    return spaced(line, separator == Separator::Gap ? 2 : 1, keepsBrackets);
  if (separator == Separator::Tab) return delimited(line, '\t', false);
  if (separator != Separator::Bar) return delimited(line, separator == Separator::Comma ? ',' : ';', keepsBrackets);
  line = trimmed(line);
  if (line.starts_with('|')) line.remove_prefix(1);
  if (line.ends_with('|')) line.remove_suffix(1);
  return delimited(line, '|', false);
}

Cells cellsUnder(const Cells& headings, std::string_view line, Separator separator) {
  if (separator != Separator::Gap && separator != Separator::Space) {
    const bool unclosed = std::ranges::count_if(line, [](char c) { return depthChange(c) != 0; }) % 2 != 0;
    return cellsOf(line, separator, !unclosed);
  }
  Cells wide = cellsOf(line, Separator::Gap, false);
  if (Cells placed = byPlace(headings, wide, true); separator == Separator::Gap && !placed.empty()) return placed;
  if (wide.size() == headings.size()) return wide;
  Cells narrow = cellsOf(line, Separator::Space);
  if (narrow.size() >= headings.size() || separator == Separator::Space) return narrow;
  Cells placed = byPlace(headings, narrow, false);
  return placed.empty() || wide.size() < 2 ? narrow : placed;
}

std::array<std::vector<std::string>, 2> labelledCells(std::string_view plain) {
  std::vector<std::string> headings;
  std::vector<std::string> cells;
  if (!plain.contains('=') && !plain.contains(':')) return {};
  const Tokens tokens = tokensOf(plain);
  const auto is = [&](std::size_t i, Token::Kind kind) { return i < tokens.size() && tokens[i].kind == kind; };
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (is(i, Token::Kind::Word) && is(i + 1, Token::Kind::Number)) {
      const std::string& name = tokens[i].text; // p3 is p
      headings.push_back(name.substr(0, name.find_last_not_of("0123456789_") + 1));
      cells.push_back(tokens[++i].text);
    } else if (is(i, Token::Kind::Open) && is(i + 1, Token::Kind::Number) && is(i + 2, Token::Kind::Number)) {
      headings.emplace_back("(x, y)");
      cells.push_back("(" + tokens[i + 1].text + ", " + tokens[i + 2].text + ")");
      i += 2;
    } else if (is(i, Token::Kind::Number) && i > 0) {
      return {}; // working, and not a list of values
    }
  }
  return {headings, cells};
}

} // namespace pixelstep::grading
