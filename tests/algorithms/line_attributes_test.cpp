#include "core/base/format.hpp"
#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

#include <array>

namespace pixelstep::strokes {
namespace {

constexpr std::array<std::string_view, 4> algorithms{"bresenham", "midpoint-line", "dda", "wu-line"};

std::string dashesOf(const std::string& dash) {
  const std::set<Pixel> drawn = trace(line("bresenham", {{}, {15, 0}}, R"(, "dash": )" + dash)).pixelSet();
  std::string text;
  for (Int x = 0; x <= 15; ++x) text += drawn.contains({x, 0}) ? '#' : '.';
  return text;
}

std::string faultOfLine(const std::string& more) {
  return faultOf(R"({"scene": [)" + line("dda", {{}, {5, 2}, {7, 7}}, more) + "]}");
}

TEST(Dash, TakesNamesRunLengthsAndMasks) {
  EXPECT_EQ(dashesOf(R"("solid")"), "################");
  EXPECT_EQ(dashesOf(R"(" Dashed ")"), "####..####..####");
  EXPECT_EQ(dashesOf(R"("dotted")"), "#.#.#.#.#.#.#.#.");
  EXPECT_EQ(dashesOf(R"("dash-dot")"), "####..#..####..#");
  EXPECT_EQ(dashesOf(R"("3 1")"), "###.###.###.###.");
  EXPECT_EQ(dashesOf("[3, 1]"), "###.###.###.###.");
  EXPECT_EQ(dashesOf("[10]"), "##########......");
  EXPECT_EQ(dashesOf("3"), "###...###...###.");
  EXPECT_EQ(dashesOf(R"("11110000")"), "####....####....");
  EXPECT_EQ(dashesOf(R"("01101")"), ".##.#.##.#.##.#.");
}

TEST(LineAttributes, BadValuesAreRefusedWithTheKey) {
  for (const std::string dash : {R"("wavy")", R"("4 0")", "[4, -2]", R"("0000")", R"("2.5 1")", "true"})
    EXPECT_TRUE(faultOfLine(R"(, "dash": )" + dash).contains("dash: ")) << dash;
  EXPECT_TRUE(faultOfLine(R"(, "width": 0)").contains("width: "));
  EXPECT_TRUE(faultOfLine(R"(, "rectangle": true)").contains("rectangle: a path has 3 points"));
}

TEST(Dash, RunsOnThroughJoints) {
  const std::vector<Pixel> corners{{}, {7, 3}, {7, 3}, {5, 12}, {-6, 9}};
  for (const std::string_view algorithm : {"bresenham", "dda"}) {
    const std::vector<Pixel> solid = trace(line(algorithm, corners, R"(, "closed": true)")).pixels;
    std::vector<Pixel> expected;
    for (std::size_t i = 0; i < solid.size(); ++i)
      if (i % 5 < 3) expected.push_back(solid[i]);
    EXPECT_EQ(trace(line(algorithm, corners, R"(, "closed": true, "dash": "3 2")")).pixels, expected);
  }
  const std::string dashed = line("dda", corners, R"(, "dash": "3 2")");
  EXPECT_EQ(trace(dashed, convention("line_order", "left-to-right")).pixelSet(), trace(dashed).pixelSet());
}

TEST(Width, RepeatsEachPixelAcrossTheLine) {
  EXPECT_EQ(asciiArt(trace(line("bresenham", {{}, {6, 2}}, R"(, "width": 3)")).pixelSet()), R"(
.....##
..#####
#######
#####..
##.....
)");
  EXPECT_EQ(trace(line("dda", {{0, 1}, {}}, R"(, "width": 2)")).pixelSet(),
            (std::set<Pixel>{{0, 0}, {0, 1}, {1, 0}, {1, 1}}));
}

TEST(Width, GivesARectangleSquareCorners) {
  for (const std::string_view algorithm : algorithms) {
    for (Int width = 1; width <= 5; ++width) {
      const PixelBox outer{Pixel{-1, -1} * ((width - 1) / 2), 12 + width, 9 + width};
      std::set<Pixel> expected;
      for (const Pixel pixel : pixelsOf(outer))
        if (!outer.grown(-width).contains(pixel)) expected.insert(pixel);
      const std::string more = formatted(R"(, "rectangle": true, "width": {})", width);
      ASSERT_EQ(asciiArt(trace(line(algorithm, {{12, 0}, {0, 9}}, more)).pixelSet()), asciiArt(expected));
    }
  }
}

TEST(Rectangle, WritesNoPixelTwiceEvenWhenFlat) {
  for (const Pixel corner : pixelsOf(around(2))) {
    const Traced traced = trace(line("bresenham", {{}, corner}, R"(, "rectangle": true)"));
    ASSERT_TRUE(writesEachOnce(traced)) << corner;
    ASSERT_TRUE(traced.pixelSet().contains({corner.x, 0}) && traced.pixelSet().contains({0, corner.y}));
  }
}

TEST(LineAttributes, ASmallCanvasShowsItsPartOfTheSamePicture) {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    const std::string item =
        line(algorithms.at(random.index(4)), {random.pixel(70), random.pixel(12), random.pixel(70)},
             formatted(R"(, "width": {}, "dash": "5 2", "colors": ["red", "white", "blue"])", random.between(1, 7)));
    const Int samples = random.between(1, 2);
    const Canvas whole = trace(item, canvas(around(75), samples)).picture;
    const Canvas part = trace(item, canvas(around(6), samples)).picture;
    for (const Pixel pixel : pixelsOf(part.box())) ASSERT_EQ(part[pixel], whole[pixel]) << item << pixel;
  }
}

TEST(LineColors, FollowTAndAreUnchangedByClipping) {
  Random random(6);
  for (int round = 0; round < 100; ++round) {
    const Pixel a = random.pixel(20);
    const Pixel b = random.pixel(20);
    if (a == b) continue;
    const bool steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
    // What a clipper hands on: a piece with fractional ends, and the colours there.
    const Number from = Number::fraction(random.between(0, 6), 13);
    const Number to = Number::fraction(random.between(7, 13), 13);
    const Traced piece =
        trace(formatted(R"({{"algorithm": "{}", "points": {}, "colors": [["{}", 0, 0], ["{}", 0, 0]]}})",
                        algorithms.at(random.index(3)),
                        pointsText({lerp(a.toPoint(), b.toPoint(), from), lerp(a.toPoint(), b.toPoint(), to)}),
                        from.ratioText(), to.ratioText()));
    for (const Pixel pixel : piece.pixels) {
      const Number t = steep ? Number::fraction(pixel.y - a.y, b.y - a.y) : Number::fraction(pixel.x - a.x, b.x - a.x);
      ASSERT_EQ(piece.picture[pixel].channel(0), (255 * t).roundHalfUp()) << a << b << pixel;
    }
  }
}

TEST(LineColors, AClippedLineKeepsTheColourOfEachColumn) {
  const std::string colors = R"(, "colors": ["#ff2000", "#0040ff"])";
  const Traced whole = trace(line("bresenham", {{-20, -7}, {23, 9}}, colors));
  for (const std::string_view clipper : {"cohen-sutherland", "liang-barsky", "cyrus-beck"}) {
    const Traced clipped = trace(line(clipper, {{-20, -7}, {23, 9}}, colors + R"(, "window": [[-30, -3], [30, 4]])") +
                                 R"(, {"algorithm": "bresenham", "points": "previous"})");
    ASSERT_EQ(clipped.pixels.size(), 20U);
    for (const Pixel pixel : clipped.pixels)
      ASSERT_EQ(clipped.picture[pixel], whole.picture[*std::ranges::find(whole.pixels, pixel.x, &Pixel::x)]) << pixel;
  }
}

TEST(LineColors, AreInTheTable) {
  const Traced traced = trace(line("bresenham", {{}, {2, 1}}, R"(, "colors": ["#ff0000", "#0000ff"])"));
  EXPECT_EQ(traced.column("t"), (std::vector<std::string>{"1/2", "1"}));
  EXPECT_EQ(traced.column("color"), (std::vector<std::string>{"(128, 0, 128)", "(0, 0, 255)"}));
}

TEST(SupersampledLines, LevelAndUprightOnesAreUnchanged) {
  Random random(7);
  constexpr std::array<std::string_view, 5> dashes{"solid", "dashed", "dotted", "3 1", "0110"};
  for (int round = 0; round < 400; ++round) {
    std::vector<Point> points{random.point(5, 3)};
    std::string colors = R"("#20c0ff")";
    for (Int more = random.between(1, 4); more > 0; --more) {
      const Number reached = random.point(round % 10 == 0 ? 999'999'999 : 7, 3).x;
      points.push_back(random.coin() ? Point{reached, points.back().y} : Point{points.back().x, reached});
      colors += formatted(R"(, "#{:06x}")", random.between(0, 0xFFFFFF));
    }
    const std::string item =
        formatted(R"({{"algorithm": "{}", "points": {}, "width": {}, "dash": "{}"{}}})", algorithms.at(random.index(4)),
                  pointsText(points), random.between(1, 4), dashes.at(random.index(5)),
                  random.coin() ? R"(, "colors": [)" + colors + "]" : "");
    const std::string order = ", " + convention("line_order", random.coin() ? "given" : "left-to-right");
    const Int samples = random.between(2, 8);
    ASSERT_TRUE(samePixels(trace(item, canvas(around(6), samples) + order).picture,
                           trace(item, canvas(around(6)) + order).picture))
        << item << order << samples;
  }
}

TEST(SupersampledLines, HoldOnePixelOfInkInEachColumn) {
  for (const std::string_view algorithm : algorithms) {
    for (Int samples = 2; samples <= 8; ++samples) {
      const Canvas picture = trace(line(algorithm, {{-5, -2}, {5, 1}}), canvas(around(7), samples)).picture;
      EXPECT_NEAR(inkOf(picture), 11, 0.05);
      EXPECT_NEAR((picture[{0, 0}].channel(0)), 128, 40) << "the line passes halfway between two pixels";
    }
  }
}

} // namespace
} // namespace pixelstep::strokes
