#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

namespace pixelstep::strokes {
namespace {

Int roundedBy(std::string_view rule, const Number& value) {
  if (rule == "floor") return value.floor();
  const Int up = (value + half()).floor();
  return rule == "half-even" && up - value == half() && up % 2 != 0 ? up - 1 : up;
}

TEST(Dda, RoundsTheExactLineByEachRule) {
  Random random(3);
  const PixelBox box = around(8);
  for (const std::string_view rule : {"half-up", "floor", "half-even"}) {
    for (int round = 0; round < 120; ++round) {
      const Pixel a = random.pixel(round % 3 == 0 ? 999'999'900 : 8);
      const Pixel b = random.pixel(8) - a;
      const Int steps = std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
      std::vector<Pixel> expected;
      for (Int k = std::max<Int>(steps / 2 - 30, 0); k <= std::min(steps / 2 + 30, steps); ++k) {
        const Point exact = lerp(a.toPoint(), b.toPoint(), Number::fraction(k, std::max<Int>(steps, 1)));
        expected.push_back({roundedBy(rule, exact.x), roundedBy(rule, exact.y)});
      }
      ASSERT_EQ(trace(line("dda", {a, b}), canvas(box) + ", " + convention("rounding", rule)).pixels,
                within(box, expected))
          << rule << a << b;
    }
  }
}

TEST(Dda, KeepsHalvesExactWhereAddingFloatsWouldDrift) {
  const Traced traced = trace(line("dda", {{}, {12, 1}}));
  EXPECT_EQ(traced.numbers("exact_y")[6], half());
  EXPECT_TRUE(traced.rows[6].flagged);
  EXPECT_EQ(traced.pixels[6], (Pixel{6, 1}));
}

} // namespace
} // namespace pixelstep::strokes
