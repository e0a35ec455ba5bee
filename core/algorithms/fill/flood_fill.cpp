// Flood fill and boundary fill: one walk, with two tests for where it may go.

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/fill/seed_fill.hpp"

#include <span>

namespace pixelstep {
namespace {

Value orderText(std::span<const Pixel> offsets) { return joinedPhrase({offsets.begin(), offsets.end()}, ", "); }

struct Narrator {
  const Region& region;
  const SeedStack& stack;
  const std::span<const Pixel>& offsets;
  const FillPattern& pattern;
  const Int& reached;

  Row row(Pixel pixel) const {
    std::vector<Value> pushed;
    for (const Pixel offset : offsets)
      if (stack.isOpen(region, pixel + offset)) pushed.emplace_back(pixel + offset);
    return {{reached, pixel, joinedPhrase(pushed, " "), stack.size() + pushed.size()}, justPixel(pixel)};
  }

  void show(Explanation& e, Pixel pixel, std::size_t fresh) const {
    e.variable(region.colorIsBoundary ? "boundary" : "old", colorValue(region.color));
    e.variable("x", pixel.x);
    e.variable("y", pixel.y);
    e.variable("reached", reached);
    stack.show(e, fresh);
    e.focusOn(pixel);
  }

  void paint(Explanation& e, Pixel pixel) const {
    const bool inked = pattern.inks(pixel);
    e.because(pixel, "{}, popped as pixel {} of the fill{}", reached == 1 ? "the seed" : "connected to the seed",
              reached, pattern.remarkOn(pixel));
    e.say(4, "Pop {}{}.", pixel, inked ? " and paint it" : ": it is in a gap of the pattern, so it keeps its colour");
    e.work("{} on the stack.", counted(stack.size(), "pixel is still", "pixels are still"));
    show(e, pixel, 0);
  }

  void spread(Explanation& e, Pixel pixel, std::size_t pushed, bool takesOldest) const {
    noteTests(
        e, std::ranges::count_if(offsets, [&](Pixel offset) { return region.canvas->box().contains(pixel + offset); }));
    e.line = pushed == 0 ? 6 : 7;
    if (e.terse) return show(e, pixel, pushed);
    if (e.asked && region.canvas->box().contains(*e.asked))
      e.because(*e.asked, "not pushed from {}: {}", pixel,
                stack.marked.contains(*e.asked) ? "it is marked already" : region.whyBarred(*e.asked));
    askNumber(e, "pushed", phrase("How many of the {} neighbours of {} are pushed", offsets.size(), pixel), pushed);
    stack.askNext(e,
                  phrase("The neighbours of {} are tried at the offsets {}. Which pixel is painted next", pixel,
                         orderText(offsets)),
                  takesOldest);
    if (pushed == 0)
      e.say(6, "None of the {} neighbours of {} is left to fill.", offsets.size(), pixel);
    else
      e.say(7, "Mark and push {}.", stack.newest(pushed));
    std::size_t marked = 0;
    std::size_t barred = 0;
    std::size_t outside = 0;
    for (const Pixel offset : offsets) {
      if (!region.canvas->box().contains(pixel + offset)) {
        ++outside;
      } else if (stack.marked.contains(pixel + offset)) {
        ++marked;
      } else {
        ++barred;
        e.figure.cell(pixel + offset, Tone::Rejected);
      }
    }
    for (std::size_t depth = 0; depth < pushed; ++depth) e.figure.arrow(pixel, stack.fromTop(depth), Tone::Now);
    std::vector<Value> parts;
    for (const auto& [count, kind] :
         {std::pair(pushed, "new"), std::pair(marked - pushed, "marked already"),
          std::pair(barred, region.colorIsBoundary ? "on the boundary" : "of another colour"),
          std::pair(outside, "off the canvas")})
      if (count > 0) parts.push_back(phrase("{} {}", count, kind));
    e.work("Neighbours: {}.", joinedPhrase(std::move(parts), ", "));
    show(e, pixel, pushed);
  }
};

struct PixelFill : SeedFill {
  std::optional<Posed> poseFor(Dice& dice, std::string_view method) {
    connectivity = rolledConnectivity(dice);
    return poseIn(dice, {{{5, 5}, 4, 2}, 7, 13, false}, method,
                  phrase("Mark each pixel as it is pushed, and try its neighbours at the offsets {}, in that order. "
                         "Give the pixels in the order that they are popped, and what each pushes.",
                         orderText(neighboursFor(connectivity))));
  }

