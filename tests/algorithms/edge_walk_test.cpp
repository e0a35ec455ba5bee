#include "tests/algorithms/area_definitions.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

constexpr PixelBox view{{-6, -6}, 13, 13};
const Ring peak{{0, 6}, {-6, 0}, {6, 0}};

std::string walkItem(const Ring& corners, const Number& alpha, const std::string& more = "") {
  return areaItem("edge-walk", {corners}, R"(, "alpha": ")" + alpha.ratioText() + '"' + more);
}

/// The nearest pixel to the line at each whole number on its longer axis, between its rounded ends.
bool isOnJoin(Pixel pixel, Point q, Point r) {
  if ((r.y - q.y).abs() > (r.x - q.x).abs()) return isOnJoin({pixel.y, pixel.x}, {q.y, q.x}, {r.y, r.x});
  if (q.x > r.x) std::swap(q, r);
  if (pixel.x < q.x.roundHalfUp() || pixel.x > r.x.roundHalfUp()) return false;
  return pixel.y == (q == r ? q.y : lerp(q.y, r.y, (pixel.x - q.x) / (r.x - q.x))).roundHalfUp();
}

TEST(EdgeWalk, ACoarseStepLeavesHoles) {
  const Traced traced = trace(walkItem(peak, Number::fraction(1, 3)));
  EXPECT_EQ(asciiArt(traced.pixelSet()), R"(
......#......
.............
....#####....
.............
..#########..
.............
#############
)");
  EXPECT_EQ(traced.numbers("holes"), std::vector<Number>{2 + 6 + 10});
  EXPECT_EQ(trace(walkItem(peak, Number::fraction(1, 6))).numbers("holes"), std::vector<Number>{0});
}

TEST(EdgeWalk, TheLastStepStopsAtTheFarEdge) {
  const Traced traced = trace(walkItem(peak, Number::fraction(2, 5)));
  EXPECT_EQ(traced.column("t"), (std::vector<std::string>{"0", "2/5", "4/5", "1"}));
  EXPECT_EQ(traced.column("qx,qy")[1], "(-12/5, 18/5)");
}

TEST(EdgeWalk, DrawsEachJoinAndCountsWhatTheyMiss) {
  Random random(1);
  for (int i = 0; i < 50; ++i) {
    Ring at = random.points(3, 9, random.between(1, 3));
    if (i % 5 == 0) at[random.index(3)] = random.point(1'000'000'000);
    const Int steps = random.between(1, 8);
    const bool halves = random.coin();
    const Point offset = sampleOf({}, halves);
    std::set<Pixel> expected;
    for (Int k = 0; k <= steps; ++k) {
      const Point q = lerp(at[0], at[1], Number::fraction(k, steps)) - offset;
      const Point r = lerp(at[0], at[2], Number::fraction(k, steps)) - offset;
      expected.merge(pixelsWhere(view, [&](Pixel pixel) { return isOnJoin(pixel, q, r); }));
    }
    const auto holes = pixelsWhere(view, [&](Pixel pixel) {
      return !expected.contains(pixel) && windingNumber({at}, sampleOf(pixel, halves)) != 0;
    });
    const Traced traced = trace(walkItem(at, Number::fraction(1, steps)), areaSettings(view, halves));
    ASSERT_EQ(traced.pixelSet(), expected) << pointsText(at) << steps << halves;
    ASSERT_EQ(traced.numbers("holes"), std::vector<Number>{holes.size()}) << pointsText(at) << steps << halves;
  }
}

TEST(EdgeWalk, JoinsOnWholeRowsBlendAsTheTriangleDoes) {
  Random random(2);
  for (const Ring& corners : {peak, Ring{{1, -6}, {5, 0}, {-4, 0}}, Ring{{-3, 1}, {3, 6}, {3, -5}}}) {
    const std::string colors = RandomColors(random, 3).member;
    const Traced triangle = trace(areaItem("triangle", {corners}, colors));
    const Traced walked = trace(walkItem(corners, Number::fraction(1, 6), colors));
    for (const Pixel pixel : triangle.pixels) ASSERT_EQ(walked.picture[pixel], triangle.picture[pixel]) << pixel;
  }
}

TEST(EdgeWalk, SupersamplingKeepsLevelJoinsAndTheirHoles) {
  const std::string item = walkItem(peak, Number::fraction(1, 3));
  for (const Int samples : {2, 3})
    EXPECT_TRUE(samePixels(trace(item, areaSettings(view, false)).picture,
                           trace(item, areaSettings(view, false, "", samples)).picture));
}

TEST(EdgeWalk, RefusesAStepOfZero) {
  EXPECT_TRUE(faultOf(R"({"scene": [)" + walkItem(peak, 0) + "]}").contains("alpha"));
}

} // namespace
} // namespace pixelstep
