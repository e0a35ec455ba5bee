#include "core/algorithms/triangle/scaled_facet.hpp"
#include "core/algorithms/triangle/shading.hpp"
#include "tests/algorithms/area_definitions.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

constexpr PixelBox view{{-6, -6}, 13, 13};
constexpr std::string_view bySpans = R"(, "traversal": "spans")";

/// Small, sub-pixel, or with corners far away.
Ring randomTriangle(Random& random) {
  Ring corners = random.points(3, 8, std::array<Int, 4>{1, 1, 2, 7}[random.index(4)]);
  if (random.between(0, 3) > 0) return corners;
  corners[0] = random.point(999'999'000, 1000);
  if (random.coin()) corners[1] = corners[1] - corners[0];
  return corners;
}

TEST(Triangle, OwnsItsLeftAndLowestEdges) {
  EXPECT_EQ(asciiArt(trace(R"({"algorithm": "triangle", "points": [[0, 0], [4, 0], [0, 4]]})").pixelSet()), R"(
#...
##..
###.
####
)");
  EXPECT_EQ(asciiArt(trace(R"({"algorithm": "triangle", "points": [[4, 4], [4, 0], [0, 4]]})").pixelSet()), R"(
###
.##
..#
)");
}

TEST(Triangle, TheBoxTableHasEdgeFunctionsWeightsAndRejects) {
  const Traced traced = trace(R"({"algorithm": "triangle", "points": [[0, 0], [2, 0], [0, 2]],
                                  "colors": ["#ff0000", "#00ff00", "#0000ff"]})");
  EXPECT_EQ(traced.numbers("e0"), (std::vector<Number>{4, 2, 0, 2, 0, -2, 0, -2, -4}));
  EXPECT_EQ(traced.numbers("e1"), (std::vector<Number>{0, 2, 4, 0, 2, 4, 0, 2, 4}));
  EXPECT_EQ(traced.column("alpha"), (std::vector<std::string>{"1", "1/2", "1/2"}));
  EXPECT_EQ(traced.column("color")[1], "(128, 128, 0)");
  EXPECT_EQ(traced.column("color")[2], "rejected");
}

TEST(Triangle, TheSpansTableHasExactCrossings) {
  const Traced traced = trace(areaItem("triangle", {{{0, 0}, {7, 1}, {2, 3}}}, bySpans));
  EXPECT_EQ(traced.column("xl"), (std::vector<std::string>{"0", "2/3", "4/3", "2"}));
  EXPECT_EQ(traced.column("xr"), (std::vector<std::string>{"0", "7", "9/2", "2"}));
  EXPECT_EQ(traced.numbers("count"), (std::vector<Number>{0, 6, 3, 0}));
}

TEST(Triangle, BothTraversalsCoverWhatTheDefinitionAndTheScanlineFillDo) {
  Random random(1);
  for (int i = 0; i < 120; ++i) {
    const std::vector<Ring> triangle{randomTriangle(random)};
    const bool halves = random.coin();
    const std::string settings = areaSettings(view, halves);
    SCOPED_TRACE(pointsText(triangle[0]) + settings);
    const Traced filled = trace(areaItem("scanline-fill", triangle), settings);
    ASSERT_EQ(trace(areaItem("triangle", triangle), settings).pixels, filled.pixels);
    ASSERT_EQ(trace(areaItem("triangle", triangle, bySpans), settings).pixels, filled.pixels);
    ASSERT_EQ(filled.pixelSet(),
              pixelsWhere(view, [&](Pixel pixel) { return windingNumber(triangle, sampleOf(pixel, halves)) != 0; }));
  }
}

TEST(Triangle, BlendsColoursByTheAreasOppositeTheCorners) {
  Random random(2);
  for (int i = 0; i < 60; ++i) {
    const Ring at = randomTriangle(random);
    const RandomColors given(random, 3);
    const bool halves = random.coin();
    const bool truncates = random.coin();
    const std::string settings = areaSettings(view, halves, truncates ? R"(, "color_rounding": "truncate")" : "");
    SCOPED_TRACE(pointsText(at) + given.member + settings);
    const Traced box = trace(areaItem("triangle", {at}, given.member), settings);
    ASSERT_TRUE(samePixels(box.picture,
                           trace(areaItem("triangle", {at}, given.member + std::string(bySpans)), settings).picture));
    for (const Pixel pixel : box.pixels) {
      const Point p = sampleOf(pixel, halves);
      const Triple areas{cross(at[1] - p, at[2] - p), cross(at[2] - p, at[0] - p), cross(at[0] - p, at[1] - p)};
      for (std::size_t c = 0; c < 3; ++c) {
        Number sum;
        for (std::size_t k = 0; k < 3; ++k) sum += areas[k] * given.colors[k].channel(c);
        const Number exact = sum / (areas[0] + areas[1] + areas[2]);
        ASSERT_EQ(box.picture[pixel].channel(c), truncates ? exact.floor() : exact.roundHalfUp()) << pixel;
      }
    }
  }
}

