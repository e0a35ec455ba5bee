#pragma once

#include "core/export/drawing/style.hpp"

#include <cairo.h>

// The fonts that come with the program. The system's are never asked for, since a server may have none.
// Any thread may call these. They throw InputError if a font is missing.

namespace pixelstep::art {

double widthOf(std::string_view text, TextStyle style);
/// From the top of a line to its baseline.
double ascentOf(TextStyle style);
/// The size as typesetters give it.
double emOf(TextStyle style);

/// From the current point, which is on the baseline.
void showText(cairo_t* cairo, std::string_view text, TextStyle style);

} // namespace pixelstep::art