  Listing listingWith(const char* opening, const char* test) const {
    return {{opening, "mark the seed and push it", "while the stack is not empty", "  pop (x, y) and paint it",
             "  for each of its " + std::to_string(neighboursFor(connectivity).size()) + " neighbours", test,
             "      mark it and push it"},
            {{"k", "k"}, {"x,y", "Pixel"}, {"pushed", "Pushed"}, {"stack", "Stack"}},
            {},
            slips()};
  }

  void fill(std::optional<Color> boundary, const Conventions& conventions, auto& t) const {
    const Color ink = color.rounded(conventions.colorRounding);
    const std::optional<Region> region = begin(boundary, ink, t);
    if (!region) return;
    std::span<const Pixel> offsets;
    SeedStack stack(t.bounds());
    Int reached = 0;
    std::size_t deepest = 1;
    const Narrator tell{*region, stack, offsets, pattern, reached};
    stack.markAndPush(nearestPixel(seed));
    t.step([&](Explanation& e) { tellFirstPush(e, stack); });

    while (!stack.empty()) {
      t.checkpoint(stack, reached, deepest);
      const Pixel pixel = stack.pop(t.slips(mistakes::oldestTakenFirst));
      offsets = neighboursFor(connectivityIn(t));
      t.row([&] { return tell.row(pixel); });
      ++reached;
      pattern.inks(pixel) ? t.plot(pixel, ink) : t.reject(pixel);
      t.step([&](Explanation& e) { tell.paint(e, pixel); });

      const std::size_t before = stack.size();
      stack.spreadFrom(pixel, *region, offsets, [&](Pixel passed) { t.reject(passed); });
      deepest = std::max(deepest, stack.size());
      t.step(
          [&](Explanation& e) { tell.spread(e, pixel, stack.size() - before, t.slips(mistakes::oldestTakenFirst)); });
    }
    t.step([&](Explanation& e) { tellEnd(e, stack, reached, deepest); });
  }
};

struct FloodFill : PixelFill {
  static constexpr About about{.name = "flood-fill",
                               .title = "Flood fill",
                               .summary = "Spreads from a seed through all the connected pixels of the seed's colour.",
                               .topic = Topic::Fills,
                               .rank = 30,
                               .output = Output::Pixels,
                               .readsCanvas = true};

  Fields fields() { return seedFields(); }

  Listing listing(const Conventions& /*conventions*/) const {
    return listingWith("old ← the seed's colour", "    if it is old and not marked");
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) { return poseFor(dice, "flood fill"); }

  Value remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& before) const {
    return remark(pixel, std::nullopt, before);
  }

  void run(const Conventions& conventions, auto& t) const { fill(std::nullopt, conventions, t); }
};

struct BoundaryFill : PixelFill {
  static constexpr About about{.name = "boundary-fill",
                               .title = "Boundary fill",
                               .summary = "Spreads from a seed over any colour, until it meets the boundary's.",
                               .topic = Topic::Fills,
                               .rank = 40,
                               .output = Output::Pixels,
                               .readsCanvas = true};
  Ink boundary;

  Fields fields() {
    Fields list = seedFields();
    list.insert(list.begin() + 1, {"boundary", "Boundary", "The colour that stops the fill.", &boundary});
    return list;
  }

  Listing listing(const Conventions& /*conventions*/) const {
    return listingWith("stop if the seed is on the boundary", "    if it is not boundary and not marked");
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) { return poseFor(dice, "boundary fill"); }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& before) const {
    return remark(pixel, boundary.rounded(conventions.colorRounding), before);
  }

  void run(const Conventions& conventions, auto& t) const {
    fill(boundary.rounded(conventions.colorRounding), conventions, t);
  }
};

const Registration<FloodFill> floodRegistration;
const Registration<BoundaryFill> boundaryRegistration;

} // namespace
} // namespace pixelstep
