#pragma once

#include "core/engine/item.hpp"
#include "core/trace/explanation.hpp"

#include <functional>

namespace pixelstep {

/// A table whose rows are made as they are written, so that its length costs no memory.
struct ReportTable {
  using RowSink = std::function<void(const Row&)>;

  struct Fit {
    std::string longest; ///< of the cells and the heading
    std::size_t characters = 0;
    bool numeric = false;
  };

  ReportTable() = default;
  ReportTable(std::vector<Column> tableColumns, Notation numbers);

  /// Counts a row, and makes room for it.
  void measure(const Row& row);
  /// Gives it these rows, of which it has measured none.
  void hold(std::vector<Row> kept);

  std::vector<Column> columns;
  Notation notation;
  std::vector<Fit> fits;
  Int rows = 0;
  bool blank = false; ///< its rows are to be filled in by hand
  std::function<void(const RowSink&)> forEachRow;
};

class Stepper;

/// All of a stage's rows.
std::vector<Row> rowsOf(const Stepper& stepper, std::size_t stage);

/// The widest that a column may be for all to fit in `room`. Infinite if they fit as they are.
double widestAllowed(std::vector<double> widths, double room);

} // namespace pixelstep
