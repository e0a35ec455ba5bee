#include "tests/ui/driver.hpp"

#include <thread>

namespace pixelstep::ui {
namespace {

// p runs 6, 2, −2, 14, 10 twice over. Row k is decided in step 2k + 2, and its pixel is plotted in the next.
constexpr const char* gentle = R"({"algorithm": "bresenham", "points": [[20, 10], [30, 18]]})";
constexpr const char* tenMillion =
    R"({"algorithm": "scanline-fill", "points": [[0, 0], [4000, 0], [4000, 2500], [0, 2500]]})";

class Break : public Driver {
protected:
  void SetUp() override {
    Driver::SetUp();
    show(gentle);
  }

  bool isWorking() { return std::ranges::any_of(session().activeTools(), &Tool::isWorking); }

  void runUntil(const std::function<bool()>& done) {
    for (frames(); !done(); frames(1)) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    frames();
  }
  void finish() {
    runUntil([&] { return !isWorking(); });
  }

  void typeNew(const std::string& text) {
    click("Add a breakpoint (B)");
    type(text);
    press(ImGuiKey_Enter);
  }
  std::string note(int index = 0) {
    finish();
    return textAfter("breakpoint " + std::to_string(index) + ": ");
  }
  const std::vector<Breakpoint>& breakpoints() { return editor().document().breakpoints; }
};

TEST_F(Break, AClickInTheGutterStopsOnThatLine) {
  click("gutter 5");
  EXPECT_EQ(note(), "2 hits");
  EXPECT_TRUE(sees("hit tick 6") && sees("hit tick 16") && !sees("hit tick 7"));
  press(ImGuiKey_F8);
  EXPECT_EQ(step(), 6);
  EXPECT_EQ(note(), "hit 1 of 2");
  click("Next hit (F8)");
  EXPECT_EQ(step(), 16);
  press(ImGuiKey_F8);
  EXPECT_EQ(step(), 16);
  EXPECT_EQ(textAfter("notice: "), "No breakpoint is hit after this step.");
  press(ImGuiMod_Shift | ImGuiKey_F8);
  EXPECT_EQ(step(), 6);
  press(ImGuiKey_F9);
  EXPECT_TRUE(breakpoints().empty());
  press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_EQ(note(), "hit 1 of 2");
}

TEST_F(Break, APixelIsPointedAtOrTyped) {
  moveTo(placeOf(Pixel{23, 12}));
  press(ImGuiKey_B);
  moveTo({600, 10});
  press(ImGuiKey_B);
  type("(25, 14)");
  press(ImGuiKey_Enter);
  EXPECT_EQ(breakpoints(), (std::vector<Breakpoint>{{.pixel = Pixel{23, 12}}, {.pixel = Pixel{25, 14}}}));
  EXPECT_EQ(note(1), "1 hit");
  click("switch breakpoint 0");
  EXPECT_EQ(note(), "off");
  press(ImGuiKey_F8);
  EXPECT_EQ(step(), 11);
  click("Remove##breakpoint 1");
  EXPECT_EQ(breakpoints().size(), 1U);
}

TEST_F(Break, ABadConditionIsKeptAndExplained) {
  typeNew("q == −2");
  finish();
  EXPECT_TRUE(textAfter("breakpoint 0 fault: ").starts_with("Unknown name \"q\". Accepted: k, p, choice, x, y"));
  enter("breakpoint 0", "p == ");
  finish();
  EXPECT_TRUE(textAfter("breakpoint 0 fault: ").contains("stops short"));
  enter("breakpoint 0", "p = −2");
  EXPECT_EQ(note(), "2 hits");
  click("breakpoint 0");
  type("0");
  press(ImGuiKey_Escape);
  EXPECT_EQ(breakpoints().at(0).condition, "p = −2");
}

TEST_F(Break, HitsFollowAnEdit) {
  typeNew("pk == 0");
  EXPECT_EQ(note(), "no hits");
  drag(placeOf(Pixel{30, 18}), placeOf(Pixel{30, 15}));
  EXPECT_EQ(note(), "5 hits");
}

TEST_F(Break, PlayingPausesAtEachHitEvenTheVeryNextStep) {
  typeNew("line 5");
  typeNew("(23, 12)");
  editor().stepsPerSecond = 1000;
  for (const Int hit : {6, 7, 16, 21}) {
    press(ImGuiKey_Space);
    runUntil([&] { return !editor().playing(); });
    EXPECT_EQ(step(), hit);
  }
}

TEST_F(Break, ALongSearchIsUsedAsItGoesAndCanBeCancelled) {
  show(tenMillion);
  editor().edit([](Document& document) { document.breakpoints.assign(40, {.condition = "x == 7 && y == 3"}); });
  editor().stepsPerSecond = 1e7;
  frames();
  press(ImGuiKey_Space);
  runUntil([&] { return !editor().playing(); });
  EXPECT_EQ(editor().stepper().explanation().pixel, (Pixel{7, 3}));
  runUntil([&] { return sees("Cancel##search"); });
  EXPECT_TRUE(textAfter("search: ").starts_with("Searching… "));
  click("Cancel##search");
  EXPECT_FALSE(isWorking());
  EXPECT_TRUE(textAfter("search: ").starts_with("Stopped at step "));
  EXPECT_EQ(note(), "hit 1 of 1 so far");
  press(ImGuiKey_F8);
  EXPECT_TRUE(textAfter("notice: ").contains("stopped before"));
  click("Retry##search");
  EXPECT_TRUE(isWorking());
}

TEST_F(Break, ThePlotLinesUpWithTheScrubberAndSeeks) {
  click("gutter 5");
  press(ImGuiKey_P);
  finish();
  EXPECT_TRUE(sees("zero line"));
  click(ImVec2(placeOf("hit tick 6").x, placeOf("plot").y));
  EXPECT_EQ(step(), 6);
  EXPECT_NEAR(placeOf("plotted pₖ = −2").x, placeOf("hit tick 6").x, 1);
  EXPECT_GT(placeOf("plotted pₖ = −2").y, placeOf("zero line").y);
  click("plot y");
  drag(placeOf("plot"), {2000, 0});
  EXPECT_EQ(step(), 21);
  EXPECT_TRUE(sees("plotted y = 18"));
  click("Plot a column (P)");
  EXPECT_FALSE(sees("plot"));
}

TEST_F(Break, ASmallPartOfTheRunIsStretchedAcrossThePlot) {
  show(std::string(gentle) + R"(, {"algorithm": "flood-fill", "seed": [20, 15]})", R"("canvas": {"size": [40, 30]})");
  press(ImGuiKey_P);
  finish();
  click("plot");
  EXPECT_NEAR(static_cast<double>(step()), 10.5, 0.5);
  click("Stretch this table across the plot");
  click("plot");
  EXPECT_NEAR(static_cast<double>(step()), static_cast<double>(editor().stepper().run().steps()) / 2, 5);
}

TEST_F(Break, AClickInThePlotMayGoToAnotherTable) {
  show(std::string(gentle) +
       R"(, {"algorithm": "transform", "points": [[1, 1], [2, 5], [7, 3]], "ops": [{"rotate": 90}]})");
  press(ImGuiKey_P);
  finish();
  click("plot y");
  click(ImVec2(session().scrubberTrack.max.x, placeOf("plot").y));
  EXPECT_EQ(editor().shownStage(), 1U);
  EXPECT_FALSE(sees("plotted y = 18"));
}

TEST_F(Break, NothingTellsOfStepsPastTheHorizon) {
  click("gutter 5");
  press(ImGuiKey_P);
  editor().horizon = 4;
  editor().seek(4);
  EXPECT_EQ(note(), "rests while steps are hidden");
  EXPECT_EQ(textAfter("hit tick "), "");
  EXPECT_EQ(textAfter("plotted "), "");
  editor().seek(3);
  frames();
  EXPECT_TRUE(sees("plotted pₖ = 6"));
  editor().horizon.reset();
  EXPECT_EQ(note(), "2 hits");
}

} // namespace
} // namespace pixelstep::ui
