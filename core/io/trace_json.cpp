#include "core/io/json_output.hpp"
#include "core/io/trace_output.hpp"
#include "core/io/trace_pass.hpp"

#include <ostream>
#include <ranges>
#include <utility>

namespace pixelstep {
namespace {

std::string numberText(const Number& number, Notation notation) {
  // Past 2⁵³ many JSON readers round a whole number, so it goes as text, like a fraction.
  constexpr Int largestSafe = Int{1} << 53;
  if (number.isWhole() && number.abs() <= largestSafe) return number.ratioText();
  if (!number.isExact() || notation.decimals) return oneLine(number.toDouble());
  return '"' + number.ratioText() + '"';
}

std::string valueText(const Value& value, Notation notation) {
  if (const auto* number = value.as<Number>()) return numberText(*number, notation);
  if (const auto* point = value.as<Point>())
    return "[" + numberText(point->x, notation) + ", " + numberText(point->y, notation) + "]";
  return value.empty() ? "null" : oneLine(value.text(notation));
}

void writeList(std::ostream& out, const auto& list, const auto& writeEntry) {
  out << '[';
  const char* separator = "";
  for (const auto& entry : list) {
    out << std::exchange(separator, ", ");
    writeEntry(entry);
  }
  out << ']';
}

void writeOutcome(const Outcome& outcome, Notation notation, std::ostream& out) {
  if (outcome.shape) {
    out << ",\n   \"paths\": ";
    writeList(out, *outcome.shape->paths, [&](const Path& path) {
      writeList(out, path, [&](const Vertex& vertex) { out << valueText(vertex.at, notation); });
    });
  }
  if (outcome.matrix) {
    out << ",\n   \"matrix\": ";
    writeList(out, std::views::iota(std::size_t{0}, outcome.matrix->size()), [&](std::size_t row) {
      writeList(out, outcome.matrix->row(row), [&](const Number& cell) { out << numberText(cell, notation); });
    });
  }
}

} // namespace

void writeTraceJson(const Scene& scene, Notation notation, std::ostream& out) {
  std::vector<Column> columns;
  std::vector<std::string> keys;
  const char* separator = "";
  std::string text;
  TracePass rows(scene, [&](const Row& row) {
    const std::vector<Value> cells = flatCells(columns, row);
    text.assign(std::exchange(separator, ",")).append("\n    {");
    for (std::size_t i = 0; i < cells.size(); ++i)
      text.append(i > 0 ? ", \"" : "\"").append(keys[i]).append("\": ").append(valueText(cells[i], notation));
    out << text << '}';
  });
  TracePass writes(scene, [&](Pixel pixel) {
    text.assign(std::exchange(separator, ", "))
        .append("[")
        .append(std::to_string(pixel.x))
        .append(", ")
        .append(std::to_string(pixel.y));
    out << text << ']';
  });
  const auto writeStage = [&](std::size_t i) {
    const Stage& stage = scene.stages[i];
    columns = stage.input->listing(scene.conventions).columns;
    keys = flatKeys(columns);
    out << R"({"algorithm": ")" << stage.input->about().name << "\",\n   \"table\": [";
    separator = "";
    rows.run(i);
    out << "],\n   \"pixels\": [";
    separator = "";
    if (stage.input->about().output != Output::Geometry) writes.run(i);
    out << ']';
    writeOutcome(stage.outcome, notation, out);
    out << '}';
  };

  const bool hasFilter = scene.samples > 1;
  const std::size_t items = scene.stages.size() - (hasFilter ? 1 : 0);
  out << "{\"items\": [";
  for (std::size_t i = 0; i < items; ++i) {
    out << (i > 0 ? ",\n  " : "\n  ");
    writeStage(i);
  }
  out << "],\n ";
  if (hasFilter) {
    out << "\"filter\": ";
    writeStage(items);
    out << ",\n ";
  }
  out << "\"steps\": " << rows.steps() << "}\n";
}

} // namespace pixelstep
