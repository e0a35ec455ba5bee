// Flood fill and boundary fill: one walk, with two tests for where it may go.

#include "core/algorithms/fill/seed_fill.hpp"

#include <span>

namespace pixelstep {
namespace {

constexpr std::array<Pixel, 8> neighbourOffsets{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

struct Narrator {
  const Region& region;
  const SeedStack& stack;
  std::span<const Pixel> offsets;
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

  void paint(Explanation& e, Pixel pixel, bool inked) const {
    e.say(4, "Pop {}{}.", pixel, inked ? " and paint it" : ": it is in a gap of the pattern, so it keeps its colour");
    e.work("{} on the stack.", counted(stack.size(), "pixel is still", "pixels are still"));
    show(e, pixel, 0);
  }

  void spread(Explanation& e, Pixel pixel, std::size_t pushed) const {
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
  std::size_t neighbourCount() const { return connectivity == Connectivity::Four ? 4 : 8; }

  Listing listingWith(const char* opening, const char* test) const {
    return {{opening, "mark the seed and push it", "while the stack is not empty", "  pop (x, y) and paint it",
             "  for each of its " + std::to_string(neighbourCount()) + " neighbours", test,
             "      mark it and push it"},
            {{"k", "k"}, {"x,y", "Pixel"}, {"pushed", "Pushed"}, {"stack", "Stack"}},
            {}};
  }

  void fill(std::optional<Color> boundary, const Conventions& conventions, auto& t) const {
    const Color ink = color.rounded(conventions.colorRounding);
    const std::optional<Region> region = begin(boundary, ink, t);
    if (!region) return;
    const std::span<const Pixel> offsets = std::span(neighbourOffsets).first(neighbourCount());
    SeedStack stack(t.bounds());
    Int reached = 0;
    std::size_t deepest = 1;
    const Narrator tell{*region, stack, offsets, reached};
    stack.marked.insert(nearestPixel(seed));
    stack.push(nearestPixel(seed));
    t.step([&](Explanation& e) { tellFirstPush(e, stack); });

    while (!stack.empty()) {
      t.checkpoint(stack, reached, deepest);
      const Pixel pixel = stack.pop();
      t.row([&] { return tell.row(pixel); });
      ++reached;
      if (pattern.inks(pixel)) t.plot(pixel, ink);
      t.step([&](Explanation& e) { tell.paint(e, pixel, pattern.inks(pixel)); });

      const std::size_t before = stack.size();
      for (const Pixel offset : offsets) {
        const Pixel neighbour = pixel + offset;
        if (!stack.isOpen(*region, neighbour)) continue;
        stack.marked.insert(neighbour);
        stack.push(neighbour);
      }
      deepest = std::max(deepest, stack.size());
      t.step([&](Explanation& e) { tell.spread(e, pixel, stack.size() - before); });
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

  void run(const Conventions& conventions, auto& t) const {
    fill(boundary.rounded(conventions.colorRounding), conventions, t);
  }
};

const Registration<FloodFill> floodRegistration;
const Registration<BoundaryFill> boundaryRegistration;

} // namespace
} // namespace pixelstep
