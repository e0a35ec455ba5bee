#pragma once

#include "core/export/picture.hpp"
#include "core/export/reports/table.hpp"

// Tables and matrices as pictures, for slides and for PDF pages.

namespace pixelstep::art {

/// Draws a table's rows one by one, in columns that are the same for all.
class TableRows {
public:
  /// Columns wrap where they would pass `room`.
  TableRows(const ReportTable& table, const Palette& palette, float textSize, double room);

  double width() const;
  /// Widens the columns to fill `room`, but by no more than this factor.
  void spread(double room, double most);

  Picture heading() const;
  Picture row(const Row& row, Rgba color, Face face = Face::Regular) const;
  /// Ruled, to be filled in.
  Picture blankRow() const;

private:
  Picture line(const std::vector<std::string>& cells, Rgba color, Face face) const;
  void rule(Picture& picture) const;

  const ReportTable& table_;
  const Palette& palette_;
  float size_;
  std::vector<double> widths_;
};

/// Matrices in brackets, side by side, each under its title. An empty cell is a rule to write on.
Picture matrixPicture(const std::vector<MatrixView>& terms, Notation notation, const Palette& palette);

} // namespace pixelstep::art
