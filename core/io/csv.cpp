#include "core/io/csv.hpp"

#include "core/base/text.hpp"

#include <algorithm>

namespace pixelstep {

std::string csvCell(const Value& value, Notation notation, char separator) {
  // Spreadsheets read 16/7 as a date, so numbers are always decimals here.
  if (const auto* number = value.as<Number>()) return toText(*number, {.decimals = true});
  std::string text = value.text({.decimals = notation.decimals});
  if (text.starts_with('-')) text.replace(0, 1, "−");
  // Some spreadsheets trim a cell before they look at it.
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string::npos && std::string_view("=+-@\t\r\n").contains(text[first])) text.insert(0, "'");
  // Where the comma is the decimal mark, a semicolon would start a new cell.
  const auto needsQuotes = [&](char c) { return c == separator || std::string_view("\";\t\r\n").contains(c); };
  return std::ranges::any_of(text, needsQuotes) ? '"' + replaced(text, "\"", "\"\"") + '"' : text;
}

std::string csvLine(const std::vector<Value>& cells, Notation notation, char separator) {
  std::string line;
  for (const Value& cell : cells) line.append(csvCell(cell, notation, separator)).push_back(separator);
  if (!line.empty()) line.pop_back();
  return line += '\n';
}

} // namespace pixelstep
