#pragma once

#include "core/export/reports/report.hpp"
#include "core/study/problem.hpp"

// What follows a question's words: on the sheet, and in the key.

namespace pixelstep {

/// One for each set of columns that the algorithm's questions have. They are sized on other questions than a sheet's,
/// always the same ones, so that neither their rows nor their widths tell anything.
std::vector<ReportTable> blankTablesFor(const ProblemRequest& request);

/// Made from the question's inputs alone.
void writeRoomForAnswer(const Problem& problem, const std::vector<ReportTable>& blanks, Handout& out);
void writeAnswer(const Problem& problem, Handout& out);

} // namespace pixelstep
