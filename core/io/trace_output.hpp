#pragma once

#include "core/engine/scene.hpp"

#include <iosfwd>
#include <string>

// A scene's tables, written as they are produced, in memory that does not grow with their length.

namespace pixelstep {

void writeTraceText(const Scene& scene, Notation notation, std::ostream& out);
void writeTraceCsv(const Scene& scene, Notation notation, std::ostream& out);
void writeTraceJson(const Scene& scene, Notation notation, std::ostream& out);

} // namespace pixelstep
