#include "core/engine/registry.hpp"
#include "core/io/document_file.hpp"
#include "tests/ui/driver.hpp"

namespace pixelstep::ui {
namespace {

using Stepping = Driver;
constexpr const char* gentleSlope = R"({"algorithm": "bresenham", "points": [[20, 10], [30, 18]]})";

TEST_F(Stepping, KeysMoveBothWays) {
  show(gentleSlope);
  for (int i = 0; i < 6; ++i) press(ImGuiKey_RightArrow);
  EXPECT_EQ(textAfter("narration: "), "p₂ = −2 is negative: the line passes below the midpoint, so y stays at 12.");
  EXPECT_TRUE(sees("line 5"));
  press(ImGuiKey_DownArrow);
  EXPECT_EQ(step(), 8);
  press(ImGuiKey_LeftArrow);
  EXPECT_EQ(textAfter("narration: "), "Plot (23, 12).");
  press(ImGuiKey_UpArrow);
  EXPECT_EQ(step(), 6);
  press(ImGuiKey_End);
  EXPECT_EQ(step(), 21);
  press(ImGuiKey_Home);
  EXPECT_EQ(step(), 0);
}

TEST_F(Stepping, EveryTransportControlActs) {
  show(gentleSlope);
  const std::vector<std::pair<std::string, Int>> presses{
      {"Step (→)", 1},   {"Next row (↓)", 2},      {"Next row (↓)", 4}, {"Step back (←)", 3},
      {"End (End)", 21}, {"Previous row (↑)", 20}, {"Start (Home)", 0}};
  for (const auto& [name, reached] : presses) {
    click(name);
    EXPECT_EQ(step(), reached) << name;
  }
  drag(placeOf("scrubber"), placeOf("scrubber") + ImVec2(2000, 0));
  EXPECT_EQ(step(), 21);
  press(ImGuiKey_G);
  type("13");
  press(ImGuiKey_Enter);
  EXPECT_EQ(step(), 13);
}

TEST_F(Stepping, EscapeClosesAMenuAndGivesTheKeysBack) {
  show(gentleSlope);
  click("speed");
  EXPECT_TRUE(sees("speed=10"));
  press(ImGuiKey_Escape);
  EXPECT_FALSE(sees("speed=10"));
  press(ImGuiKey_RightArrow);
  EXPECT_EQ(step(), 1);
}

TEST_F(Stepping, PlaysAtItsSpeedAndThenSleeps) {
  show(gentleSlope);
  EXPECT_FALSE(workbench->secondsToNextFrame());
  click("speed");
  click("speed=10");
  press(ImGuiKey_Space);
  frames(5, 0.1F);
  EXPECT_EQ(step(), 6);
  EXPECT_TRUE(workbench->secondsToNextFrame());
  press(ImGuiKey_Space);
  const Int paused = step();
  frames(5, 0.1F);
  EXPECT_EQ(step(), paused);
  press(ImGuiKey_Space);
  frames(30, 0.1F);
  EXPECT_EQ(step(), 21);
  EXPECT_FALSE(workbench->secondsToNextFrame());
}

TEST_F(Stepping, TheTableAndTheGridPointAtEachOther) {
  show(gentleSlope);
  moveTo(placeOf("row 3"));
  EXPECT_EQ(session().pointedRow->pixels, justPixel({24, 13}));
  click("row 3");
  EXPECT_EQ(step(), 8);
  moveTo(placeOf(Pixel{28, 16}));
  EXPECT_TRUE(sees("linked row 7"));
  EXPECT_TRUE(sees("read-out (28, 16)"));
  click(placeOf(Pixel{28, 16}));
  EXPECT_EQ(textAfter("narration: "), "Plot (28, 16).");
}

TEST_F(Stepping, ATableOfMillionsSkipsNoRow) {
  show(R"({"algorithm": "flood-fill", "seed": [0, 0]})", R"("canvas": {"size": [1500, 1500]})");
  press(ImGuiKey_End);
  const Int last = editor().stepper().run().extentOf(0).rows - 1;
  ASSERT_GT(last, 2'000'000);
  EXPECT_TRUE(sees("row " + std::to_string(last)));
  wheel(placeOf("table"), 1);
  EXPECT_TRUE(sees("row " + std::to_string(last - 3)));
  EXPECT_FALSE(sees("row " + std::to_string(last - 2)));
  drag(placeOf("table scrollbar"), placeOf("table scrollbar") - ImVec2(0, 900));
  EXPECT_TRUE(sees("row 0"));
}

TEST_F(Stepping, TheWheelZoomsAtTheCursorAndFitUndoesIt) {
  show(gentleSlope);
  const ImVec2 before = placeOf(Pixel{22, 17});
  const double zoom = session().camera.zoom;
  wheel(before, 3);
  EXPECT_GT(session().camera.zoom, 1.9 * zoom);
  EXPECT_NEAR(placeOf(Pixel{22, 17}).x, before.x, 1.5);
  EXPECT_NEAR(placeOf(Pixel{22, 17}).y, before.y, 1.5);
  drag(before, before + ImVec2(40, 30));
  EXPECT_NEAR(placeOf(Pixel{22, 17}).x, before.x + 40, 2);

  wheel(before, 5);
  press(ImGuiKey_C);
  press(ImGuiKey_End);
  EXPECT_TRUE(session().camera.screen.contains(placeOf(Pixel{30, 18})));
  press(ImGuiKey_F);
  EXPECT_EQ(session().camera.zoom, zoom);
}

TEST_F(Stepping, AConventionChangesTheRunInPlace) {
  show(R"({"algorithm": "bresenham", "points": [[0, 0], [4, 2]]})");
  click("row 0");
  EXPECT_TRUE(textAfter("narration: ").contains("Ties go diagonally"));
  EXPECT_FALSE(sees("circle_form"));
  click("line_tie");
  click("line_tie=straight");
  EXPECT_TRUE(textAfter("narration: ").contains("Ties go straight"));
  EXPECT_LT(placeOf(Pixel{0, 2}).y, placeOf(Pixel{0, 0}).y);
  click("y_axis");
  click("y_axis=down");
  EXPECT_GT(placeOf(Pixel{0, 2}).y, placeOf(Pixel{0, 0}).y);
}

TEST_F(Stepping, EveryExampleShowsFromStartToEnd) {
  for (const ExampleGroup& group : findExamples(sourceFolder() / "presets")) {
    for (const auto& file : group.files) {
      SCOPED_TRACE(file);
      show(openDocument(file));
      const Int steps = editor().stepper().run().steps();
      for (const Int target : {Int{0}, steps / 3, steps / 2, steps}) {
        editor().seek(target);
        frames(1);
        EXPECT_TRUE(textAfter("narration: ").ends_with('.'));
        EXPECT_EQ(editor().fault(), "");
      }
    }
  }
}

TEST_F(Stepping, EveryAlgorithmCanBeAddedFromTheMenu) {
  for (const ItemPtr& algorithm : algorithms()) {
    show(Document());
    click("+ Add##scene");
    click("add " + std::string(algorithm->about().name));
    ASSERT_EQ(editor().document().scene.size(), 1U) << algorithm->about().name;
    EXPECT_GT(step(), 0);
    EXPECT_TRUE(sees("row 0") || sees("table scrollbar"));
  }
}

TEST_F(Stepping, AChordCountsEvenIfCtrlIsUpByTheNextFrame) {
  show(gentleSlope);
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, true);
  frames();
  ImGui::GetIO().AddKeyEvent(ImGuiKey_D, true);
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, false);
  frames();
  EXPECT_EQ(editor().document().scene.size(), 2U);
  EXPECT_FALSE(session().settings.decimals);
}

TEST_F(Stepping, PanelsFoldAndTextGrows) {
  show(gentleSlope);
  const float width = session().camera.screen.size().x;
  drag(placeOf("right splitter"), placeOf("right splitter") + ImVec2(60, 0));
  EXPECT_GT(session().camera.screen.size().x, width + 20);
  press(ImGuiMod_Ctrl | ImGuiKey_1);
  press(ImGuiMod_Ctrl | ImGuiKey_2);
  EXPECT_FALSE(sees("inputs") || sees("table"));
  press(ImGuiMod_Ctrl | ImGuiKey_Equal);
  EXPECT_EQ(session().settings.textPercent, 110);
  click("menu View");
  click("Dark theme");
  EXPECT_TRUE(session().settings.dark);
  press(ImGuiKey_F1);
  EXPECT_TRUE(sees("dialog Keys and mouse"));
  press(ImGuiKey_Escape);
  EXPECT_FALSE(sees("dialog Keys and mouse"));
}

} // namespace
} // namespace pixelstep::ui
