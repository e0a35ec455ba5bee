#include "core/check/image_colors.hpp"

#include <algorithm>

namespace pixelstep::grading {
namespace {

/// The commonest colour at these places, but for `besides`.
std::optional<Color> commonest(const Image& image, const PixelList& places, std::optional<Color> besides = {}) {
  std::map<std::uint32_t, int> counts;
  for (const Pixel place : places)
    if (place.x < image.width && place.y < image.height && image.at(place) != besides) ++counts[image.at(place).rgb];
  if (counts.empty()) return std::nullopt;
  return Color{std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first};
}

PixelList borderOf(const Image& image) {
  PixelList places;
  constexpr Int stops = 16;
  for (Int i = 0; i <= stops; ++i) {
    const Pixel at{(image.width - 1) * i / stops, (image.height - 1) * i / stops};
    places.insert(places.end(), {{at.x, 0}, {at.x, image.height - 1}, {0, at.y}, {image.width - 1, at.y}});
  }
  return places;
}

std::optional<Color> firstBesides(const Image& image, Color background) {
  for (Int y = 0; y < image.height; ++y)
    for (Int x = 0; x < image.width; ++x)
      if (image.at({x, y}) != background) return image.at({x, y});
  return std::nullopt;
}

Color exchanged(Color color, Color a, Color b) { return color == a ? b : (color == b ? a : color); }
Color inverse(Color color) { return {color.rgb ^ white.rgb}; }

Image mapped(Image image, const auto& map) {
  for (Int y = 0; y < image.height; ++y)
    for (Int x = 0; x < image.width; ++x) image.set({x, y}, map(image.at({x, y})));
  return image;
}

} // namespace

std::vector<Recolored> inSceneColors(const Image& image, Solution& solution, int tolerance) {
  const Scene& scene = solution.scene();
  const Solution::Colors& own = solution.colors();
  // A colour that is all but the right one is a fault of rounding, and no choice.
  const auto chosen = [&](std::optional<Color> color, Color wanted) {
    return color && !isNear(*color, wanted, std::max(tolerance, 2)) ? *color : wanted;
  };
  std::vector<Color> papers{chosen(commonest(image, own.blank), scene.background)};
  if (const Color border = chosen(commonest(image, borderOf(image)), scene.background); border != papers[0])
    papers.push_back(border);
  if (own.blank.empty()) return {};

  const bool blends = scene.samples > 1 ||
                      std::ranges::any_of(scene.stages, [](const Stage& stage) { return stage.part->about().blends; });
  std::vector<Recolored> others;
  for (const Color paper : papers) {
    if (blends && !own.onlyInk && paper == inverse(scene.background))
      others.push_back({mapped(image, inverse), "Its colours were taken as the negative of the scene's."});
    const auto onScenePaper = [&](Color color) { return exchanged(color, paper, scene.background); };
    std::optional<Color> given = own.onlyInk ? commonest(image, own.drawn, paper) : std::nullopt;
    if (own.onlyInk && !given) given = firstBesides(image, paper);
    const Color ink = own.onlyInk.value_or(scene.background);
    const Color other = chosen(given.transform(onScenePaper), ink);
    if (paper == scene.background && other == ink) continue;
    others.push_back({mapped(image, [&](Color color) { return exchanged(onScenePaper(color), other, ink); }),
                      given ? "It was taken to be drawn in " + toHex(*given) + " on " + toHex(paper) + "."
                            : "Its background was taken to be " + toHex(paper) + "."});
  }
  return others;
}

} // namespace pixelstep::grading
