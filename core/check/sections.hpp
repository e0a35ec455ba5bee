#pragma once

#include "core/check/assignment.hpp"

// Finding the tables in a text.

namespace pixelstep::grading {

struct Line {
  Int number = 0; ///< from 1; 0 for one that is not in the file as it stands
  std::string text;
};

using Lines = std::vector<Line>;

/// A table and the lines after it, or the lines before any.
struct Section {
  std::optional<TypedTable> table;
  Lines lines;
  bool hasTitle = false;
  std::vector<std::string> notes;
};

/// A table of only x and y becomes lines, with a point on each. Throws InputError for a row that is too long.
std::vector<Section> sectionsOf(const Lines& lines, const Assignment& assignment);

/// A table that runs across, or whose every value has its name beside it, as lines with headings. Empty if it is
/// neither.
Lines straightened(const Lines& lines);

/// The rows of a table with no headings, with each point as two cells. Empty if the lines are not one.
std::vector<TypedRow> bareRows(const Lines& lines);

/// The line of words, one to a column, that stands over those rows; or "".
std::string headingsOver(const std::vector<TypedRow>& rows, const Lines& lines);

/// Whether a line announces a result, as "Matrix" and "Pixels:" do.
bool isLabel(std::string_view plain);

} // namespace pixelstep::grading
