#pragma once

#include "core/engine/item.hpp"

#include <string>
#include <vector>

// Which of a table's columns a student's heading stands for.

namespace pixelstep::grading {

/// Where a typed column's values are to be found.
struct Source {
  std::vector<std::string> keys; ///< none if it is not known, and two for a column of points
  int shift = 0;                 ///< 1 for the next row's, as with pₖ₊₁, and −1 for those of the row before
};

/// A source for each heading.
using Mapping = std::vector<Source>;

/// The ways of reading these headings that leave the fewest unknown. "x" may be the DDA's exact x or its pixel's.
std::vector<Mapping> mappingsOf(const std::vector<std::string>& headings, const std::vector<Column>& columns,
                                TableRow tableRow);

std::size_t knownCount(const Mapping& mapping);
bool hasKey(const Mapping& mapping, std::string_view key);

/// A key such as k, which numbers the rows and answers nothing.
bool isCounter(std::string_view key);

} // namespace pixelstep::grading
