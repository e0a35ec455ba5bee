#include "core/base/text.hpp"
#include "core/io/csv.hpp"
#include "core/io/trace_output.hpp"
#include "core/io/trace_pass.hpp"

#include <ostream>

namespace pixelstep {

void writeTraceCsv(const Scene& scene, Notation notation, std::ostream& out) {
  std::vector<Column> columns;
  TracePass pass(scene, [&](const Row& row) { out << csvLine(flatCells(columns, row), notation); });
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    columns = scene.stages[i].part->listing(scene.conventions).columns;
    out << (i > 0 ? "\n" : "") << joined(flatKeys(columns), ",") << '\n';
    pass.run(i);
  }
}

} // namespace pixelstep
