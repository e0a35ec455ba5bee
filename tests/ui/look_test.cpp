#include "tests/ui/driver.hpp"
#include "ui/widgets/text.hpp"

namespace pixelstep::ui {
namespace {

using Looks = Driver;

TEST_F(Looks, ALineNeverEndsInsideAPointOrAColour) {
  const std::string_view sentence = "Plot (12, 9) in (98, 95, 68), the blend at (7/2, 3).";
  for (int width = 110; width < 400; width += 3) {
    const std::string_view line = firstLineOf(sentence, bodyText, static_cast<float>(width));
    EXPECT_FALSE(line.empty());
    EXPECT_EQ(std::ranges::count(line, '('), std::ranges::count(line, ')')) << line;
  }
}

TEST_F(Looks, MarksTakeTheirColoursFromWhatTheyLieOn) {
  {
    const PaletteScope onNavy(toScreen({0x14213D}));
    EXPECT_FALSE(isDark(palette().ink));
  }
  EXPECT_TRUE(isDark(palette().ink));
}

TEST_F(Looks, AFinishedSketchHasNoHandlesUntilItIsPointedAt) {
  std::string items = R"({"algorithm": "bresenham", "points": [[0, 0], [9, 4]]})";
  for (int i = 0; i < 3; ++i) items += ", " + items;
  show(items);
  EXPECT_TRUE(sees("vertex A"));
  press(ImGuiKey_End);
  EXPECT_FALSE(sees("vertex A"));
  moveTo(placeOf("grid"));
  EXPECT_TRUE(sees("vertex A"));
}

TEST_F(Looks, ASupersampledStepSaysThatItCountsSamples) {
  show(R"({"algorithm": "bresenham", "points": [[0, 0], [3, 1]]})", R"("canvas": {"size": [4, 2], "supersample": 3})");
  press(ImGuiKey_RightArrow);
  EXPECT_TRUE(sees("in samples, 3 × 3 to a pixel"));
  press(ImGuiKey_End);
  EXPECT_FALSE(sees("in samples, 3 × 3 to a pixel")) << "the box filter counts pixels";
}

} // namespace
} // namespace pixelstep::ui
