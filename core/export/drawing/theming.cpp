#include "core/export/drawing/theming.hpp"

#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cmath>

namespace pixelstep::art {
namespace {

/// The channels of the drawn pixels in each column, and their count. Two sums share a word, for the compiler's vectors.
class ColumnSums {
public:
  static constexpr Int mostRows = 256;

  explicit ColumnSums(Int width) : width_(static_cast<std::size_t>(width)) {
    std::fill_n(redAndBlue_.begin(), width_, 0);
    std::fill_n(countAndGreen_.begin(), width_, 0);
  }

  void add(const Color* row, Color background, Color forWhite) {
    for (std::size_t x = 0; x < width_; ++x) {
      const std::uint32_t drawn = row[x].rgb != background.rgb ? ~0U : 0;
      const std::uint32_t rgb = row[x].rgb == white.rgb ? forWhite.rgb : row[x].rgb;
      redAndBlue_[x] += rgb & 0xFF00FFU & drawn;
      countAndGreen_[x] += (0x10000U | (rgb >> 8U & 0xFFU)) & drawn;
    }
  }

  /// Red, green, blue and the count.
  glm::vec4 sumOf(Int first, Int count) const {
    glm::ivec4 sum(0);
    for (auto x = static_cast<std::size_t>(first); count > 0; --count, ++x)
      sum += glm::ivec4(redAndBlue_[x] >> 16U, countAndGreen_[x] & 0xFFFFU, redAndBlue_[x] & 0xFFFFU,
                        countAndGreen_[x] >> 16U);
    return sum;
  }

private:
  std::size_t width_;
  std::array<std::uint32_t, limits::canvasSide> redAndBlue_;
  std::array<std::uint32_t, limits::canvasSide> countAndGreen_;
};

glm::vec3 channelsOf(Color color) { return {color.channel(0), color.channel(1), color.channel(2)}; }

/// With `greysTo`, the pixels are greys that stand for blends of the paper and that ink.
Color summaryOf(glm::vec4 sum, Int area, Color paper, const Color* greysTo) {
  const glm::vec3 mean = glm::vec3(sum) * (1 / sum.w);
  const glm::vec3 drawn = greysTo != nullptr ? glm::mix(channelsOf(paper), channelsOf(*greysTo), mean.g / 255) : mean;
  const float weight = std::min(1.0F, 1.3F * std::sqrt(sum.w / static_cast<float>(area)));
  const glm::ivec3 rounded(glm::mix(channelsOf(paper), drawn, weight) + 0.5F);
  return Color::fromChannels(rounded.r, rounded.g, rounded.b);
}

} // namespace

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

void showPixels(const Canvas& canvas, const PixelBox& box, Int shrink, Theming theming, const Palette& palette,
                Rgba* shown, Int stride) {
  const Int across = ceilDiv(box.width, shrink);
  const Color background = canvas.background();
  const Color paper = colorOf(shownColor(background, theming, palette));
  const Color ink = colorOf(palette.ink);
  for (Int y = 0; y < box.height; y += shrink, shown += stride) {
    const Color* const row = &canvas[box.origin + Pixel{0, y}];
    if (shrink == 1) {
      std::transform(row, row + across, shown, [&](Color color) { return shownColor(color, theming, palette); });
      continue;
    }
    ColumnSums columns(box.width);
    const Int height = std::min({shrink, box.height - y, ColumnSums::mostRows});
    for (Int i = 0; i < height; ++i)
      columns.add(row + i * canvas.stride(), background, theming == Theming::BlackAndWhite ? ink : white);
    for (Int i = 0; i < across; ++i) {
      const Int width = std::min(shrink, box.width - i * shrink);
      const glm::vec4 sum = columns.sumOf(i * shrink, width);
      shown[i] = opaque(sum.w == 0 ? paper
                                   : summaryOf(sum, width * height, paper, theming == Theming::Greys ? &ink : nullptr));
    }
  }
}

} // namespace pixelstep::art
