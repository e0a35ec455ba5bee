#include "core/base/text.hpp"
#include "core/io/trace_output.hpp"
#include "core/io/trace_pass.hpp"

#include <ostream>

namespace pixelstep {

std::string csvCell(const Value& value, Notation notation) {
  // Spreadsheets read 16/7 as a date, so numbers are always decimals here.
  if (const auto* number = value.as<Number>()) return toText(*number, {.decimals = true});
  std::string text = value.text({.decimals = notation.decimals});
  if (text.starts_with('-')) text.replace(0, 1, "−");
  if (!text.empty() && std::string_view("=+@\t\r").contains(text.front())) text.insert(0, "'");
  return text.find_first_of(",\"\r\n") == std::string::npos ? text : '"' + replaced(text, "\"", "\"\"") + '"';
}

void writeTraceCsv(const Scene& scene, Notation notation, std::ostream& out) {
  std::vector<Column> columns;
  TracePass pass(scene, [&](const Row& row) {
    std::string line;
    for (const Value& cell : flatCells(columns, row)) line.append(csvCell(cell, notation)).push_back(',');
    line.back() = '\n';
    out << line;
  });
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    columns = scene.stages[i].part->listing(scene.conventions).columns;
    out << (i > 0 ? "\n" : "") << joined(flatKeys(columns), ",") << '\n';
    pass.run(i);
  }
}

} // namespace pixelstep
