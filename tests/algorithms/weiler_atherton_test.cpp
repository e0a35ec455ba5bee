#include "core/algorithms/clip/outline_walk.hpp"
#include "tests/support/clipping.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using Texts = std::vector<std::string>;

std::string item(const Ring& points, const Ring& window, const std::string& more = "") {
  return clipItem("weiler-atherton", points, window, more);
}

Rings clipped(const Ring& points, const Ring& window) { return normalised(trace(item(points, window)).paths()); }
std::string fault(const Ring& points, const Ring& window) {
  return faultOf(R"({"scene": [)" + item(points, window) + "]}");
}

const Ring square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};

TEST(WeilerAtherton, WalksBothListsIntoSeparatePieces) {
  const Traced traced = trace(item({{0, 0}, {8, 0}, {8, 4}, {4, 1}, {0, 4}}, {{-1, 2}, {9, 5}}));
  EXPECT_EQ(traced.column("point"), (Texts{"I₁", "I₂", "I₃", "I₄", "I₁", "C", "I₂", "I₁", "I₃", "E", "I₄", "I₃"}));
  EXPECT_EQ(traced.column("action"),
            (Texts{"mark in", "mark out", "mark in", "mark out", "start piece 1", "add", "add, turn", "close piece 1",
                   "start piece 2", "add", "add, turn", "close piece 2"}));
  EXPECT_EQ(traced.paths(),
            (Rings{{{8, 2}, {8, 4}, {Number::fraction(16, 3), 2}}, {{Number::fraction(8, 3), 2}, {0, 4}, {0, 2}}}));
}

TEST(WeilerAtherton, KeepsWhicheverOutlineIsInsideTheOther) {
  const Ring diamond{{0, 2}, {2, 0}, {4, 2}, {2, 4}};
  const Ring small{{1, 1}, {3, 1}, {2, 3}};
  for (const Ring& inner : {small, diamond, square}) {
    EXPECT_EQ(clipped(inner, square), Rings{inner});
    EXPECT_EQ(clipped(square, inner), Rings{inner});
  }
}

TEST(WeilerAtherton, KeepsNothingOfAContactWithNoArea) {
  for (const Ring& window : {Ring{{4, 0}, {8, 4}}, Ring{{4, 4}, {8, 8}}, Ring{{4, 1}, {8, 2}}, Ring{{5, 5}, {8, 8}}})
    EXPECT_EQ(clipped(square, window), Rings());
  EXPECT_EQ(clipped({{1, 1}, {3, 3}, {2, 2}}, square), Rings());
}

TEST(WeilerAtherton, PartsPiecesThatTouchAtAPoint) {
  EXPECT_EQ(clipped({{0, -2}, {4, -2}, {4, 2}, {2, 0}, {0, 2}}, square),
            (Rings{{{0, 0}, {2, 0}, {0, 2}}, {{2, 0}, {4, 0}, {4, 2}}}));
}

TEST(WeilerAtherton, GivesSimplePiecesThatCoverJustTheOverlap) {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const Int reach = random.between(2, 4);
    const Ring subject = randomSimplePolygon(random, reach);
    const Ring window = randomSimplePolygon(random, reach);
    SCOPED_TRACE(item(subject, window));
    const Rings pieces = trace(item(subject, window)).paths();
    for (const Ring& piece : pieces) ASSERT_TRUE(isSimple(piece) && areaOf({piece}).sign() == areaOf({subject}).sign());
    ASSERT_EQ(areaOf(pieces).abs(), areaOf(clipped(window, subject)).abs());
    for (int probes = 0; probes < 15; ++probes) {
      const Point p = pointOffTheGrid(random, reach);
      ASSERT_EQ(windingAround(pieces, p), windingAround({window}, p) != 0 ? windingAround({subject}, p) : 0);
    }
  }
}

TEST(WeilerAtherton, AgreesWithSutherlandHodgmanByArea) {
  Random random(2);
  for (int i = 0; i < 400; ++i) {
    const Ring subject = randomSimplePolygon(random, 3);
    const Ring window = randomConvexWindow(random, 2);
    ASSERT_EQ(areaOf(clipped(subject, window)), areaOf(trace(clipItem("sutherland-hodgman", subject, window)).paths()))
        << item(subject, window);
  }
}

TEST(WeilerAtherton, RefusesJustTheOutlinesThatAreNotSimple) {
  const Ring bowTie{{0, 0}, {4, 4}, {4, 0}, {0, 4}};
  EXPECT_TRUE(fault(bowTie, square).contains("points: the outline crosses or touches itself at (2, 2)"));
  EXPECT_TRUE(fault(square, bowTie).contains("window: the outline crosses"));
  EXPECT_TRUE(fault(square, {{1, 1}, {1, 3}}).contains("no area"));

  Random random(3);
  for (int i = 0; i < 1500; ++i) {
    Ring ring = randomSimplePolygon(random, 3);
    ring[random.index(ring.size())] = random.point(3);
    if (hasRepeat(ring)) continue;
    ASSERT_EQ(selfContactOf(onePath(ring)[0]).has_value(), !isSimple(ring)) << pointsText(ring);
  }
}

TEST(WeilerAtherton, GivesTheWindowsCornersTheColourOfThePolygonThere) {
  for (const Ring& window : {Ring{{1, 1}, {5, 5}}, Ring{{1, 1}, {2, 2}}}) {
    const Shape shape =
        *trace(item({{0, 0}, {8, 0}, {0, 8}}, window, R"("colors": ["#000000", "#800000", "#008000"])")).outcome.shape;
    for (const auto& [at, shade] : shape.paths->at(0)) EXPECT_EQ(shade->color, (Triple{16 * at.x, 16 * at.y, 0}));
  }
}

TEST(WeilerAtherton, CutsTheTeethOffALongComb) {
  constexpr Int teeth = 10'000;
  Ring comb{{2 * teeth, -1}, {0, -1}};
  for (Int x = 0; x <= 2 * teeth; ++x) comb.push_back({x, x % 2 * 10});
  const ClipOutline subject(onePath(comb)[0], 0);
  const ClipOutline window(onePath({{0, 5}, {0, 20}, {2 * teeth, 20}, {2 * teeth, 5}})[0], 0);
  EXPECT_EQ(std::ssize(OutlineWalk(subject, window, IndexedRing(window.ring), false).pieces), teeth);
}

} // namespace
} // namespace pixelstep
