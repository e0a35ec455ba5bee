#include "tests/algorithms/area_definitions.hpp"

#include <gtest/gtest.h>

#include <map>

namespace pixelstep {
namespace {

constexpr PixelBox view{{-6, -6}, 13, 13};
constexpr std::string_view nonzeroRule = R"(, "rule": "nonzero")";
const Ring hexagon{{2, 3}, {7, 1}, {13, 5}, {13, 11}, {7, 7}, {2, 9}};

/// One to three rings that cross themselves and each other, with horizontal edges and repeated vertices.
std::vector<Ring> randomRings(Random& random, bool reachesFar) {
  const Int denominator = std::array<Int, 5>{1, 1, 2, 3, 1000}[random.index(5)];
  std::vector<Ring> rings(1 + random.index(3));
  for (Ring& ring : rings) {
    ring = random.points(random.between(1, 7), 7, denominator);
    for (std::size_t i = 1; i < ring.size(); ++i) {
      const Int oddity = random.between(0, 9);
      if (oddity == 0) ring[i] = ring[random.index(i)];
      if (oddity == 1) ring[i].y = ring[i - 1].y;
      if (oddity == 2 && reachesFar) ring[i] = random.point(999'999'000, denominator);
      if (oddity == 3 && reachesFar) ring[i] = ring[i - 1] * -1;
    }
  }
  return rings;
}

bool isInside(int winding, bool nonzero) { return nonzero ? winding != 0 : winding % 2 != 0; }

struct Crossing {
  Number x;
  std::size_t from; ///< vertices of the ring
  std::size_t to;
  Number share;
};

/// Where a ring crosses the line at `y`, from left to right, counting each edge for ymin ≤ y < ymax.
std::vector<Crossing> crossingsOf(const Ring& ring, const Number& y) {
  std::vector<Crossing> crossings;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const std::size_t j = (i + 1) % ring.size();
    if ((ring[i].y <= y) == (ring[j].y <= y)) continue;
    const Number share = (y - ring[i].y) / (ring[j].y - ring[i].y);
    crossings.push_back({lerp(ring[i].x, ring[j].x, share), i, j, share});
  }
  std::ranges::sort(crossings, {}, &Crossing::x);
  return crossings;
}

TEST(ScanlineFill, FillsAConcavePolygon) {
  EXPECT_EQ(asciiArt(trace(areaItem("scanline-fill", {hexagon})).pixelSet()), R"(
..........#
........###
###....####
###########
###########
###########
##########.
########...
...####....
)");
}

TEST(ScanlineFill, TheTableHasExactFractions) {
  const Traced traced = trace(areaItem("scanline-fill", {hexagon}));
  EXPECT_EQ(traced.column("crossings")[1], "9/2, 17/2");
  EXPECT_EQ(traced.column("edges")[7], "FA EF DE CD");
  EXPECT_EQ(traced.column("crossings")[7], "2, 9/2, 17/2, 13");
  EXPECT_EQ(traced.column("spans")[7], "2…4, 9…12");
}

TEST(ScanlineFill, TheTableHasEveryCrossingOfEveryRow) {
  Random random(1);
  for (int i = 0; i < 12; ++i) {
    const Ring ring = random.points(i == 0 ? 80 : 9, 6, random.between(1, 3));
    const bool halves = random.coin();
    const Traced traced = trace(areaItem("scanline-fill", {ring}), areaSettings(view, halves));
    ASSERT_FALSE(traced.rows.empty());
    for (const Row& row : traced.rows) {
      const Int y = row.cells[0].as<Number>()->floor();
      std::vector<std::string> expected;
      for (const Crossing& crossing : crossingsOf(ring, sampleOf({0, y}, halves).y))
        expected.push_back(toText(crossing.x));
      ASSERT_EQ(row.cells[2].text(), joined(expected, ", ")) << pointsText(ring) << " at " << y;
      ASSERT_EQ(*row.cells[4].as<Number>(), std::ranges::count(traced.pixels, y, &Pixel::y));
    }
  }
}

TEST(ScanlineFill, FillsEachPixelThatIsInsideOnce) {
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const std::vector<Ring> rings = randomRings(random, i % 2 == 0);
    const bool nonzero = random.coin();
    const bool halves = random.coin();
    const std::string item = areaItem("scanline-fill", rings, nonzero ? nonzeroRule : "");
    const Traced traced = trace(item, areaSettings(view, halves));
    const auto inside = pixelsWhere(
        view, [&](Pixel pixel) { return isInside(windingNumber(rings, sampleOf(pixel, halves)), nonzero); });
    ASSERT_EQ(traced.pixelSet(), inside) << item << halves;
    ASSERT_EQ(traced.pixels.size(), inside.size()) << item << halves;
    ASSERT_LE(std::ssize(traced.rows), view.height + 64) << "rows far off the canvas are skipped";
  }
}

