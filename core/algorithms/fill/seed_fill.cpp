#include "core/algorithms/fill/seed_fill.hpp"

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/fill/listed.hpp"

namespace pixelstep {

Value Region::whyBarred(Pixel pixel) const {
  if (colorIsBoundary) return phrase("it holds the boundary colour, {}", colorValue(color));
  return phrase("it holds {}, not the old colour {}", colorValue((*canvas)[pixel]), colorValue(color));
}

void SeedStack::askNext(Explanation& e, const Value& prompt, bool oldest) const {
  if (!empty()) askPixel(e, "next", prompt, fromTop(oldest ? size() - 1 : 0));
}

void SeedStack::show(Explanation& e, std::size_t fresh) const {
  e.variable("stack", size(), fresh > 0);
  if (e.terse) return;
  constexpr std::size_t mostMarked = 1000;
  for (std::size_t depth = 0; depth < std::min(size(), mostMarked); ++depth)
    e.figure.cell(fromTop(depth), depth < fresh ? Tone::Result : Tone::Candidate);
  e.list("Stack, top first", {"#", "Pixel"}, size(), 0, fresh,
         [&](std::size_t depth) { return std::vector<Value>{size() - depth, fromTop(depth)}; });
}

Value SeedStack::newest(std::size_t fresh) const {
  return listed(fresh, mostNamed, ", ", [&](std::size_t i) { return fromTop(fresh - 1 - i); });
}

Fields SeedFill::seedFields() {
  return {{"seed", "Seed", "The pixel to start from.", &seed, true},
          {"connectivity", "Neighbours", "Whether the fill spreads only through sides, or through corners too.",
           choice(connectivity, {{"4", "4"}, {"8", "8"}})},
          pattern.field(),
          colorField(color)};
}

void SeedFill::sample(const Sampler& canvas) {
  seed = canvas.at(50, 50);
  color = Ink::of({0x2F6FDE});
}

void SeedFill::magnify(const Magnifier& magnifier) {
  const Int middle = magnifier.factor / 2;
  seed = (nearestPixel(seed) * magnifier.factor + Pixel{middle, middle}).toPoint();
  pattern.samples = magnifier.factor;
}

void SeedFill::sketch(Figure& figure, const Conventions& /*conventions*/) const {
  figure.dot(nearestPixel(seed), Tone::Ideal);
}

void SeedFill::tellSeed(Explanation& e, std::optional<Color> found, std::optional<Color> boundary, Color ink) const {
  const Pixel start = nearestPixel(seed);
  if (!found)
    e.say(1, "The seed {} is off the canvas, so there is nothing to fill.", start);
  else if (found == boundary)
    e.say(1, "The seed {} has the boundary colour, {}, so there is nothing to fill.", start, colorValue(*found));
  else if (boundary)
    e.say(1, "The fill will spread from {} until it meets the boundary colour, {}.", start, colorValue(*boundary));
  else if (found == ink)
    e.say(1, "The seed {} already has the fill colour, {}: only the marks will make the fill end.", start,
          colorValue(ink));
  else
    e.say(1, "The seed {} holds {}: that is the old colour, which the fill replaces.", start, colorValue(*found));
  if (start.toPoint() != seed) e.work("The seed {} rounds to pixel {}.", seed, start);
  if (found) e.variable(boundary ? "boundary" : "old", colorValue(boundary.value_or(*found)), true);
  e.variable("stack", 0);
  e.focusOn(start);
  if (found) noteTests(e);
  if (connectivity == Connectivity::Eight) e.events.emplace_back("diagonal");
}

void SeedFill::tellFirstPush(Explanation& e, const SeedStack& stack) {
  e.say(2, "Push the seed, {}. The stack does the job of recursion, and cannot overflow.", stack.fromTop(0));
  stack.show(e, 1);
  e.focusOn(stack.fromTop(0));
}

void SeedFill::tellEnd(Explanation& e, const SeedStack& stack, Int reached, std::size_t deepest) {
  e.say(3, "The stack is empty: the fill has reached {}.", counted(reached, "pixel", "pixels"));
  e.work("At its deepest the stack held {}.", deepest);
  e.variable("reached", reached);
  stack.show(e);
}

} // namespace pixelstep
