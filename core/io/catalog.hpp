#pragma once

#include <iosfwd>

// Every algorithm with its parameters, and the conventions.

namespace pixelstep {

void writeCatalogText(std::ostream& out);
void writeCatalogJson(std::ostream& out);

} // namespace pixelstep