TEST(Triangle, IntegersAndFractionsAgreeUpToTheLimitOfIntegers) {
  Random random(5);
  int blended = 0;
  for (int i = 0; i < 400; ++i) {
    const Int unit = Int{1} << random.between(0, 27);
    const Int reach = std::max<Int>(4, (Int{1} << random.between(0, 29)) / unit);
    const Ring at = random.points(3, reach, unit);
    const Number offset = random.coin() ? half() : 0;
    const auto scaled = scaledCorners({at.data(), &at[1], &at[2]}, offset);
    if (!scaled) continue;
    const Coverage<Int> fast(*scaled, view);
    const ExactCoverage exact = exactCoverage({at[0], at[1], at[2]}, offset, view);
    ASSERT_EQ(fast.box(), exact.box()) << pointsText(at);
    if (fast.box().height == 0) continue;

    const auto channel = [&, parts = random.between(1, 7)] {
      return Number::fraction(random.between(0, 255 * parts), parts);
    };
    std::array<Triple, 3> colors;
    for (Triple& color : colors) color = {channel(), channel(), channel()};
    const ColorRounding rounding = random.coin() ? ColorRounding::Nearest : ColorRounding::Truncate;
    const auto shading = ScaledShading::of(fast, {colors.data(), &colors[1], &colors[2]}, rounding);
    const TriangleShading reference(exact, colors, rounding);
    forEachRow(fast, 0, [&](Int y, const RowCoverage& row) {
      const PixelRun run = row.solved(view);
      const PixelRun expected = exact.row(y).solved(view);
      ASSERT_EQ(std::pair(run.first, run.last), std::pair(expected.first, expected.last)) << pointsText(at);
      if (!shading || run.empty()) return;
      ColorRamp ramp = shading->rampFrom({run.first, y});
      for (Int x = run.first; x < run.last; ++x) ramp.advance();
      ASSERT_EQ(ramp.color(), reference.rampFrom({run.last, y}).color()) << pointsText(at);
      ++blended;
    });
  }
  EXPECT_GT(blended, 500);
}

TEST(Triangle, ATallOneIsDrawnWhole) {
  const std::vector<Ring> tall{{{0, 0}, {9, 31}, {2, 100}}};
  EXPECT_EQ(trace(areaItem("triangle", tall, bySpans)).pixels, trace(areaItem("scanline-fill", tall)).pixels);
}

TEST(Triangle, AMeshHasNoGapAndNoOverlap) {
  Random random(3);
  const Ring square{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}};
  for (int i = 0; i < 40; ++i) {
    const Point hub = random.point(5, random.between(1, 3));
    Ring list;
    for (std::size_t side = 0; side < 4; ++side) {
      const Point split = lerp(square[side], square[(side + 1) % 4], Number::fraction(random.between(0, 20), 20));
      list.insert(list.end(), {hub, square[side], split, hub, square[(side + 1) % 4], split});
    }
    const Traced traced =
        trace(areaItem("triangle", {list}, random.coin() ? bySpans : ""), areaSettings(view, random.coin()));
    ASSERT_EQ(traced.pixels.size(), 100U) << hub;
    ASSERT_EQ(traced.pixelSet(), pixelsWhere({{-5, -5}, 10, 10}, [](Pixel) { return true; })) << hub;
  }
}

TEST(Triangle, AnOpenPathIsAListAndAClosedOneAFan) {
  const Ring hexagon{{2, 0}, {5, 0}, {7, 3}, {5, 6}, {2, 6}, {0, 3}};
  EXPECT_EQ(trace(areaItem("triangle", {hexagon}, R"(, "closed": true)")).pixelSet(),
            trace(areaItem("scanline-fill", {hexagon})).pixelSet());
  const std::vector<Ring> two{{hexagon.begin(), hexagon.begin() + 3}, {hexagon.begin() + 3, hexagon.end()}};
  EXPECT_EQ(trace(areaItem("triangle", {hexagon})).pixelSet(), trace(areaItem("scanline-fill", two)).pixelSet());
}

