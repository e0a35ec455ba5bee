#pragma once

#include "core/trace/value.hpp"

#include <string>
#include <vector>

namespace pixelstep {

/// Quoted if it must be, and never something that a spreadsheet would take for a formula.
/// A number stays a number, negative or not, so pass one as a number and not as its text.
std::string csvCell(const Value& value, Notation notation = {}, char separator = ',');

/// One record, with its line end. A tab as the separator gives what a spreadsheet expects on the clipboard.
std::string csvLine(const std::vector<Value>& cells, Notation notation = {}, char separator = ',');

} // namespace pixelstep
