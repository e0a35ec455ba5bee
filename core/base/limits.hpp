#pragma once

#include <cstdint>

namespace pixelstep::limits {

inline constexpr std::int64_t canvasSide = 8192;
inline constexpr std::int64_t coordinate = 1'000'000'000;
inline constexpr std::int64_t radius = 100'000;
inline constexpr std::int64_t vertices = 5'000'000;
inline constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
inline constexpr std::int64_t jsonDepth = 64;
inline constexpr std::int64_t steps = 2'000'000'000;

} // namespace pixelstep::limits
