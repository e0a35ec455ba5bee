#include "core/base/format.hpp"
#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

namespace pixelstep::strokes {
namespace {

/// Whether the pixel is the nearest to the circle in its column, or in its row where the circle is steep.
bool isOnCircle(Pixel pixel, Int r) {
  const auto [u, v] = std::minmax({std::abs(pixel.x), std::abs(pixel.y)});
  const Int room = 4 * (r * r - u * u);
  return (v == 0 || (2 * v - 1) * (2 * v - 1) < room) && room < (2 * v + 1) * (2 * v + 1);
}

std::string rules(std::string_view form, std::string_view more = "") {
  return formatted(R"("conventions": {{"circle_form": "{}"{}}})", form, more);
}

TEST(MidpointCircle, EveryFormAndStartDrawsTheNearestPixelsOnce) {
  for (Int r = 0; r <= 24; ++r) {
    std::set<Pixel> expected;
    for (const Pixel pixel : pixelsOf(around(r + 1)))
      if (isOnCircle(pixel, r)) expected.insert(pixel + Pixel{3, -7});
    for (const std::string_view form : {"1-r", "5/4-r", "5-4r", "3-2r"}) {
      for (const std::string_view start : {R"(, "circle_start": "top")", R"(, "circle_start": "right")"}) {
        const Traced traced = trace(circle(r, R"(, "center": [3, -7])"), rules(form, start));
        ASSERT_EQ(traced.pixelSet(), expected) << r << " " << form;
        ASSERT_TRUE(writesEachOnce(traced));
      }
    }
  }
}

TEST(MidpointCircle, EachFormsPIsItsFunctionOfTheCurrentPixel) {
  const std::string current = R"(, "table_row": "current")";
  for (Int r = 1; r <= 20; ++r) {
    const Traced quarters = trace(circle(r), rules("5/4-r", current));
    const auto pOf = [&](std::string_view form) { return trace(circle(r), rules(form)).numbers("p"); };
    const std::vector<Number> whole = pOf("1-r");
    const std::vector<Number> timesFour = pOf("5-4r");
    const std::vector<Number> bresenham = pOf("3-2r");
    for (std::size_t k = 0; k < quarters.rows.size(); ++k) {
      const Point at = quarters.rows[k].pixels->origin.toPoint();
      const auto f = [&](const Point& offset) { return dot(at + offset, at + offset) - r * r; };
      const Number atMidpoint = f({1, -half()});
      ASSERT_EQ(quarters.numbers("p")[k], atMidpoint);
      ASSERT_EQ(whole.at(k), atMidpoint - Number::fraction(1, 4));
      ASSERT_EQ(timesFour.at(k), 4 * atMidpoint);
      ASSERT_EQ(bresenham.at(k), f({1, 0}) + f({1, -1}));
      ASSERT_EQ(quarters.numbers("2y")[k], 2 * at.y);
    }
  }
}

TEST(MidpointCircle, StartsWhereItIsTold) {
  EXPECT_EQ(trace(circle(5)).pixels.front(), (Pixel{0, 5}));
  EXPECT_EQ(trace(circle(5), convention("circle_start", "right")).pixels.front(), (Pixel{5, 0}));
}

TEST(MidpointCircle, ATieGoesAsTheConventionSays) {
  EXPECT_TRUE(trace(circle(4)).rows[1].flagged);
  EXPECT_EQ(trace(circle(4)).column("x,y")[1], "(2, 3)");
  EXPECT_EQ(trace(circle(4), convention("circle_tie", "straight")).column("x,y")[1], "(2, 4)");
}

TEST(MidpointCircle, TheLessRoundVariantsStillCloseAndWriteEachPixelOnce) {
  for (const std::string& more :
       {rules("3-2r", R"(, "circle_update": "after")"), convention("circle_tie", "straight")}) {
    for (Int r = 1; r <= 30; ++r) {
      const Traced traced = trace(circle(r), more);
      const std::set<Pixel> drawn = traced.pixelSet();
      ASSERT_TRUE(writesEachOnce(traced));
      for (const Pixel pixel : drawn) {
        const auto isDrawn = [&](Pixel near) { return drawn.contains(near); };
        ASSERT_GE(std::ranges::count_if(pixelsOf(justPixel(pixel).grown(1)), isDrawn), 3) << r << pixel;
      }
    }
  }
}

TEST(MidpointCircle, TheLargestRadiusIsExact) {
  const PixelBox box = justPixel({70'711, -70'711}).grown(10);
  std::set<Pixel> expected;
  for (const Pixel pixel : pixelsOf(box))
    if (isOnCircle(pixel, 100'000)) expected.insert(pixel);
  ASSERT_FALSE(expected.empty());
  EXPECT_EQ(trace(circle(100'000), canvas(box)).pixelSet(), expected);
}

} // namespace
} // namespace pixelstep::strokes
