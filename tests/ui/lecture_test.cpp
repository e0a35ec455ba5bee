#include "tests/ui/driver.hpp"

#include <imgui_internal.h>

namespace pixelstep::ui {
namespace {

class Lecture : public Driver {
protected:
  void SetUp() override {
    Driver::SetUp();
    show(R"({"algorithm": "bresenham", "points": [[0, 0], [8, 3]]})",
         R"("title": "Lines", "notes": "Watch p.",
            "bookmarks": [{"name": "Late", "row": 5}, {"name": "Early", "row": 1, "note": "It climbs."}])");
  }
  std::optional<Int> row() { return editor().stepper().row(); }
  const std::vector<Bookmark>& bookmarks() { return editor().document().bookmarks; }
};

TEST_F(Lecture, AClickerStepsAndEscapeLeaves) {
  const float normal = px(100);
  press(ImGuiKey_F5);
  EXPECT_GT(px(100), 1.3F * normal);
  EXPECT_TRUE(sees("lecture title: Lines") && sees("grid") && sees("table"));
  EXPECT_FALSE(sees("inputs") || sees("menu File"));
  EXPECT_EQ(textAfter("lecture note: "), "|Watch p.");
  for (const ImGuiKey key : {ImGuiKey_PageDown, ImGuiKey_PageDown, ImGuiKey_PageDown, ImGuiKey_PageUp}) press(key);
  EXPECT_EQ(step(), 2);
  EXPECT_EQ(textAfter("narration: "), editor().stepper().explanation().sentence.text(session().notation()));
  press(ImGuiKey_Escape);
  EXPECT_TRUE(sees("inputs"));
  EXPECT_EQ(px(100), normal);
}

TEST_F(Lecture, BookmarksComeInTheOrderOfTheRun) {
  press(ImGuiKey_L);
  press(ImGuiKey_Period);
  EXPECT_EQ(row(), 1);
  press(ImGuiKey_PageDown);
  EXPECT_EQ(textAfter("lecture note: "), "Early|It climbs.");
  click("Next bookmark (.)");
  EXPECT_EQ(row(), 5);
  press(ImGuiKey_Period);
  EXPECT_EQ(row(), 5);
  press(ImGuiKey_Comma);
  EXPECT_EQ(row(), 1);
}

TEST_F(Lecture, BookmarksAreAddedRenamedAndRemovedInEitherView) {
  for (const bool lecturing : {false, true}) {
    session().lecturing = lecturing;
    editor().seek(1);
    const std::uint64_t run = editor().runNumber();
    press(ImGuiKey_M);
    frames();
    type("Set-up");
    press(ImGuiKey_Enter);
    ASSERT_EQ(bookmarks().size(), 3U);
    EXPECT_EQ(bookmarks()[2], (Bookmark{"Set-up", editor().stepper().place()}));

    press(ImGuiKey_M);
    frames();
    type("Start");
    click("bookmark note");
    type("p is negative.");
    click("Save");
    EXPECT_EQ(bookmarks()[2], (Bookmark{"Start", editor().stepper().place(), "p is negative."}));

    press(ImGuiKey_M);
    frames();
    press(ImGuiKey_Escape);
    EXPECT_EQ(session().lecturing, lecturing);
    press(ImGuiKey_M);
    frames();
    click("Remove");
    EXPECT_EQ(bookmarks().size(), 2U);
    EXPECT_EQ(editor().runNumber(), run);
  }
}

TEST_F(Lecture, TheListGoesToABookmark) {
  click("bookmark 0");
  EXPECT_EQ(row(), 5);
}

TEST_F(Lecture, TheHelpSheetAndEveryMenuFitTheSmallestProjector) {
  const auto expectFits = [](const std::string& what) {
    const ImGuiWindow* window = ImGui::GetCurrentContext()->OpenPopupStack.back().Window;
    EXPECT_EQ(window->ScrollMax.y, 0) << what;
    EXPECT_LE(window->Pos.y + window->Size.y, 720) << what;
  };
  for (const std::string menu : {"File", "Edit", "Run", "View", "Study", "Help"}) {
    click("menu " + menu);
    frames();
    expectFits(menu);
    press(ImGuiKey_Escape);
  }
  press(ImGuiKey_F1);
  frames(4);
  expectFits("help");
}

} // namespace
} // namespace pixelstep::ui
