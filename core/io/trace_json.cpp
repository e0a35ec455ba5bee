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
  std::string opening;
  std::string text;
  TracePass rows(scene, [&](const Row& row) {
    const std::vector<Value> cells = flatCells(columns, row);
    text.assign(std::exchange(separator, ",")).append(opening);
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
  const auto writeItem = [&](std::size_t item) {
    const auto stages = std::views::iota(scene.firstStageOf(item), scene.firstStageOf(item + 1));
    out << R"({"algorithm": ")" << scene.stages[stages.front()].input->about().name << "\",\n   \"table\": [";
    separator = "";
    for (const std::size_t i : stages) {
      const Stage& stage = scene.stages[i];
      columns = stage.part->listing(scene.conventions).columns;
      keys = flatKeys(columns);
      opening = stage.part == stage.input ? "\n    {" : "\n    {\"stage\": " + oneLine(stage.part->about().name) + ", ";
      rows.run(i);
    }
    out << "],\n   \"pixels\": [";
    separator = "";
    for (const std::size_t i : stages)
      if (scene.stages[i].part->about().output != Output::Geometry) writes.run(i);
    out << ']';
    writeOutcome(scene.stages[stages.back()].outcome, notation, out);
    out << '}';
  };

  const bool hasFilter = scene.hasFilter();
  const std::size_t items = scene.stages.empty() ? 0 : scene.stages.back().item + (hasFilter ? 0 : 1);
  out << "{\"items\": [";
  for (std::size_t i = 0; i < items; ++i) {
    out << (i > 0 ? ",\n  " : "\n  ");
    writeItem(i);
  }
  out << "],\n ";
  if (hasFilter) {
    out << "\"filter\": ";
    writeItem(items);
    out << ",\n ";
  }
  out << "\"steps\": " << rows.steps() << "}\n";
}

} // namespace pixelstep
