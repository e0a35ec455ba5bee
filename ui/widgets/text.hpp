#pragma once

#include "ui/look.hpp"

#include <string>
#include <string_view>

// Text that is drawn as it is: nothing in it is ever read as a format or an ImGui identifier.

namespace pixelstep::ui {

/// As many words as fit. A point or a colour in brackets is not split.
std::string_view firstLineOf(std::string_view text, TextStyle style, float wrapWidth);

/// `wrapWidth` 0 keeps it on one line.
ImVec2 sizeOf(std::string_view text, TextStyle style = bodyText, float wrapWidth = 0);

/// `anchor` says which point of the text is at `at`: (0, 0) is its top left, and (½, ½) its middle.
void drawText(ImVec2 at, std::string_view text, ImU32 color, TextStyle style = bodyText, ImVec2 anchor = {0, 0},
              float wrapWidth = 0);

/// Cut to fit, with an ellipsis.
std::string shortened(std::string_view text, float width, TextStyle style = bodyText);

/// Wrapped, as an item of the layout.
void paragraph(std::string_view text, ImU32 color, TextStyle style = bodyText);

/// For the item just drawn.
void tooltip(std::string_view text);

} // namespace pixelstep::ui
