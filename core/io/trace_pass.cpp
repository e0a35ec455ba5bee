#include "core/io/trace_pass.hpp"

#include <ranges>

namespace pixelstep {

std::vector<std::string> flatKeys(const std::vector<Column>& columns) {
  std::vector<std::string> keys;
  for (const Column& column : columns)
    for (const auto key : std::views::split(column.key, ',')) keys.emplace_back(std::string_view(key));
  return keys;
}

std::vector<Value> flatCells(const std::vector<Column>& columns, const Row& row) {
  std::vector<Value> cells;
  cells.reserve(2 * columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Value& cell = row.cells.at(i);
    const Point* point = cell.as<Point>();
    const bool split = columns[i].key.contains(',');
    cells.push_back(split && point != nullptr ? Value(point->x) : cell);
    if (split) cells.push_back(point != nullptr ? Value(point->y) : Value());
  }
  return cells;
}

} // namespace pixelstep
