#pragma once

#include "core/trace/value.hpp"

#include <algorithm>

namespace pixelstep {

/// How many things a sentence names, and how many a table's cell holds.
inline constexpr std::size_t mostNamed = 8;
inline constexpr std::size_t mostTabled = 256;

/// The first `most` of `count` things, and an ellipsis for the rest.
Value listed(std::size_t count, std::size_t most, std::string_view separator, const auto& describe) {
  std::vector<Value> parts(std::min(count, most));
  for (std::size_t i = 0; i < parts.size(); ++i) parts[i] = describe(i);
  if (count > most) parts.emplace_back("…");
  return joinedPhrase(std::move(parts), separator);
}

/// "3…7", or "3" for one pixel.
inline Value rangeValue(Int first, Int last) {
  return first == last ? phrase("{}", first) : phrase("{}…{}", first, last);
}

} // namespace pixelstep
