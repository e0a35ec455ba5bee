#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace pixelstep {

/// What a pixel holds.
struct Color {
  std::uint32_t rgb = 0; ///< 0xRRGGBB

  /// Each channel is from 0 to 255.
  static constexpr Color fromChannels(std::int64_t red, std::int64_t green, std::int64_t blue) {
    return {static_cast<std::uint32_t>(red * 0x10000 + green * 0x100 + blue)};
  }
  /// 0 is red, 1 green and 2 blue.
  constexpr int channel(std::size_t index) const { return static_cast<int>((rgb >> (16 - 8 * index)) & 0xFFU); }
  bool operator==(const Color&) const = default;
};

inline constexpr Color black{0x000000};
inline constexpr Color white{0xFFFFFF};

/// A depth plane is a canvas whose pixels hold a depth in all 32 bits. It starts as this.
inline constexpr Color farDepth{0xFFFFFFFF};

struct NamedColor {
  std::string_view name;
  Color color;
};

/// The 16 colours of the BGI palette, in its order.
std::span<const NamedColor> classicColors();

/// "#rrggbb" or a classic name. Throws InputError.
Color parseColor(std::string_view text);
std::string toHex(Color color);

} // namespace pixelstep
