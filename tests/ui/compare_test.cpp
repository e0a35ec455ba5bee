#include "core/io/document_file.hpp"
#include "tests/ui/driver.hpp"

#include <thread>

namespace pixelstep::ui {
namespace {

class Comparing : public Driver {
protected:
  void settle() {
    frames(3);
    for (; session().mode->isWorking(); frames(1)) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    frames();
  }
  void compareLine() {
    show(R"({"algorithm": "dda", "points": [[0, 4], [8, 2]]})");
    click("mode Compare");
    settle();
  }
};

TEST_F(Comparing, OffersARivalAtOnceAndJumpsToTheFirstDifference) {
  compareLine();
  EXPECT_TRUE(textAfter("B: ").starts_with("Bresenham"));
  EXPECT_EQ(textAfter("pixels: "), "4 pixels differ");
  EXPECT_EQ(textAfter("rows: "), "2 rows differ");
  EXPECT_EQ(textAfter("Writes of B: "), "9");
  EXPECT_TRUE(sees("A row 2 differs") && sees("B row 1 differs"));
  EXPECT_FALSE(sees("A row 1 differs") || sees("differs (2, 3)"));
  press(ImGuiKey_X);
  EXPECT_TRUE(textAfter("narration: ").contains("to 4")) << textAfter("narration: ");
  EXPECT_TRUE(textAfter("sentence B: ").contains("to 3")) << textAfter("sentence B: ");
  click("first pixels");
  EXPECT_TRUE(sees("differs (2, 3)") && sees("differs (2, 4)"));
  click("B row 3");
  EXPECT_GE(editor().stepper().row(), 3);
}

TEST_F(Comparing, AMereLookLeavesTheDocumentAsItWas) {
  compareLine();
  click("mode Step");
  EXPECT_FALSE(editor().modified());
  EXPECT_FALSE(editor().document().rival);
}

TEST_F(Comparing, FollowsADragAndAnotherChoice) {
  compareLine();
  drag(placeOf(Spot(8, 2)), placeOf(Spot(8, 4)));
  settle();
  EXPECT_EQ(textAfter("pixels: "), "Both draw the same picture");
  click("rival");
  click("rival Width: 2");
  settle();
  EXPECT_EQ(textAfter("pixels: "), "9 pixels differ");
  click("rival");
  click("Several changes…");
  enter("other supersample", "2");
  click("Done");
  settle();
  EXPECT_EQ(textAfter("B: "), "Width: 2, 2 × 2 samples");
  click("Swap A and B##compare");
  settle();
  EXPECT_EQ(textAfter("A: "), "Width: 2, 2 × 2 samples");
  EXPECT_EQ(valueOf(0, "width"), "2");
  click("Remove##compare");
  EXPECT_TRUE(sees("Compare this item"));
}

TEST_F(Comparing, IsSavedAndOpensInItsMode) {
  compareLine();
  EXPECT_TRUE(sees("second grid"));
  click("Overlaid");
  EXPECT_FALSE(sees("second grid"));
  const Document saved = editor().snapshot();
  EXPECT_TRUE(savedText().contains(R"("compare": {"item": 0, "algorithm": "bresenham", "layout": "overlaid"})"));
  show(R"({"algorithm": "midpoint-circle", "radius": 4})");
  EXPECT_EQ(session().mode->name(), "Step");
  show(saved);
  settle();
  EXPECT_EQ(session().mode->name(), "Compare");
  EXPECT_EQ(textAfter("pixels: "), "4 pixels differ");
  press(ImGuiMod_Ctrl | ImGuiKey_Delete);
  settle();
  EXPECT_FALSE(editor().document().rival);
}

TEST_F(Comparing, EachExampleRunsInBothViews) {
  for (const auto& file : std::filesystem::directory_iterator(sourceFolder() / "presets/11-comparisons")) {
    show(openDocument(file.path()));
    for (const ImGuiKey key : {ImGuiKey_X, ImGuiKey_L, ImGuiKey_End, ImGuiKey_Escape}) {
      settle();
      press(key);
      EXPECT_NE(textAfter("pixels: "), "") << file.path();
    }
    EXPECT_FALSE(editor().modified());
  }
}

} // namespace
} // namespace pixelstep::ui
