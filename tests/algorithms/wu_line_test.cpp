#include "core/base/format.hpp"
#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

namespace pixelstep::strokes {
namespace {

TEST(WuLine, BlendsEachPixelByHowMuchOfItTheLineCovers) {
  Random random(4);
  const PixelBox box = around(5);
  const std::string more = R"("canvas": {"origin": [-5, -5], "size": [11, 11], "background": "#c80000"})";
  for (int round = 0; round < 80; ++round) {
    const Pixel a = random.pixel(round % 4 == 0 ? 999'999'900 : 7);
    const Pixel b = random.pixel(7) - a;
    if (a == b) continue;
    const Int reach = random.between(0, 1);
    const Canvas picture =
        trace(line("wu-line", {a, b}, formatted(R"(, "color": "#0a0000", "width": {})", 2 * reach + 1)), more).picture;
    const bool steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
    for (const Pixel pixel : pixelsOf(box)) {
      const Number t = steep ? Number::fraction(pixel.y - a.y, b.y - a.y) : Number::fraction(pixel.x - a.x, b.x - a.x);
      const Point miss = lerp(a.toPoint(), b.toPoint(), t) - pixel.toPoint();
      const Number share = t < 0 || t > 1 ? 0 : std::clamp<Number>(reach + 1 - (miss.x + miss.y).abs(), 0, 1);
      ASSERT_EQ(picture[pixel].channel(0), lerp(200, 10, share).roundHalfUp()) << a << b << pixel;
    }
  }
}

TEST(WuLine, RoundsAnExactHalfOfALongLineUp) {
  // At x = 0 the share is 1/6 exactly, and 1/6 of 255 is 42.5. One pixel back it is short of that by a hair.
  const std::string canvas = R"("canvas": {"origin": [-1, 0], "size": [2, 2]})";
  const Canvas picture = trace(line("wu-line", {{-199'999'998, 0}, {999'999'990, 1}}), canvas).picture;
  EXPECT_EQ((picture[{0, 1}].channel(0)), 43);
  EXPECT_EQ((picture[{0, 0}].channel(0)), 213);
  EXPECT_EQ((picture[{-1, 1}].channel(0)), 42);
}

TEST(WuLine, ListsBothPixelsAndTheirShares) {
  const Traced traced = trace(line("wu-line", {{}, {4, 1}}));
  EXPECT_EQ(traced.column("share"), (std::vector<std::string>{"1", "3/4", "1/2", "1/4", "1"}));
  EXPECT_EQ(traced.column("x2,y2"), (std::vector<std::string>{"(1, 1)", "(2, 1)", "(3, 1)"}));
}

TEST(WuLine, BlendsOverEarlierItemsAsColorRoundingSays) {
  const std::string items = line("dda", {{1, 0}, {1, 1}}, R"(, "color": "#0000ff")") + ", " +
                            line("wu-line", {{}, {2, 1}}, R"(, "color": "#ff0000")");
  EXPECT_EQ((trace(items).picture[{1, 0}]), Color{0x800080});
  EXPECT_EQ((trace(items, convention("color_rounding", "truncate")).picture[{1, 0}]), Color{0x7F007F});
}

} // namespace
} // namespace pixelstep::strokes
