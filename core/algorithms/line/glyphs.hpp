#pragma once

#include "core/math/integer.hpp"

#include <string_view>

namespace pixelstep {

inline constexpr Int glyphColumns = 5;
inline constexpr Int glyphRows = 7;

inline bool hasGlyph(char character) { return character >= ' ' && character <= '~'; }

/// One row of a character's bitmap, counted from the top: '#' where a bit is set, and '.' elsewhere.
std::string_view glyphRow(char character, Int row);

} // namespace pixelstep
