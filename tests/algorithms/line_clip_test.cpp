#include "tests/support/clipping.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using Texts = std::vector<std::string>;
using Numbers = std::vector<Number>;

const Texts clippers{"cohen-sutherland", "liang-barsky", "cyrus-beck"};
const Ring square{{0, 0}, {4, 4}};

bool inConvex(const Ring& ring, const Point& point) {
  std::set<int> sides;
  for (std::size_t i = 0; i < ring.size(); ++i)
    sides.insert(cross(ring[(i + 1) % ring.size()] - ring[i], point - ring[i]).sign());
  return !sides.contains(1) || !sides.contains(-1);
}

/// The first and the last of the segment's ends and crossings that are in the window.
Rings clippedByDefinition(const Point& a, const Point& b, const Ring& window) {
  const Ring ring = outlineOf(window);
  std::set<Number> stops{0, 1};
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point edge = ring[(i + 1) % ring.size()] - ring[i];
    if (cross(edge, b - a) != 0) stops.insert(cross(edge, ring[i] - a) / cross(edge, b - a));
  }
  std::erase_if(stops, [&](const Number& t) { return t < 0 || t > 1 || !inConvex(ring, lerp(a, b, t)); });
  if (stops.empty()) return {};
  return {{lerp(a, b, *stops.begin()), lerp(a, b, *stops.rbegin())}};
}

void expectAll(const Ring& points, const std::string& more, const Rings& expected, bool closed = false) {
  for (const std::string& clipper : clippers) {
    const Traced traced = trace(clipItem(clipper, points, square, more), R"("canvas": {"size": [5, 5]})");
    EXPECT_EQ(traced.paths(), expected) << clipper;
    EXPECT_EQ(traced.outcome.shape->closed, closed) << clipper;
  }
}

TEST(LineClippers, KeepJustThePartInTheWindow) {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const Ring line = random.points(2, 4, random.between(1, 2));
    const Ring window = randomConvexWindow(random, 3);
    for (const std::string& clipper : window.size() == 2 ? clippers : Texts{"cyrus-beck"})
      ASSERT_EQ(trace(clipItem(clipper, line, window)).paths(), clippedByDefinition(line[0], line[1], window))
          << clipItem(clipper, line, window);
  }
}

TEST(LineClippers, AgreeOnPolylinesInAnyClipOrder) {
  Random random(2);
  std::string order = "BLRT";
  for (int i = 0; i < 200; ++i) {
    const Ring points = random.points(random.between(1, 7), 4);
    const Ring window = random.points(2, 3);
    const std::string closed = random.coin() ? R"("closed": true)" : "";
    const Rings expected = trace(clipItem("liang-barsky", points, window, closed)).paths();
    std::ranges::next_permutation(order);
    for (const std::string& clipper : clippers)
      ASSERT_EQ(trace(clipItem(clipper, points, window, closed), R"("conventions": {"clip_order": ")" + order + "\"}")
                    .paths(),
                expected)
          << clipItem(clipper, points, window, closed) << order;
  }
}

TEST(LineClippers, KeepUnbrokenRunsJoined) {
  expectAll({{-2, 1}, {1, 1}, {2, 2}, {2, 6}, {3, 6}, {3, 3}}, "",
            {{{0, 1}, {1, 1}, {2, 2}, {2, 4}}, {{3, 4}, {3, 3}}});
  expectAll({{2, 2}, {4, 2}, {6, 2}}, "", {{{2, 2}, {4, 2}}});
  expectAll({{6, 1}, {4, 2}, {6, 3}}, "", {{{4, 2}, {4, 2}}});
  expectAll({{1, 1}}, "", {{{1, 1}}});
}

TEST(LineClippers, OpenARingOnlyWhereTheyCutIt) {
  const std::string closed = R"("closed": true)";
  expectAll({{1, 1}, {3, 1}, {1, 4}}, closed, {{{1, 1}, {3, 1}, {1, 4}}}, true);
  expectAll({{1, 1}, {6, 1}, {6, 3}, {1, 3}}, closed, {{{4, 3}, {1, 3}, {1, 1}, {4, 1}}});
  expectAll({{6, 1}, {6, 3}, {1, 3}, {1, 1}}, closed, {{{4, 3}, {1, 3}, {1, 1}, {4, 1}}});
  EXPECT_EQ(trace(R"({"algorithm": "liang-barsky", "closed": true, "window": [[0, 0], [4, 4]],
                      "points": [[[1, 1], [2, 1], [1, 2]], [[3, 1], [5, 1], [3, 3]]]})")
                .paths(),
            (Rings{{{1, 1}, {2, 1}, {1, 2}, {1, 1}}, {{4, 2}, {3, 3}, {3, 1}, {4, 1}}}));
}

