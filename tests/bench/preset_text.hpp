#pragma once

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/raster/pixel.hpp"

#include <functional>

namespace pixelstep {

inline constexpr Int benchSide = 2048;

inline std::string pixelText(Pixel pixel) { return formatted("[{}, {}]", pixel.x, pixel.y); }

inline std::string repeated(Int count, const std::function<std::string(Int)>& part) {
  std::vector<std::string> parts;
  parts.reserve(static_cast<std::size_t>(count));
  for (Int i = 0; i < count; ++i) parts.push_back(part(i));
  return joined(parts, ", ");
}

inline std::string itemText(std::string_view algorithm, const std::string& members) {
  return formatted(R"({{"algorithm": "{}", {}}})", algorithm, members);
}

inline std::string presetText(const std::string& items, std::string_view canvas = R"("size": [2048, 2048])") {
  return formatted(R"({{"canvas": {{{}}}, "scene": [{}]}})", canvas, items);
}

} // namespace pixelstep
