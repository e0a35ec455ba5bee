#include "core/raster/color.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"

#include <array>
#include <charconv>

namespace pixelstep {

std::span<const NamedColor> classicColors() {
  static constexpr std::array<NamedColor, 16> palette{{
      {"black", {0x000000}},
      {"blue", {0x0000AA}},
      {"green", {0x00AA00}},
      {"cyan", {0x00AAAA}},
      {"red", {0xAA0000}},
      {"magenta", {0xAA00AA}},
      {"brown", {0xAA5500}},
      {"lightgray", {0xAAAAAA}},
      {"darkgray", {0x555555}},
      {"lightblue", {0x5555FF}},
      {"lightgreen", {0x55FF55}},
      {"lightcyan", {0x55FFFF}},
      {"lightred", {0xFF5555}},
      {"lightmagenta", {0xFF55FF}},
      {"yellow", {0xFFFF55}},
      {"white", {0xFFFFFF}},
  }};
  return palette;
}

Color parseColor(std::string_view text) {
  const std::string_view typed = trimmed(text);
  if (typed.starts_with('#')) {
    Color color;
    if (typed.size() != 7 || std::from_chars(typed.begin() + 1, typed.end(), color.rgb, 16).ptr != typed.end())
      throw InputError(inQuotes(text) + " is not a colour: write # and six hexadecimal digits, such as #3b82f6");
    return color;
  }
  std::string name = replaced(lowered(typed), "grey", "gray");
  std::erase_if(name, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  std::vector<std::string_view> names;
  for (const NamedColor& named : classicColors()) {
    if (named.name == name) return named.color;
    names.push_back(named.name);
  }
  names.emplace_back("#rrggbb");
  return classicColors()[indexOfName(typed, names, "colour")].color;
}

std::string toHex(Color color) { return formatted("#{:06x}", color.rgb); }

} // namespace pixelstep
