#include "core/base/format.hpp"
#include "core/engine/stepper.hpp"
#include "tests/algorithms/area_definitions.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

constexpr std::array<std::string_view, 3> seedFills{"flood-fill", "boundary-fill", "span-fill"};
constexpr PixelBox view{{-7, -5}, 15, 11};
const std::string circle = R"({"algorithm": "midpoint-circle", "radius": 3}, )";

std::string fillItem(std::string_view algorithm, Pixel seed, std::string_view more = R"(, "color": "#ff0000")") {
  return formatted(R"({{"algorithm": "{}", "seed": [{}, {}]{}}})", algorithm, seed.x, seed.y, more);
}

/// The smallest set that holds the seed and every admitted neighbour of its members.
std::set<Pixel> connectedTo(Pixel seed, int connectivity, const std::set<Pixel>& admitted) {
  std::set<Pixel> reached;
  if (admitted.contains(seed)) reached.insert(seed);
  for (std::set<Pixel> newest = reached; !newest.empty();) {
    std::set<Pixel> next;
    for (const Pixel pixel : newest)
      for (Int dy = -1; dy <= 1; ++dy)
        for (Int dx = -1; dx <= 1; ++dx)
          if (const Pixel near = pixel + Pixel{dx, dy};
              (connectivity == 8 || dx * dy == 0) && admitted.contains(near) && reached.insert(near).second)
            next.insert(near);
    newest = next;
  }
  return reached;
}

std::string scribble(Random& random, std::string_view color) {
  return areaItem("bresenham", {random.points(5, 8)}, formatted(R"(, "color": "{}")", color));
}

TEST(SeedFills, AllThreeFillTheConnectedRegionOnce) {
  Random random(1);
  for (int i = 0; i < 60; ++i) {
    const std::string drawing = scribble(random, "white") + ", " + scribble(random, "white");
    const Canvas before = trace(drawing, areaSettings(view, false)).picture;
    const Pixel seed = random.pixel(5);
    if (before[seed] == white) continue;
    const int connectivity = random.coin() ? 4 : 8;
    const bool checkered = random.coin();
    // The paint may be the old colour or the outline's.
    const std::string more =
        formatted(R"(, "connectivity": {}, "color": "{}", "pattern": "{}")", connectivity,
                  std::array{"red", "black", "white"}[random.index(3)], checkered ? "checker" : "solid");
    auto expected =
        connectedTo(seed, connectivity, pixelsWhere(view, [&](Pixel pixel) { return before[pixel] == black; }));
    std::erase_if(expected, [&](Pixel pixel) { return checkered && (pixel.x + pixel.y) % 2 != 0; });
    for (const std::string_view algorithm : seedFills) {
      const std::string items = drawing + ", " + fillItem(algorithm, seed, more);
      const Traced traced = trace(items, areaSettings(view, false));
      ASSERT_EQ(traced.pixelSet(), expected) << items;
      ASSERT_EQ(traced.pixels.size(), expected.size()) << items;
    }
  }
}

TEST(SeedFills, OtherColoursStopAFloodButNotABoundaryFill) {
  Random random(2);
  for (int i = 0; i < 30; ++i) {
    const std::string drawing =
        scribble(random, "#ff0000") + ", " + scribble(random, "blue") + ", " + scribble(random, "white");
    const Canvas before = trace(drawing, areaSettings(view, false)).picture;
    const Pixel seed = random.pixel(5);
    for (const std::string_view algorithm : seedFills) {
      const auto admitted = pixelsWhere(view, [&](Pixel pixel) {
        return algorithm == "boundary-fill" ? before[pixel] != white : before[pixel] == before[seed];
      });
      const std::string items = drawing + ", " + fillItem(algorithm, seed);
      ASSERT_EQ(trace(items, areaSettings(view, false)).pixelSet(), connectedTo(seed, 4, admitted)) << items;
    }
  }
}

TEST(SeedFills, EightNeighboursLeakThroughACircle) {
  for (const std::string_view algorithm : seedFills) {
    EXPECT_EQ(asciiArt(trace(circle + fillItem(algorithm, {0, 0})).pixelSet()), R"(
.###.
#####
#####
#####
.###.
)");
    EXPECT_EQ(trace(circle + fillItem(algorithm, {0, 0}, R"(, "connectivity": 8)")).pixels.size(), 81U - 16U);
  }
}

