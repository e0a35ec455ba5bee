#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

namespace pixelstep::strokes {
namespace {

Int lengthOf(Pixel a, Pixel b) { return std::max(std::abs(b.x - a.x), std::abs(b.y - a.y)); }

/// The pixel nearest to the true line after k steps. A diagonal tie goes away from the start.
Pixel nearestAfter(Pixel a, Pixel b, Int k, bool diagonalTies) {
  const auto along = [&](Int change) {
    const Number distance = Number::fraction(Wide{std::abs(change)} * k, std::max<Int>(lengthOf(a, b), 1));
    return signOf(change) * (diagonalTies ? (distance + half()).floor() : (distance - half()).ceil());
  };
  return a + Pixel{along(b.x - a.x), along(b.y - a.y)};
}

TEST(Bresenham, ChoosesTheNearestPixelInEveryOctant) {
  const Pixel a{3, -2};
  for (const bool diagonal : {true, false}) {
    for (const Pixel change : pixelsOf(around(6))) {
      const Pixel b = a + change;
      std::vector<Pixel> expected;
      for (Int k = 0; k <= lengthOf(a, b); ++k) expected.push_back(nearestAfter(a, b, k, diagonal));
      ASSERT_EQ(trace(line("bresenham", {a, b}), convention("line_tie", diagonal ? "diagonal" : "straight")).pixels,
                expected);
    }
  }
}

TEST(Bresenham, PIsTwiceTheImplicitFunctionAtTheMidpointAndTiesAreFlagged) {
  for (const Pixel b : pixelsOf(around(6))) {
    const Traced traced = trace(line("bresenham", {{}, b}));
    const bool steep = std::abs(b.y) > std::abs(b.x);
    const auto folded = [&](Pixel p) {
      return steep ? Pixel{std::abs(p.y), std::abs(p.x)} : Pixel{std::abs(p.x), std::abs(p.y)};
    };
    const std::vector<Number> p = traced.numbers("p");
    ASSERT_EQ(std::ssize(p), lengthOf({}, b));
    for (std::size_t k = 0; k < p.size(); ++k) {
      const Point midpoint = folded(traced.pixels[k]).toPoint() + Point{1, half()};
      ASSERT_EQ(p[k], 2 * cross(midpoint, folded(b).toPoint()));
      ASSERT_EQ(traced.rows[k].flagged, p[k] == 0);
    }
  }
}

TEST(Bresenham, LeftToRightGivesTheSamePixelsFromEitherEnd) {
  const std::string order = convention("line_order", "left-to-right");
  for (const Pixel b : pixelsOf(around(4))) {
    const std::vector<Pixel> pixels = trace(line("bresenham", {{}, b}), order).pixels;
    ASSERT_EQ(pixels, trace(line("bresenham", {b, {}}), order).pixels);
    ASSERT_EQ(pixels.front(), std::min(b, Pixel()));
  }
  EXPECT_NE(trace(line("bresenham", {{}, {4, 1}})).pixelSet(), trace(line("bresenham", {{4, 1}, {}})).pixelSet());
}

TEST(Bresenham, TableRowChoosesThePixelBesideP) {
  const std::string item = line("bresenham", {{}, {3, 1}});
  EXPECT_EQ(trace(item).column("x,y"), (std::vector<std::string>{"(1, 0)", "(2, 1)", "(3, 1)"}));
  EXPECT_EQ(trace(item, convention("table_row", "current")).column("x,y"),
            (std::vector<std::string>{"(0, 0)", "(1, 0)", "(2, 1)"}));
}

TEST(Bresenham, APolylineIsItsSegmentsWithEachJointOnce) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const bool closed = random.coin();
    const std::string order = convention("line_order", random.coin() ? "given" : "left-to-right");
    const std::vector<Pixel> corners{random.pixel(3), random.pixel(3) + Pixel{9, 0}, random.pixel(3) + Pixel{0, 9}};
    std::multiset<Pixel> expected;
    for (std::size_t i = 0; i < (closed ? 3U : 2U); ++i)
      for (const Pixel pixel : trace(line("bresenham", {corners[i], corners[(i + 1) % 3]}), order).pixels)
        expected.insert(pixel);
    for (std::size_t i = 0; i < 3; ++i)
      if (closed || i == 1) expected.erase(expected.find(corners[i]));
    const Traced traced = trace(line("bresenham", corners, closed ? R"(, "closed": true)" : ""), order);
    ASSERT_EQ(std::multiset(traced.pixels.begin(), traced.pixels.end()), expected);
  }
}

TEST(Bresenham, FarEndsSkipToTheCanvasAndMoveNoPixel) {
  Random random(2);
  const PixelBox box = around(8);
  for (int round = 0; round < 300; ++round) {
    const Pixel a = random.pixel(round % 2 == 0 ? 999'999'900 : 200);
    const Pixel b = random.pixel(30) - a;
    const bool diagonal = random.coin();
    const Int middle = lengthOf(a, b) / 2;
    std::vector<Pixel> expected;
    for (Int k = std::max<Int>(middle - 60, 0); k <= std::min(middle + 60, lengthOf(a, b)); ++k)
      expected.push_back(nearestAfter(a, b, k, diagonal));
    const Traced traced = trace(line("bresenham", {a, b}),
                                canvas(box) + ", " + convention("line_tie", diagonal ? "diagonal" : "straight"));
    ASSERT_EQ(traced.pixels, within(box, expected)) << a << b;
    ASSERT_LT(traced.rows.size(), 100U);
  }
}

TEST(Bresenham, SaysThatItRoundedItsEnds) {
  EXPECT_TRUE(narrationOf(documentOf(R"({"algorithm": "bresenham", "points": [[-0.5, 0.5], [3, 1]]})"))[0].contains(
      "round to (0, 1) and (3, 1)"));
}

TEST(MidpointLine, HasBresenhamsPixelsAndP) {
  for (const Pixel b : pixelsOf(around(4))) {
    const Traced midpoint = trace(line("midpoint-line", {{1, 2}, b}));
    const Traced bresenham = trace(line("bresenham", {{1, 2}, b}));
    ASSERT_EQ(midpoint.pixels, bresenham.pixels);
    ASSERT_EQ(midpoint.numbers("p"), bresenham.numbers("p"));
  }
}

TEST(MidpointLine, ExplainsPByTheImplicitFunction) {
  EXPECT_TRUE(narrationOf(documentOf(line("midpoint-line", {{5, 8}, {9, 11}})))[1].starts_with(
      "p₀ = 2F(6, 8.5) = 2 is positive: the line passes above the midpoint"));
}

} // namespace
} // namespace pixelstep::strokes
