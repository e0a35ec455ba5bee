#pragma once

#include "core/engine/scene.hpp"
#include "core/export/drawing/style.hpp"

namespace pixelstep::art {

/// How a canvas's colours are shown. The pixels themselves never change.
enum class Theming : std::uint8_t {
  None,          ///< a background was given
  BlackAndWhite, ///< black is the theme's paper, and white its ink
  Greys,         ///< the scene has no colours, so blends of the two follow as well
};

Theming themingOf(const Document& document);
Rgba shownColor(Color color, Theming theming, const Palette& palette);

/// Writes one colour for each block of `shrink` × `shrink` pixels of the box, in rows that are `stride` apart.
/// What is drawn counts for more than its area, or thin lines would fade away. A block is judged by its first 256 rows.
void showPixels(const Canvas& canvas, const PixelBox& box, Int shrink, Theming theming, const Palette& palette,
                Rgba* shown, Int stride);

} // namespace pixelstep::art
