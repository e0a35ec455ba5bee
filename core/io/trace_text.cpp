#include "core/base/text.hpp"
#include "core/io/trace_output.hpp"
#include "core/io/trace_pass.hpp"
#include "core/io/trace_words.hpp"

#include <ostream>

namespace pixelstep {
namespace {

/// Columns as wide as their widest cell, with numbers to the right.
class TextTable {
public:
  explicit TextTable(Notation notation) : notation_(notation) {}

  void measure(const std::vector<Value>& cells) {
    columns_.resize(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      columns_[i].width = std::max(columns_[i].width, characterCount(cells[i].text(notation_)));
      columns_[i].numeric = columns_[i].numeric || cells[i].as<Number>() != nullptr;
    }
  }

  void print(const std::vector<Value>& cells, std::ostream& out) const {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string text = cells[i].text(notation_);
      const std::size_t padding = columns_[i].width - characterCount(text);
      line.append(columns_[i].numeric ? padding + 2 : 2, ' ')
          .append(text)
          .append(columns_[i].numeric ? 0 : padding, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out << line << '\n';
  }

private:
  struct Layout {
    std::size_t width = 0;
    bool numeric = false;
  };

  Notation notation_;
  std::vector<Layout> columns_;
};

void printOutcome(const Outcome& outcome, Notation notation, std::ostream& out) {
  if (outcome.matrix) {
    const auto rowOf = [&](std::size_t i) {
      return std::vector<Value>(outcome.matrix->row(i).begin(), outcome.matrix->row(i).end());
    };
    TextTable table(notation);
    out << "\nMatrix\n";
    for (std::size_t i = 0; i < outcome.matrix->size(); ++i) table.measure(rowOf(i));
    for (std::size_t i = 0; i < outcome.matrix->size(); ++i) table.print(rowOf(i), out);
  }
  if (!outcome.shape) return;
  out << (outcome.shape->paths->empty() ? "\nResult: nothing is left\n" : "\nResult\n");
  for (const Path& path : *outcome.shape->paths) {
    for (const Vertex& vertex : path) out << "  " << Value(vertex.at).text(notation);
    out << '\n';
  }
}

} // namespace

void writeTraceText(const Scene& scene, Notation notation, std::ostream& out) {
  TextTable table(notation);
  TracePass measuring(scene, [&](const Row& row) { table.measure(row.cells); });
  TracePass printing(scene, [&](const Row& row) { table.print(row.cells, out); });
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    const Stage& stage = scene.stages[i];
    const Listing listing = stage.part->listing(scene.conventions);
    std::vector<Value> headings;
    headings.reserve(listing.columns.size());
    for (const Column& column : listing.columns) headings.emplace_back(column.heading);
    table = TextTable(notation);
    table.measure(headings);
    measuring.run(i);

    out << (i > 0 ? "\n" : "") << headingOf(scene, i) << '\n';
    for (const std::string& line : openingOf(scene, i, notation)) out << line << '\n';
    out << '\n';
    if (stage.runnable) table.print(headings, out);
    printing.run(i);
    printOutcome(stage.outcome, notation, out);
  }
}

} // namespace pixelstep
