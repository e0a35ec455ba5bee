#pragma once

#include "core/engine/scene.hpp"

#include <iosfwd>
#include <string>

// A scene's tables, written as they are produced, in memory that does not grow with their length.

namespace pixelstep {

void writeTraceText(const Scene& scene, Notation notation, std::ostream& out);
void writeTraceCsv(const Scene& scene, Notation notation, std::ostream& out);
void writeTraceJson(const Scene& scene, Notation notation, std::ostream& out);

/// Quoted if it must be, and never something that a spreadsheet would take for a formula.
std::string csvCell(const Value& value, Notation notation);

} // namespace pixelstep
