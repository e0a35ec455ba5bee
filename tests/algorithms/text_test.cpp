#include "core/base/format.hpp"
#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

namespace pixelstep::strokes {
namespace {

std::string text(std::string_view words, std::string_view more = "") {
  return formatted(R"({{"algorithm": "text", "text": "{}"{}}})", words, more);
}

TEST(Text, StampsGlyphsFromItsCorner) {
  const Traced traced = trace(text("F1", R"(, "at": [3, -2])"));
  EXPECT_EQ(asciiArt(traced.pixelSet()), R"(
#####...#..
#......##..
#.....#.#..
####....#..
#.......#..
#.......#..
#.....#####
)");
  EXPECT_EQ(*traced.pixelSet().begin(), (Pixel{3, -2}));
  EXPECT_EQ(traced.column("bitmap")[0], "1F 10 10 1E 10 10 10");
}

TEST(Text, EveryPrintableCharacterHasAGlyphOfItsOwn) {
  std::set<std::set<Pixel>> glyphs;
  for (int code = ' '; code <= '~'; ++code) glyphs.insert(trace(text(formatted("\\u{:04x}", code))).pixelSet());
  EXPECT_EQ(glyphs.size(), 95U);
}

TEST(Text, AMultipleOfSevenMakesEachBitABlock) {
  std::set<Pixel> expected;
  for (const Pixel bit : trace(text(R"(Ag\n?)")).pixels)
    for (const Pixel pixel : pixelsOf(justPixel(bit).scaled(3))) expected.insert(pixel);
  EXPECT_EQ(trace(text(R"(Ag\n?)", R"(, "height": 21)")).pixelSet(), expected);
}

TEST(Text, IsAsHighAsAskedWithNoPixelTwice) {
  for (Int height = 5; height <= 20; ++height) {
    const Traced traced = trace(text("HH", formatted(R"(, "height": {})", height)));
    ASSERT_TRUE(writesEachOnce(traced));
    ASSERT_EQ(std::ranges::max(traced.pixels, {}, &Pixel::y).y, height - 1);
  }
}

TEST(Text, ReadsTheSameWithYDown) {
  std::set<Pixel> flipped;
  for (const Pixel p : trace(text(R"(Fg\n7)"), convention("y_axis", "down")).pixels) flipped.insert({p.x, 15 - p.y});
  EXPECT_EQ(flipped, trace(text(R"(Fg\n7)")).pixelSet());
}

TEST(Text, IsUnchangedBySupersampling) {
  const std::string item = text("R&d", R"(, "at": [-12, -4], "height": 10)");
  EXPECT_TRUE(samePixels(trace(item, canvas(around(9), 4)).picture, trace(item, canvas(around(9))).picture));
}

TEST(Text, NamesACharacterThatItCannotDraw) {
  EXPECT_TRUE(faultOf(R"({"scene": [)" + text("café") + "]}").contains("text: character 4, \"é\", has no glyph"));
  EXPECT_TRUE(faultOf(R"({"scene": [)" + text(R"(a\tb)") + "]}").contains("character 2, code 9,"));
}

} // namespace
} // namespace pixelstep::strokes
