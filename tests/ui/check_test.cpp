#include "core/io/files.hpp"
#include "tests/support/answers.hpp"
#include "tests/ui/driver.hpp"

#include <thread>

namespace pixelstep::ui {
namespace {

class Checking : public Driver {
protected:
  void SetUp() override {
    Driver::SetUp();
    show(R"({"algorithm": "bresenham", "points": [[0, 0], [4, 2]]})");
  }

  void settle() {
    for (frames(); session().mode->isWorking(); frames(1)) std::this_thread::yield();
    frames();
  }
  void paste(const char* text) {
    ImGui::SetClipboardText(text);
    press(ImGuiMod_Ctrl | ImGuiKey_V);
    settle();
  }
  void drop(const std::filesystem::path& file) {
    workbench->drop(file);
    settle();
  }
};

TEST_F(Checking, GoesFromAWrongRowToItsWorking) {
  paste("p,x,y\n0,1,1\n-4,2,1\n7,3,2\n-4,4,2\n");
  EXPECT_EQ(session().mode->name(), "Check");
  EXPECT_TRUE(sees("report: Not right"));
  click("difference 0");
  EXPECT_TRUE(editor().stepper().explanation().working.text().starts_with("p₂ = "));
}

TEST_F(Checking, OffersTheConventionThatMakesItRight) {
  paste("(0,0) (1,0) (2,1) (3,1) (4,2)");
  EXPECT_TRUE(sees("report: Right by another book"));
  click("Use line_tie=straight##check");
  editor().settle();
  settle();
  EXPECT_EQ(editor().document().conventions.lineTie, Tie::Straight);
  EXPECT_TRUE(sees("report: Right"));
}

TEST_F(Checking, GoesFromAPixelOnTheGridToTheStepThatDecidedIt) {
  drop(folder.write("pixels.csv", "0,0\n1,1\n2,0\n3,2\n4,2\n"));
  EXPECT_EQ(step(), editor().stepper().run().steps());
  click(placeOf(Spot(2.3, 0.7)));
  settle();
  EXPECT_EQ(step(), lastWriteOf(editor().scene(), {2, 1}));
}

TEST_F(Checking, ChecksWhatIsTyped) {
  press(ImGuiKey_1 + static_cast<int>(session().modes.size()) - 1);
  click("answer text");
  type("0 -4 0 -4");
  settle();
  EXPECT_TRUE(sees("report: Right"));
}

TEST_F(Checking, MarksAFolderAndSavesTheMarks) {
  std::filesystem::create_directory(folder.path() / "class");
  folder.write("class/ada.ppm", grading::ppmOf(grading::imageAnswer(editor().document())));
  folder.write("class/bob.txt", "(0,0) (1,1) (2,1) (3,2)");
  folder.write("class/cy.txt", "I ran out of time");
  drop(folder.path() / "class");
  EXPECT_EQ(textAfter("tally: "), "3 answers: 1 right, 1 wrong, 1 unreadable.");
  click("answer bob.txt");
  settle();
  EXPECT_TRUE(sees("report: Likely cause: the last pixel left out."));
  click("Save marks…##folder");
  enter("file name", "marks.csv");
  EXPECT_TRUE(folder.read("marks.csv").contains("bob.txt,wrong,pixels,,1,0,0,0,last-pixel-left-out"));
}

TEST_F(Checking, StillOpensADroppedPreset) {
  paste("(0,0)");
  const auto preset = folder.write("other.json", R"({"scene": [{"algorithm": "midpoint-circle", "radius": 3}]})");
  EXPECT_FALSE(session().mode->takeFile(preset));
  EXPECT_TRUE(session().mode->takeFile(folder.write("answer.json", R"({"pixels": [[0, 0]]})")));
}

} // namespace
} // namespace pixelstep::ui
