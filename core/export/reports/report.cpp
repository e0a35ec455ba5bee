#include "core/export/reports/report.hpp"

#include "core/io/trace_pass.hpp"
#include "core/io/trace_words.hpp"

namespace pixelstep {

using enum ReportWriter::Voice;

void reportOutcome(ReportWriter& report, const Outcome& outcome, Notation notation) {
  if (outcome.matrix) {
    std::vector<Value> cells;
    for (std::size_t i = 0; i < outcome.matrix->size(); ++i)
      cells.insert(cells.end(), outcome.matrix->row(i).begin(), outcome.matrix->row(i).end());
    report.say(Heading, "Matrix");
    report.matrix(outcome.matrix->size(), cells, notation);
  }
  if (!outcome.shape) return;
  report.say(Heading, "Result");
  if (outcome.shape->paths->empty()) report.say(Body, "Nothing is left.");
  constexpr std::size_t mostToAParagraph = 500; // TeX holds a whole one in memory
  for (const Path& path : *outcome.shape->paths) {
    std::string line;
    for (std::size_t i = 0; i < path.size(); ++i) {
      line += toText(path[i].at, notation) + (i + 1 < path.size() ? ", " : "");
      if (i + 1 == path.size() || (i + 1) % mostToAParagraph == 0) report.say(Body, std::exchange(line, {}));
    }
  }
}

void reportStage(ReportWriter& report, const Scene& scene, std::size_t stage, const ReportTable& table) {
  report.say(Section, headingOf(scene, stage));
  for (const std::string& line : openingOf(scene, stage, table.notation)) report.say(Working, line);
  if (scene.stages[stage].runnable && !table.columns.empty()) report.table(table);
  reportOutcome(report, scene.stages[stage].outcome, table.notation);
}

void reportScene(ReportWriter& report, const std::string& title, const Scene& scene, Notation notation,
                 const Progress& progress) {
  ReportTable table;
  ReportTable::RowSink sink;
  Int written = 0;
  TracePass measuring(scene, [&](const Row& row) {
    table.measure(row);
    if (progress) progress(written);
  });
  TracePass writing(scene, [&](const Row& row) {
    sink(row);
    if (progress) progress(++written);
  });
  if (!title.empty()) report.say(Title, title);
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    table = ReportTable(scene.stages[i].part->listing(scene.conventions).columns, notation);
    measuring.run(i);
    table.forEachRow = [&](const ReportTable::RowSink& wanted) {
      sink = wanted;
      writing.run(i);
    };
    reportStage(report, scene, i, table);
    if (table.columns.empty()) writing.run(i); // a later stage may read what this one draws
  }
  report.finish();
}

} // namespace pixelstep
