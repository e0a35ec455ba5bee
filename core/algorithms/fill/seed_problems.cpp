// What a seed fill says of pixels that it never meets, and the questions that it poses.

#include "core/algorithms/fill/polygons.hpp"
#include "core/algorithms/fill/seed_fill.hpp"

#include <cstdlib>

namespace pixelstep {
namespace {

/// The pixels of the region that are connected to `start`, which is in it.
PixelSet connectedTo(Pixel start, const Region& region, Connectivity connectivity) {
  SeedStack stack(region.canvas->box());
  stack.markAndPush(start);
  while (!stack.empty()) stack.spreadFrom(stack.pop(), region, neighboursFor(connectivity), [](Pixel) {});
  return std::move(stack.marked);
}

/// Heads from a pixel that was not reached to the seed, and gives the last one before the fill.
Pixel barrierBetween(Pixel pixel, Pixel seed, const PixelSet& reached) {
  while (true) {
    const Pixel left = seed - pixel;
    const Pixel next =
        pixel + (std::abs(left.x) >= std::abs(left.y) ? Pixel{signOf(left.x), 0} : Pixel{0, signOf(left.y)});
    if (reached.contains(next)) return pixel;
    pixel = next;
  }
}

/// A rectangle from (1, 1) with some corners notched or cut off. Its edges are level, upright or at 45°, so that every
/// line algorithm gives the same pixels.
std::vector<Point> rolledRoom(Dice& dice, Pixel high, bool mayCut) {
  const std::array<Pixel, 4> corners{{{1, 1}, {high.x, 1}, high, {1, high.y}}};
  const std::array<Pixel, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  std::vector<Point> outline;
  for (std::size_t i = 0; i < 4; ++i) {
    if (dice.oneIn(2)) {
      outline.push_back(corners[i].toPoint());
      continue;
    }
    const bool cut = mayCut && dice.oneIn(2);
    const Int size = cut || std::min(high.x, high.y) > 5 ? 2 : 1;
    const Pixel back = headings[(i + 3) % 4] * -size;
    const Pixel ahead = headings[i] * size;
    outline.push_back((corners[i] + back).toPoint());
    if (!cut) outline.push_back((corners[i] + back + ahead).toPoint());
    outline.push_back((corners[i] + ahead).toPoint());
  }
  return outline;
}

/// A line item through the points, which it also draws on `canvas`.
ItemPtr drawnLine(const std::vector<Point>& through, bool closed, Canvas& canvas) {
  std::unique_ptr<Item> line = makeItem("bresenham");
  Points& points = *findSlot<PointsSlot>(line->fields())->points;
  points.given = onePath(through);
  points.closed = closed;
  points.resolve(nullptr, false);
  Painter painter(canvas);
  line->run({}, painter);
  return line;
}

} // namespace

Value SeedFill::remark(Pixel pixel, std::optional<Color> boundary, const Canvas& before) const {
  const Pixel start = nearestPixel(seed);
  if (!before.box().contains(pixel)) return "not reached: the fill stops at the edge of the canvas";
  if (!before.box().contains(start)) return phrase("not reached: the seed {} is off the canvas", start);
  if (before[start] == boundary)
    return phrase("not reached: the seed {} is on the boundary, so nothing is filled", start);
  const Region region{&before, boundary.value_or(before[start]), boundary.has_value()};
  const PixelSet reached = connectedTo(start, region, connectivity);
  if (reached.contains(pixel)) return phrase("connected to the seed {}{}", start, pattern.remarkOn(pixel));
  if (!region.admits(pixel)) return phrase("not reached, and {}", region.whyBarred(pixel));
  const Pixel barrier = barrierBetween(pixel, start, reached);
  if (boundary) return phrase("not reached: the boundary stops the fill at {}", barrier);
  return phrase("not reached: the fill stops at {}, which holds {} and not the old colour", barrier,
                colorValue(before[barrier]));
}

Connectivity SeedFill::rolledConnectivity(Dice& dice) {
  return dice.oneIn(4) ? Connectivity::Eight : Connectivity::Four;
}

std::optional<Posed> SeedFill::poseIn(Dice& dice, const RoomSize& size, std::string_view method, const Value& wanted) {
  color = Ink::of({0x2F6FDE});
  const Pixel high = rolledPixel(dice, size.farCorner);
  const std::vector<Point> outline = rolledRoom(dice, high, connectivity == Connectivity::Four);
  Canvas canvas({{0, 0}, high.x + 2, high.y + 2}, black);
  Posed posed{{}, {drawnLine(outline, true, canvas)}, canvas.box()};
  Value wall = "";
  if (size.hasWall) {
    const Int x = dice.between(4, high.x - 3);
    const Int from = dice.pick<Int>({1, 3, high.y});
    const Int to = dice.between(from == 3 ? 4 : 3, high.y - 2);
    const std::vector<Point> ends{{x, from}, {x, to}};
    posed.before.push_back(drawnLine(ends, false, canvas));
    wall = phrase(", and a line from {} to {}", ends[0], ends[1]);
  }

  const Pixel start = rolledPixel(dice, {{2, 2}, high.x - 2, high.y - 2});
  seed = start.toPoint();
  if (canvas[start] != black) return std::nullopt;
  const PixelSet reached = connectedTo(start, {&canvas, black, false}, connectivity);
  Int count = 0;
  for (Int y = 0; y <= canvas.box().last().y; ++y) count += reached.count(y, 0, canvas.box().last().x);
  if (reached.contains({0, 0}) || count < size.fewestPixels || count > size.mostPixels) return std::nullopt;
  posed.task = phrase("A closed outline is drawn through {}{}. Fill it from the seed {} by {}-connected {}. {}",
                      listedPoints(outline), wall, start, neighboursFor(connectivity).size(), method, wanted);
  return posed;
}

std::vector<Trait> SeedFill::traits(const Conventions& /*conventions*/) {
  return {{"4-connected", "Is 4-connected", "diagonal", 0, 0}, {"8-connected", "Is 8-connected", "diagonal"}};
}

} // namespace pixelstep
