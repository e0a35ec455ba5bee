#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pixelstep::art {

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// Text that any format can hold on one line: a control character becomes a space, and a stray byte U+FFFD.
std::vector<Character> charactersOf(std::string_view text);
/// The same, joined again.
std::string printable(std::string_view text);
/// For XML, and the HTML that Markdown lets through.
std::string withEntities(std::string_view text);

} // namespace pixelstep::art
