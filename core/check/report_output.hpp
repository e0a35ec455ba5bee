#pragma once

#include "core/check/report.hpp"

#include <string>

// A report on its own, so that those of a folder can be written as they come.

namespace pixelstep::grading {

/// In full, or for one of many only the result and the cause.
std::string reportText(const Report& report, bool inFull);

std::string reportCsvHeader();
std::string reportCsv(const Report& report);

/// One object, on one line.
std::string reportJson(const Report& report);

/// "3 answers: 1 right, 2 wrong."
std::string tallyText(const std::vector<Report::Result>& results);

} // namespace pixelstep::grading