TEST(ScanlineFill, TheOtherSpanEndsAddThePixelsAtCrossings) {
  Random random(3);
  for (int i = 0; i < 100; ++i) {
    const std::vector<Ring> rings = randomRings(random, i % 4 == 0);
    const bool nonzero = random.coin();
    const bool halves = random.coin();
    const bool nearest = random.coin();
    const std::string item = areaItem("scanline-fill", rings, nonzero ? nonzeroRule : "");
    const std::string settings =
        areaSettings(view, halves, nearest ? R"(, "span_ends": "nearest")" : R"(, "span_ends": "inclusive")");
    auto expected = pixelsWhere(
        view, [&](Pixel pixel) { return isInside(windingNumber(rings, sampleOf(pixel, halves)), nonzero); });
    for (Int y = view.origin.y; y <= view.last().y; ++y) {
      const Point start = sampleOf({0, y}, halves);
      for (const Ring& ring : rings) {
        for (const Crossing& crossing : crossingsOf(ring, start.y)) {
          const Number x = crossing.x - start.x;
          if ((nearest || x.isWhole()) && view.contains({x.roundHalfUp(), y})) expected.insert({x.roundHalfUp(), y});
        }
      }
    }
    const Traced traced = trace(item, settings);
    ASSERT_EQ(traced.pixelSet(), expected) << item << settings;
    ASSERT_EQ(traced.pixels.size(), expected.size()) << item << settings;
  }
}

TEST(ScanlineFill, ClosedRowsAndInclusiveEndsTakeTheWholeOutline) {
  Random random(4);
  for (int i = 0; i < 100; ++i) {
    Ring ring = random.points(random.between(3, 8), 6, random.between(1, 2));
    const auto edgeFrom = [&](std::size_t k) { return std::pair(ring[k], ring[(k + 1) % ring.size()]); };
    const auto anyEdge = [&](const auto& holds) {
      for (std::size_t k = 0; k < ring.size(); ++k)
        if (std::apply(holds, edgeFrom(k))) return true;
      return false;
    };
    if (anyEdge([](const Point& a, const Point& b) { return a.y == b.y; })) continue;
    const bool nonzero = random.coin();
    const bool halves = random.coin();
    const auto expected = pixelsWhere(view, [&](Pixel pixel) {
      const Point p = sampleOf(pixel, halves);
      return isInside(windingNumber({ring}, p), nonzero) || anyEdge([&](const Point& a, const Point& b) {
               return cross(a - p, b - p) == 0 && dot(a - p, b - p) <= 0;
             });
    });
    const Traced traced = trace(areaItem("scanline-fill", {ring}, nonzero ? nonzeroRule : ""),
                                areaSettings(view, halves, R"(, "span_rows": "closed", "span_ends": "inclusive")"));
    ASSERT_EQ(traced.pixelSet(), expected) << pointsText(ring) << nonzero << halves;
    ASSERT_EQ(traced.pixels.size(), expected.size());
  }
}

TEST(ScanlineFill, ClosedRowsShortenTheLowerEdgeAtAStep) {
  const Ring steps{{0, 0}, {4, 0}, {4, 2}, {2, 2}, {2, 2}, {2, 4}, {0, 4}};
  const std::string settings = areaSettings(view, false, R"(, "span_rows": "closed", "span_ends": "inclusive")");
  EXPECT_EQ(asciiArt(trace(areaItem("scanline-fill", {steps}), settings).pixelSet()), R"(
###..
###..
###..
#####
#####
)");
}

TEST(ScanlineFill, AnIrrationalVertexSnapsBeforeAnyDecision) {
  const Traced traced =
      trace(R"j({"algorithm": "scanline-fill", "points": [[0, 0], ["6*cos(30°)", 0], [0, "6*sin(45°)"]]})j");
  const Ring snappedRing{{0, 0}, Point{6 * cosDegrees(30), 0}.snapped(), Point{0, 6 * sinDegrees(45)}.snapped()};
  EXPECT_EQ(traced.pixelSet(),
            pixelsWhere(view, [&](Pixel pixel) { return windingNumber({snappedRing}, pixel.toPoint()) != 0; }));
}

