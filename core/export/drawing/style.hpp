#pragma once

#include "core/raster/color.hpp"

#include <array>
#include <cstdint>
#include <string_view>

// The colours and type of the window and of every export.

namespace pixelstep::art {

/// 0xAABBGGRR, as Dear ImGui packs it.
using Rgba = std::uint32_t;

constexpr Rgba opaque(Color color) {
  return 0xFF000000U | (color.rgb & 0xFFU) << 16U | (color.rgb & 0xFF00U) | color.rgb >> 16U;
}
constexpr Color colorOf(Rgba color) { return {opaque({color & 0xFFFFFFU}) & 0xFFFFFFU}; }
constexpr double opacityOf(Rgba color) { return (color >> 24U) / 255.0; }

Rgba faded(Rgba color, double opacity);
Rgba mixed(Rgba from, Rgba to, double share);
Rgba inGrey(Rgba color);
bool isDark(Rgba color);

struct Palette {
  Rgba paper; ///< the grid, cards and fields
  Rgba panel;
  Rgba control;
  Rgba controlHovered;
  Rgba border;
  Rgba ink;
  Rgba muted;
  Rgba faint;
  Rgba primary; ///< what can be pressed or is selected
  Rgba primaryWash;
  Rgba now; ///< the current step, the same in grid, code and table
  Rgba nowText;
  Rgba nowWash;
  Rgba nowPale;
  Rgba window;
  Rgba result;
  Rgba danger;
  Rgba dangerWash;
};

const Palette& paletteOf(bool dark);

enum class Face : std::uint8_t { Regular, Bold, Code, CodeBold };

/// In the order of the faces.
inline constexpr std::array<std::string_view, 4> fontFiles{"Ubuntu-R.ttf", "Ubuntu-M.ttf", "SourceCodePro-Regular.ttf",
                                                           "SourceCodePro-Semibold.ttf"};
inline constexpr std::string_view symbolFontFile = "DejaVuSans.ttf";

struct TextStyle {
  Face face = Face::Regular;
  float size = 16; ///< from the top of a line to its bottom
};

inline constexpr TextStyle bodyText{Face::Regular, 16};
inline constexpr TextStyle boldText{Face::Bold, 16};
inline constexpr TextStyle smallText{Face::Regular, 14};
inline constexpr TextStyle headingText{Face::Bold, 13};
inline constexpr TextStyle titleText{Face::Bold, 19};

} // namespace pixelstep::art