TEST(LineClippers, InterpolateColoursAndNormalsByT) {
  for (const std::string& clipper : clippers) {
    const Shape shape = *trace(clipItem(clipper, {{-2, 1}, {6, 1}}, square,
                                        R"("colors": ["#000000", "#800000"], "normals": [[0, 0, 1], [0, 8, 1]])"))
                             .outcome.shape;
    EXPECT_EQ(shape.paths->at(0).at(0).shade->color, (Triple{32, 0, 0}));
    EXPECT_EQ(shape.paths->at(0).at(1).shade->normal, (Triple{0, 6, 1}));
  }
}

TEST(LineClippers, AreExactAtTheLimitOfTheCoordinates) {
  expectAll({{-1'000'000'000, -999'999'999}, {999'999'999, 1'000'000'000}}, "", {{{0, 1}, {3, 4}}});
}

TEST(LineClippers, TakeOnlyTheWindowsThatTheyCan) {
  const Ring line{{-2, 1}, {6, 1}};
  const auto fault = [&](const std::string& clipper, const Ring& window) {
    return faultOf(R"({"scene": [)" + clipItem(clipper, line, window) + "]}");
  };
  for (const char* clipper : {"cohen-sutherland", "liang-barsky"}) {
    EXPECT_EQ(trace(clipItem(clipper, line, {{0, 0}, {0, 4}, {4, 4}, {4, 0}})).paths(), (Rings{{{0, 1}, {4, 1}}}));
    EXPECT_TRUE(fault(clipper, {{0, 0}, {4, 0}, {0, 4}}).contains("use cyrus-beck"));
    EXPECT_TRUE(fault(clipper, {{0, 0}, {4, 4}, {4, 0}, {0, 4}}).contains("upright rectangle"));
  }
  EXPECT_TRUE(fault("cyrus-beck", {{0, 0}, {4, 0}, {1, 1}, {0, 4}}).contains("convex"));
}

TEST(CohenSutherland, TabulatesOutcodesInTheBooksBitOrder) {
  const std::string item = clipItem("cohen-sutherland", {{-2, -4}, {3, 6}}, square);
  const Traced traced = trace(item);
  EXPECT_EQ(traced.column("code1"), (Texts{"0101", "0000", "0000"}));
  EXPECT_EQ(traced.column("code2"), (Texts{"1000", "1000", "0000"}));
  EXPECT_EQ(traced.column("action"), (Texts{"P₁ to left", "P₂ to top", "accept"}));

  const Traced other = trace(item, R"("conventions": {"outcode_bits": "LRBT", "clip_order": "TBRL"})");
  EXPECT_EQ(other.column("code1").front(), "1010");
  EXPECT_EQ(other.column("action").front(), "P₁ to bottom");
}

TEST(LiangBarsky, TabulatesPQAndTheNarrowingInterval) {
  const Traced traced = trace(clipItem("liang-barsky", {{-5, 3}, {15, 9}}, {{0, 0}, {10, 10}}));
  EXPECT_EQ(traced.numbers("p"), (Numbers{-20, 20, -6, 6}));
  EXPECT_EQ(traced.numbers("q"), (Numbers{-5, 15, 3, 7}));
  EXPECT_EQ(traced.column("t"), (Texts{"1/4", "3/4", "-1/2", "7/6"}));
  EXPECT_EQ(traced.column("t1"), (Texts{"1", "3/4", "3/4", "3/4"}));
}

TEST(CyrusBeck, UsesOutwardNormalsInEitherWinding) {
  const Ring line{{-1, 1}, {5, 1}};
  EXPECT_EQ(trace(clipItem("cyrus-beck", line, {{0, 0}, {4, 0}, {0, 4}})).column("nx,ny"),
            (Texts{"(0, -4)", "(4, 4)", "(-4, 0)"}));
  EXPECT_EQ(trace(clipItem("cyrus-beck", line, {{0, 0}, {0, 4}, {4, 0}})).column("nx,ny"),
            (Texts{"(-4, 0)", "(4, 4)", "(0, -4)"}));
}

} // namespace
} // namespace pixelstep
