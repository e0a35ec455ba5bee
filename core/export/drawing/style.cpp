#include "core/export/drawing/style.hpp"

#include <cmath>

namespace pixelstep::art {
namespace {

constexpr Rgba rgb(std::uint32_t hex) { return opaque({hex}); }

constexpr Palette lightPalette{.paper = rgb(0xFFFFFF),
                               .panel = rgb(0xF6F8FC),
                               .control = rgb(0xEAEFF7),
                               .controlHovered = rgb(0xDCE4F2),
                               .border = rgb(0xDDE3EE),
                               .ink = rgb(0x1B2236),
                               .muted = rgb(0x5D6883),
                               .faint = rgb(0x939DB3),
                               .primary = rgb(0x2F6FDE),
                               .primaryWash = rgb(0xE1EBFC),
                               .now = rgb(0xE8710A),
                               .nowText = rgb(0xB85400),
                               .nowWash = rgb(0xFDE5CC),
                               .nowPale = rgb(0xFFF5EA),
                               .window = rgb(0x7A4FE0),
                               .result = rgb(0x0E8567),
                               .danger = rgb(0xC62E48),
                               .dangerWash = rgb(0xFDECEF)};

constexpr Palette darkPalette{.paper = rgb(0x11151F),
                              .panel = rgb(0x191F2D),
                              .control = rgb(0x262F44),
                              .controlHovered = rgb(0x323D58),
                              .border = rgb(0x2B344B),
                              .ink = rgb(0xE8ECF6),
                              .muted = rgb(0x9CA8C4),
                              .faint = rgb(0x6B7795),
                              .primary = rgb(0x5B94F5),
                              .primaryWash = rgb(0x21335A),
                              .now = rgb(0xFF9B3D),
                              .nowText = rgb(0xFFAF62),
                              .nowWash = rgb(0x4A3320),
                              .nowPale = rgb(0x2A2220),
                              .window = rgb(0xB094FF),
                              .result = rgb(0x3CD3A8),
                              .danger = rgb(0xFF7A8E),
                              .dangerWash = rgb(0x38202B)};

} // namespace

const Palette& paletteOf(bool dark) { return dark ? darkPalette : lightPalette; }

Rgba faded(Rgba color, double opacity) {
  return (color & 0xFFFFFFU) | static_cast<Rgba>(std::lround(255 * opacity)) << 24U;
}

Rgba mixed(Rgba from, Rgba to, double share) {
  const auto part = static_cast<Rgba>(share * 256);
  const auto lanes = [&](Rgba a, Rgba b) {
    return (((a & 0xFF00FFU) * (256 - part) + (b & 0xFF00FFU) * part) >> 8U) & 0xFF00FFU;
  };
  return lanes(from, to) | (lanes(from >> 8U, to >> 8U) << 8U);
}

Rgba inGrey(Rgba color) {
  const Color channels = colorOf(color);
  const auto level = static_cast<Rgba>(3 * channels.channel(0) + 6 * channels.channel(1) + channels.channel(2)) / 10;
  return (color & 0xFF000000U) | level * 0x010101U;
}

bool isDark(Rgba color) { return (inGrey(color) & 0xFFU) < 128; }

} // namespace pixelstep::art
