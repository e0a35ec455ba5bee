#include "core/export/reports/table.hpp"

#include "core/base/text.hpp"
#include "core/engine/stepper.hpp"

#include <limits>

namespace pixelstep {

ReportTable::ReportTable(std::vector<Column> tableColumns, Notation numbers)
    : columns(std::move(tableColumns)), notation(numbers) {
  for (const Column& column : columns) fits.push_back({column.heading, characterCount(column.heading)});
}

void ReportTable::measure(const Row& row) {
  ++rows;
  for (std::size_t i = 0; i < fits.size(); ++i) {
    std::string text = row.cells.at(i).text(notation);
    const std::size_t characters = characterCount(text);
    if (characters > fits[i].characters) fits[i] = {std::move(text), characters, fits[i].numeric};
    fits[i].numeric = fits[i].numeric || row.cells[i].as<Number>() != nullptr;
  }
}

void ReportTable::hold(std::vector<Row> kept) {
  for (const Row& row : kept) measure(row);
  forEachRow = [kept = std::move(kept)](const RowSink& sink) { std::ranges::for_each(kept, sink); };
}

std::vector<Row> rowsOf(const Stepper& stepper, std::size_t stage) {
  std::vector<Row> rows;
  for (TableEntry& entry : stepper.rows(stage, 0, stepper.run().extentOf(stage).rows))
    rows.push_back(std::move(entry.row));
  return rows;
}

double widestAllowed(std::vector<double> widths, double room) {
  std::ranges::sort(widths);
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const double share = room / static_cast<double>(widths.size() - i);
    if (widths[i] > share) return share;
    room -= widths[i];
  }
  return std::numeric_limits<double>::infinity();
}

} // namespace pixelstep
