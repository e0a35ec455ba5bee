#include "core/base/format.hpp"
#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

namespace pixelstep::strokes {
namespace {

std::string bezier(const std::vector<Point>& control, std::string_view more) {
  return formatted(R"({{"algorithm": "de-casteljau", "points": {}{}}})", pointsText(control), more);
}

Point bernstein(const std::vector<Point>& control, const Number& t) {
  Point sum;
  Number choices = 1;
  const std::size_t n = control.size() - 1;
  for (std::size_t i = 0; i <= n; ++i) {
    Number weight = choices;
    for (std::size_t j = 0; j < n; ++j) weight *= j < i ? t : 1 - t;
    sum = sum + control[i] * weight;
    choices *= Number::fraction(n - i, i + 1);
  }
  return sum;
}

TEST(DeCasteljau, EqualsTheBernsteinSum) {
  Random random(9);
  for (int round = 0; round < 60; ++round) {
    const std::vector<Point> control = random.points(random.between(1, 8), 50, 4);
    const Number t = Number::fraction(random.between(0, 17), 17);
    ASSERT_EQ(trace(bezier(control, R"(, "t": ")" + t.ratioText() + '"')).paths(),
              (std::vector<std::vector<Point>>{{bernstein(control, t)}}));

    const Int segments = random.between(1, 9);
    std::vector<Point> curve;
    for (Int k = 0; k <= segments; ++k) curve.push_back(bernstein(control, Number::fraction(k, segments)));
    ASSERT_EQ(trace(bezier(control, formatted(R"(, "segments": {})", segments))).paths().at(0), curve);
  }
}

TEST(DeCasteljau, ListsEachConstructionPoint) {
  const Traced traced = trace(bezier({{0, 0}, {4, 8}, {8, 0}}, R"(, "t": 0.25)"));
  EXPECT_EQ(traced.column("name"), (std::vector<std::string>{"AB", "BC", "ABC"}));
  EXPECT_EQ(traced.column("x,y"), (std::vector<std::string>{"(1, 2)", "(5, 6)", "(2, 3)"}));
}

TEST(DeCasteljau, WithBothTheCurveStopsAtTAndWithNeitherItIsWhole) {
  const std::vector<Point> control{{0, 0}, {4, 8}, {8, 0}};
  EXPECT_EQ(trace(bezier(control, R"(, "t": 0.5, "segments": 2)")).paths().at(0),
            (std::vector<Point>{{0, 0}, {2, 3}, {4, 4}}));
  EXPECT_EQ(trace(bezier(control, "")).paths().at(0).size(), 17U);
}

TEST(DeCasteljau, HandsEachCurveAndItsColoursToTheNextItem) {
  const Traced traced =
      trace(R"({"algorithm": "de-casteljau", "segments": 2, "points": [[[0, 0], [4, 0]], [[0, 2], [4, 2]]],
                                  "colors": ["#000000", "#c80000", "#000000", "#0000c8"]},
                                 {"algorithm": "bresenham", "points": "previous"})");
  EXPECT_EQ(traced.pixels.size(), 10U);
  EXPECT_EQ((traced.picture[{1, 0}]), Color{0x320000});
  EXPECT_EQ((traced.picture[{3, 2}]), Color{0x000096});
}

TEST(DeCasteljau, DraggingThePointSetsT) {
  const std::unique_ptr<Item> item = documentOf(bezier({{0, 0}, {4, 8}, {8, 0}}, R"(, "t": 0.5)")).scene[0]->clone();
  EXPECT_EQ(item->ownHandles().at(0).at, (Point{4, 4}));
  item->ownHandles().at(0).moveTo({1, 4});
  EXPECT_EQ(item->ownHandles().at(0).at, (Point{2, 3}));
}

TEST(DeCasteljau, RefusesTooManyControlPoints) {
  EXPECT_TRUE(faultOf(R"({"scene": [)" + bezier(std::vector<Point>(33), "") + "]}").contains("past the limit of 32"));
}

} // namespace
} // namespace pixelstep::strokes
