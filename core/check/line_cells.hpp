#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Cutting a line of a table into its cells.

namespace pixelstep::grading {

enum class Separator : std::uint8_t { Tab, Bar, Semicolon, Comma, Gap, Space };

inline constexpr std::array separators{Separator::Tab,   Separator::Bar, Separator::Semicolon,
                                       Separator::Comma, Separator::Gap, Separator::Space};

struct Cell {
  std::string text;      ///< without quotes, emphasis or the spaces around it
  std::size_t start = 0; ///< these two count characters, and are set only where spaces separate
  std::size_t end = 0;
};

using Cells = std::vector<Cell>;

/// A Gap is two spaces or more. Nothing in quotes is cut, nor with `keepsBrackets` anything in those.
Cells cellsOf(std::string_view line, Separator separator, bool keepsBrackets = true);

/// A line's cells, one under each heading as far as that can be told, and then any that are left over.
/// In a table that is laid out with spaces, an empty cell is known by its place.
Cells cellsUnder(const Cells& headings, std::string_view line, Separator separator);

/// "k = 0, p = 6, plot (3, 4)" as headings and cells. Empty unless it has some name with its value.
std::array<std::vector<std::string>, 2> labelledCells(std::string_view plain);

} // namespace pixelstep::grading