TEST(SeedFills, ASeedOffTheCanvasOrOnTheBoundaryFillsNothing) {
  for (const std::string_view algorithm : seedFills) {
    const Document document = documentOf(fillItem(algorithm, {1'000'000'000, 0}), areaSettings(view, false));
    EXPECT_TRUE(traceDocument(document).pixels.empty());
    EXPECT_TRUE(narrationOf(document).at(0).contains("off the canvas"));
  }
  const Document document = documentOf(circle + fillItem("boundary-fill", {3, 0}));
  EXPECT_TRUE(traceDocument(document).pixels.empty());
  EXPECT_TRUE(narrationOf(document).back().contains("has the boundary colour"));
}

TEST(SeedFills, TheTablesShowTheStack) {
  const Traced flood = trace(fillItem("flood-fill", {1, 0}), areaSettings({{0, 0}, 3, 2}, false));
  EXPECT_EQ(flood.pixels, (std::vector<Pixel>{{1, 0}, {1, 1}, {0, 1}, {2, 1}, {0, 0}, {2, 0}}));
  EXPECT_EQ(flood.column("pushed")[0], "(2, 0) (0, 0) (1, 1)");
  EXPECT_EQ(flood.numbers("stack"), (std::vector<Number>{3, 4, 3, 2, 1, 0}));

  const Traced span =
      trace(R"({"algorithm": "bresenham", "points": [[2, 1], [2, 1]]}, )" + fillItem("span-fill", {1, 0}),
            areaSettings({{0, 0}, 5, 3}, false));
  EXPECT_EQ(span.column("x,y"), (std::vector<std::string>{"(1, 0)", "(3, 1)", "(3, 2)", "(0, 1)", "(0, 1)"}));
  EXPECT_EQ(span.numbers("xl"), (std::vector<Number>{0, 3, 0, 0}));
  EXPECT_EQ(span.numbers("stack"), (std::vector<Number>{2, 2, 2, 1, 0}));
  EXPECT_EQ(span.column("pushed").back(), "painted already");
}

TEST(SeedFills, FillASupersampledOutline) {
  const std::string frame =
      areaItem("scanline-fill", {{{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}, {{-3, -3}, {3, -3}, {3, 3}, {-3, 3}}});
  for (const std::string_view algorithm : seedFills) {
    const std::string items = frame + ", " + fillItem(algorithm, {-3, 2}, R"(, "color": "red", "pattern": "hatch")");
    EXPECT_TRUE(samePixels(trace(items, areaSettings(view, true)).picture,
                           trace(items, areaSettings(view, true, "", 4)).picture));
  }
}

// Large enough for many tiles of marks and many chunks of stack, which keyframes share.
TEST(SeedFills, ASeekInALargeFillEqualsAReplay) {
  for (const std::string_view algorithm : seedFills) {
    const Scene scene =
        prepare(documentOf(R"({"algorithm": "midpoint-circle", "radius": 30}, )" +
                               fillItem(algorithm, {40, 3}, R"(, "color": "red", "pattern": "diagonal")"),
                           areaSettings({{-70, -70}, 200, 140}, false)));
    Surface scratch;
    Stepper stepper(std::make_shared<const pixelstep::Run>(scene, scratch, Progress(), Pacing{.gap = {}}));
    Random random(3);
    for (int i = 0; i < 8; ++i) {
      stepper.seek(random.between(1, stepper.run().steps()));
      drawUpTo(scene, stepper.step(), scratch);
      ASSERT_TRUE(samePixels(stepper.surface().canvas(), scratch.canvas())) << algorithm << " " << stepper.step();
    }
    const Canvas outline =
        trace(R"({"algorithm": "midpoint-circle", "radius": 30})", areaSettings(scene.buffer(), false)).picture;
    Int outside = 0;
    for (Int y = -70; y < 70; ++y)
      for (Int x = -70; x < 130; ++x) outside += outline[{x, y}] == black && x * x + y * y > 900 ? 1 : 0;
    stepper.seek(never);
    EXPECT_EQ(stepper.explanation().sentence.text(),
              formatted("The stack is empty: the fill has reached {} pixels.", outside));
  }
}

} // namespace
} // namespace pixelstep
