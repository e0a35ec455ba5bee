#include "core/export/drawing/theming.hpp"

#include <cmath>

namespace pixelstep::art {

Theming themingOf(const Document& document) {
  if (document.canvas.background.given) return Theming::None;
  const auto isColored = [](const Ink& ink) { return ink.rounded() != white && ink.rounded() != black; };
  for (const ItemPtr& item : document.scene) {
    // On a lit surface, black and white are shades like any other.
    if (item->about().topic == Topic::Pipeline && item->about().output != Output::Geometry) return Theming::None;
    const std::unique_ptr<Item> copy = item->clone();
    for (const Field& field : copy->fields()) {
      const auto* ink = std::get_if<Ink*>(&field.slot);
      const auto* slot = std::get_if<PointsSlot>(&field.slot);
      if ((ink != nullptr && isColored(**ink)) ||
          (slot != nullptr && std::ranges::any_of(*slot->points->colors, isColored)))
        return Theming::BlackAndWhite;
    }
  }
  return Theming::Greys;
}

Rgba shownColor(Color color, Theming theming, const Palette& palette) {
  if (theming == Theming::None) return opaque(color);
  if (color == black) return palette.paper;
  if (color == white) return palette.ink;
  return theming == Theming::Greys ? mixed(palette.paper, palette.ink, color.channel(1) / 255.0) : opaque(color);
}

Rgba summaryOf(const Canvas& canvas, const PixelBox& block, Theming theming, const Palette& palette) {
  const Color background = canvas.background();
  std::uint32_t drawn = 0;
  std::uint32_t red = 0;
  std::uint32_t green = 0;
  std::uint32_t blue = 0;
  for (Int y = 0; y < block.height; ++y) {
    for (const Color color : std::span(&canvas[block.origin + Pixel{0, y}], static_cast<std::size_t>(block.width))) {
      if (color == background) continue;
      ++drawn;
      const std::uint32_t shown = colorOf(shownColor(color, theming, palette)).rgb;
      red += shown >> 16U;
      green += (shown >> 8U) & 0xFFU;
      blue += shown & 0xFFU;
    }
  }
  const Rgba paper = shownColor(background, theming, palette);
  if (drawn == 0) return paper;
  const double weight = std::sqrt(drawn / static_cast<double>(block.width * block.height));
  return mixed(paper, opaque(Color::fromChannels(red / drawn, green / drawn, blue / drawn)),
               std::min(1.0, 1.3 * weight));
}

} // namespace pixelstep::art
