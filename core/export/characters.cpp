#include "core/export/characters.hpp"

#include "core/base/text.hpp"

#include <array>
#include <bit>
#include <optional>

namespace pixelstep::art {
namespace {

std::optional<Character> firstOf(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return Character{lead, text.substr(0, 1)};
  if (length == 1 || length > 4 || length > text.size()) return std::nullopt;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if (std::countl_one(static_cast<unsigned char>(byte)) != 1) return std::nullopt;
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  if (code < least.at(length) || code > 0x10FFFF || code >> 11U == 0x1B || (code & 0xFFFEU) == 0xFFFE)
    return std::nullopt;
  return Character{code, text.substr(0, length)};
}

} // namespace

std::vector<Character> charactersOf(std::string_view text) {
  std::vector<Character> characters;
  characters.reserve(text.size());
  while (!text.empty()) {
    const std::optional<Character> next = firstOf(text);
    text.remove_prefix(next ? next->bytes.size() : 1);
    if (next && (next->code < 0x20 || (next->code >= 0x7F && next->code < 0xA0)))
      characters.push_back({U' ', " "});
    else
      characters.push_back(next.value_or(Character{0xFFFD, "\uFFFD"}));
  }
  return characters;
}

std::string printable(std::string_view text) {
  std::string result;
  for (const Character& character : charactersOf(text)) result += character.bytes;
  return result;
}

std::string withEntities(std::string_view text) {
  return replaced(replaced(replaced(printable(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

} // namespace pixelstep::art