TEST(Triangle, ClippingLeavesTheColoursAsTheyWere) {
  const std::string geometry = R"("points": [[-9, -4], [9, -1], [1, 8]], "colors": ["red", "yellow", "blue"])";
  const Traced whole = trace(R"({"algorithm": "triangle", )" + geometry + "}", areaSettings(view, false));
  const Traced clipped = trace(R"({"algorithm": "sutherland-hodgman", "window": [[-6, -6], [7, 7]], )" + geometry +
                                   R"(}, {"algorithm": "triangle", "points": "previous"})",
                               areaSettings(view, false));
  EXPECT_TRUE(samePixels(whole.picture, clipped.picture));
}

TEST(Triangle, NoAreaCoversNothing) {
  const Document document = documentOf(areaItem("triangle", {{{0, 0}, {2, 2}, {5, 5}}}));
  EXPECT_TRUE(traceDocument(document).pixels.empty());
  EXPECT_TRUE(narrationOf(document).at(0).contains("no area"));
  EXPECT_TRUE(
      trace(R"({"algorithm": "sutherland-hodgman", "points": [[4, 4], [9, 5], [5, 9]], "window": [[0, 0], [4, 4]]},
                       {"algorithm": "triangle", "points": "previous"})")
          .pixels.empty());
}

TEST(Triangle, LightsEachCornerAndThenBlends) {
  const auto colorAt = [](Pixel pixel, const std::string& lighting, const std::string& conventions = "") {
    return trace(areaItem("triangle", {{{0, 0}, {4, 0}, {0, 4}}}, lighting), areaSettings(view, false, conventions))
        .picture[pixel];
  };
  EXPECT_EQ(colorAt({1, 1}, R"(, "light": [1, 1, 1])"), Color::fromChannels(147, 147, 147));
  EXPECT_EQ(colorAt({1, 1}, R"(, "light": [1, 1, 1])", R"(, "lighting": "off")"), white);
  EXPECT_EQ(colorAt({1, 1}, R"(, "light": [0, 1, -1])"), black);
  // Neither length is rational, but n·l is exactly 1/2, and 127.5 rounds up.
  const std::string sixty = R"(, "normals": [[1, 1, 0], [1, 1, 0], [1, 1, 0]], "light": [0, 1, 1])";
  EXPECT_EQ(colorAt({1, 1}, sixty), Color::fromChannels(128, 128, 128));
  EXPECT_EQ(colorAt({1, 1}, sixty, R"(, "color_rounding": "truncate")"), Color::fromChannels(127, 127, 127));
  // Halfway from a corner at 3/5 to one that faces away.
  EXPECT_EQ(
      colorAt({2, 0}, R"(, "color": "#c86400", "normals": [[4, 0, 3], [0, 0, -9], [0, 0, 0]], "light": [0, 0, 2])"),
      Color::fromChannels(60, 30, 0));
}

TEST(Triangle, RefusesTooFewPointsAndALightWithNoDirection) {
  const auto fault = [](const std::string& item) { return faultOf(R"({"scene": [)" + item + "]}"); };
  EXPECT_TRUE(fault(areaItem("triangle", {{{0, 0}, {4, 0}}})).contains("points: the path has only 2"));
  EXPECT_TRUE(fault(areaItem("triangle", {{{0, 0}, {4, 0}, {0, 4}}}, R"(, "light": [0, 0, 0])")).contains("light: "));
}

TEST(Supersampling, AnAreasPixelIsTheShareOfItsSamplesInside) {
  Random random(4);
  constexpr PixelBox box{{-3, -2}, 6, 5};
  for (int i = 0; i < 28; ++i) {
    const Int n = 2 + i % 7;
    const bool isTriangle = i % 2 == 0;
    const bool halves = random.coin();
    const std::vector<Ring> shape{random.points(isTriangle ? 3 : 5, 4, random.between(1, 4))};
    const Canvas picture =
        trace(areaItem(isTriangle ? "triangle" : "scanline-fill", shape), areaSettings(box, halves, "", n)).picture;
    for (const Pixel pixel : pixelsWhere(box, [](Pixel) { return true; })) {
      const Point corner = sampleOf(pixel, halves) - Point{half(), half()};
      const auto inside = pixelsWhere({{0, 0}, n, n}, [&](Pixel sample) {
        return windingNumber(shape, corner + sampleOf(sample, true) * Number::fraction(1, n)) % 2 != 0;
      });
      ASSERT_EQ(picture[pixel].channel(0), (Number(255) * inside.size() / (n * n)).roundHalfUp())
          << pointsText(shape[0]) << " at " << pixel << " with " << n;
    }
  }
}

} // namespace
} // namespace pixelstep
