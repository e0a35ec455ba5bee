#pragma once

#include "core/math/point.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

/// Takes text a line at a time, as words parted by spaces, tabs, commas or semicolons. It skips blank lines, and
/// comments from # on. A copy keeps its own place, so it can look ahead.
class WordLines {
public:
  explicit WordLines(std::string_view text) : rest_(text) {}

  /// Moves to the next line that has words. False at the end, where the place stays that of the last such line.
  bool next();

  const std::vector<std::string_view>& words() const { return words_; }
  /// "line 12".
  std::string place() const { return "line " + std::to_string(number_); }

  // These throw InputError with the line's number and the cause.

  Number number(std::size_t word) const;
  /// A number within the limit for coordinates.
  Number coordinate(std::size_t word) const;
  Int whole(std::size_t word, Int least, Int most, std::string_view what) const;
  [[noreturn]] void refuse(const std::string& cause) const;

private:
  void split(std::string_view line);

  std::string_view rest_;
  std::vector<std::string_view> words_;
  std::string_view decimalComma_;
  Int number_ = 0;
  Int linesRead_ = 0;
};

/// Whether the text is long enough to hold too many vertices, and so worth counting before any is kept.
bool mayPassVertexLimit(std::string_view text);

} // namespace pixelstep
