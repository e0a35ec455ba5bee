#pragma once

#include <format>
#include <string>

namespace pixelstep {

std::string formattedFrom(std::string_view pattern, std::format_args values);

/// std::format, with its machinery compiled once. In each file that calls it directly, that takes four seconds.
template <class... Values>
std::string formatted(std::format_string<const Values&...> pattern, const Values&... values) {
  return formattedFrom(pattern.get(), std::make_format_args(values...));
}

} // namespace pixelstep
