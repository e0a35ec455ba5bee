#include "core/export/drawing/theming.hpp"
#include "tests/support/random.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace pixelstep::art {
namespace {

/// The mean of what is drawn, mixed into the paper by more than its share.
double expectedChannel(const Canvas& canvas, const PixelBox& block, Theming theming, std::size_t channel) {
  const auto shown = [&](Color color) {
    return colorOf(shownColor(color, theming, paletteOf(false))).channel(channel);
  };
  double sum = 0;
  double drawn = 0;
  for (Int i = 0; i < block.width * block.height; ++i) {
    const Color color = canvas[block.origin + Pixel{i % block.width, i / block.width}];
    if (color == black) continue;
    sum += shown(color);
    ++drawn;
  }
  const double weight = std::min(1.0, 1.3 * std::sqrt(drawn / static_cast<double>(block.width * block.height)));
  return drawn == 0 ? shown(black) : std::lerp(shown(black), sum / drawn, weight);
}

TEST(ShownPixels, ABlockIsTheWeightedMeanOfWhatIsDrawnInIt) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const auto theming = static_cast<Theming>(round % 3);
    const PixelBox box{random.pixel(9), random.between(1, 70), random.between(1, 70)};
    Canvas canvas(box.grown(2), black);
    for (Int i = random.between(0, 2 * box.width * box.height); i > 0; --i) {
      const Int level = random.coin() ? 255 : random.between(0, 255);
      canvas[box.origin + Pixel{random.between(0, box.width - 1), random.between(0, box.height - 1)}] =
          Color::fromChannels(level, level, theming == Theming::Greys || random.coin() ? level : 9);
    }
    const Int shrink = random.between(1, 33);
    const Int across = ceilDiv(box.width, shrink);
    std::vector<Rgba> shown(static_cast<std::size_t>(across * ceilDiv(box.height, shrink)));
    showPixels(canvas, box, shrink, theming, paletteOf(false), shown.data(), across);
    for (Int i = 0; i < std::ssize(shown); ++i) {
      const PixelBox block = PixelBox{box.origin + Pixel{i % across, i / across} * shrink, shrink, shrink}.cutTo(box);
      for (std::size_t channel = 0; channel < 3; ++channel)
        ASSERT_NEAR(colorOf(shown[static_cast<std::size_t>(i)]).channel(channel),
                    expectedChannel(canvas, block, theming, channel), 1.5);
    }
  }
}

} // namespace
} // namespace pixelstep::art