TEST(ScanlineFill, BlendsDownTheEdgesAndThenAlongEachSpan) {
  Random random(5);
  for (int i = 0; i < 60; ++i) {
    const Ring ring = random.points(random.between(3, 7), 9, random.between(1, 3));
    const RandomColors given(random, ring.size());
    const bool halves = random.coin();
    const bool truncates = random.coin();
    const Traced traced = trace(areaItem("scanline-fill", {ring}, given.member),
                                areaSettings(view, halves, truncates ? R"(, "color_rounding": "truncate")" : ""));
    for (const Pixel pixel : traced.pixels) {
      const Point p = sampleOf(pixel, halves);
      const std::vector<Crossing> crossings = crossingsOf(ring, p.y);
      // Where two edges cross each other on the row, either one's colour would do.
      if (std::ranges::adjacent_find(crossings, {}, &Crossing::x) != crossings.end()) continue;
      const auto right = std::ranges::upper_bound(crossings, p.x, {}, &Crossing::x);
      const auto left = right - 1;
      for (std::size_t c = 0; c < 3; ++c) {
        const auto onEdge = [&](const Crossing& at) {
          return lerp(given.colors[at.from].channel(c), given.colors[at.to].channel(c), at.share);
        };
        const Number exact = lerp(onEdge(*left), onEdge(*right), (p.x - left->x) / (right->x - left->x));
        ASSERT_EQ(traced.picture[pixel].channel(c), truncates ? exact.floor() : exact.roundHalfUp())
            << pointsText(ring) << pixel;
      }
    }
  }
}

TEST(ScanlineFill, TheTableHasBothEndsOfEachColouredSpan) {
  const Ring notched{{0, 0}, {8, 0}, {8, 4}, {4, 2}, {0, 4}};
  const Traced traced = trace(
      areaItem("scanline-fill", {notched}, R"(, "colors": ["#ff0000", "#00ff00", "#000000", "#0000ff", "#000000"])"));
  EXPECT_EQ(traced.numbers("y"), (std::vector<Number>{0, 1, 2, 2, 3, 3}));
  EXPECT_EQ(traced.numbers("xl"), (std::vector<Number>{0, 0, 0, 4, 0, 6}));
  EXPECT_EQ(traced.numbers("xr"), (std::vector<Number>{8, 8, 4, 8, 2, 8}));
  EXPECT_EQ(traced.column("cl")[4], "(255/4, 0, 0)");
  EXPECT_EQ(traced.column("cr")[4], "(0, 0, 255/2)");
}

TEST(ScanlineFill, APixelPastASpansEndTakesThatEndsColour) {
  const Number left = Number::fraction(1, 3);
  const Number right = Number::fraction(5, 3);
  const Canvas picture = trace(areaItem("scanline-fill", {{{left, 0}, {right, 0}, {right, 1}, {left, 1}}},
                                        R"(, "colors": ["#404040", "#808080", "#808080", "#404040"])"),
                               areaSettings(view, false, R"(, "span_ends": "nearest")"))
                             .picture;
  EXPECT_EQ((std::array{picture[{0, 0}], picture[{1, 0}], picture[{2, 0}]}),
            (std::array<Color, 3>{{{0x404040}, {0x606060}, {0x808080}}}));
}

TEST(ScanlineFill, APatternIsFixedToTheGrid) {
  const Ring block{{-4, -2}, {5, -2}, {5, 2}, {-4, 2}};
  const std::map<std::string, std::string> expected{{"horizontal", "\n#########\n"},
                                                    {"vertical", "\n#...#...#\n#...#...#\n#...#...#\n#...#...#\n"},
                                                    {"diagonal", "\n.#...#...\n#...#...#\n...#...#.\n..#...#..\n"},
                                                    {"antidiagonal", "\n...#...#.\n#...#...#\n.#...#...\n..#...#..\n"},
                                                    {"hatch", "\n#...#...#\n#########\n#...#...#\n#...#...#\n"},
                                                    {"cross-hatch", "\n...#.#...\n....#....\n...#.#...\n#.#...#.#\n"},
                                                    {"checker", "\n.#.#.#.#.\n#.#.#.#.#\n.#.#.#.#.\n#.#.#.#.#\n"},
                                                    {"dots", "\n#.#.#.#.#\n.........\n#.#.#.#.#\n"}};
  for (const auto& [name, art] : expected) {
    const std::string item = areaItem("scanline-fill", {block}, R"(, "pattern": ")" + name + '"');
    const Traced plain = trace(item, areaSettings(view, true));
    EXPECT_EQ(asciiArt(plain.pixelSet()), art) << name;
    EXPECT_TRUE(samePixels(plain.picture, trace(item, areaSettings(view, true, "", 3)).picture)) << name;
  }
}

TEST(ScanlineFill, APatternDoesNotShiftABlend) {
  Random random(6);
  const std::string colors = RandomColors(random, hexagon.size()).member;
  const Traced solid = trace(areaItem("scanline-fill", {hexagon}, colors));
  const Traced checked = trace(areaItem("scanline-fill", {hexagon}, colors + R"(, "pattern": "checker")"));
  for (const Pixel pixel : solid.pixels)
    ASSERT_EQ(checked.picture[pixel], (pixel.x + pixel.y) % 2 == 0 ? solid.picture[pixel] : black) << pixel;
}

} // namespace
} // namespace pixelstep
