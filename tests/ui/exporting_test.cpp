#include "core/export/worksheet.hpp"
#include "tests/ui/driver.hpp"

#include <thread>

namespace pixelstep::ui {
namespace {

class Exporting : public Driver {
protected:
  void SetUp() override {
    Driver::SetUp();
    show(R"({"algorithm": "bresenham", "points": [[20, 10], [30, 18]]})");
  }
  void choose(const std::string& name) {
    frames();
    type((folder.path() / name).string());
    press(ImGuiKey_Enter);
  }
  void finish() {
    while (std::ranges::any_of(session().activeTools(), &Tool::isWorking)) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      frames(1);
    }
    frames();
  }
  static constexpr ImGuiKeyChord chord = ImGuiMod_Ctrl | ImGuiMod_Shift;
};

TEST_F(Exporting, TheFigureOfTheStepOnShowIsPreviewedAndSaved) {
  editor().seek(6);
  press(chord | ImGuiKey_E);
  finish();
  EXPECT_TRUE(sees("preview"));
  click("Save…");
  choose("six");
  finish();
  EXPECT_TRUE(folder.read("six.svg").contains("Step 6 of 21"));
  EXPECT_TRUE(sees("notice: Saved six.svg"));
}

TEST_F(Exporting, CancellingALongAnimationSavesNothing) {
  show(R"({"algorithm": "bresenham", "points": [[0, 0], [1900, 18]]})");
  press(chord | ImGuiKey_E);
  click("Steps");
  enter("one step in", "2");
  click("Save…");
  choose("long");
  frames();
  ASSERT_TRUE(sees("dialog Exporting"));
  click("Cancel");
  ASSERT_TRUE(sees("notice: Cancelled. Nothing was saved."));
  finish();
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Exporting, TheTableIsCopiedUnlessItIsBeingPredicted) {
  click("Copy as…");
  click("copy as Spreadsheet cells");
  EXPECT_TRUE(std::string(ImGui::GetClipboardText()).contains("k\tp\tchoice\tx\ty\n0\t6\tdiagonal\t21\t11\n"));
  press(chord | ImGuiKey_C);
  EXPECT_TRUE(std::string(ImGui::GetClipboardText()).starts_with("## Bresenham line (line_tie=diagonal"));

  ImGui::SetClipboardText("");
  editor().horizon = 1;
  press(chord | ImGuiKey_C);
  press(chord | ImGuiKey_E);
  EXPECT_STREQ(ImGui::GetClipboardText(), "");
  EXPECT_FALSE(sees("Copy as…") || sees("dialog Export"));
}

TEST_F(Exporting, TheWorksheetIsTheCommandLinesAndItsKeyIsApart) {
  press(chord | ImGuiKey_W);
  enter("random seed", "12");
  click("require tie");
  click("require no-tie");
  finish();
  EXPECT_TRUE(textAfter("worksheet fault: ").contains("tie and no-tie"));
  click("require no-tie");
  click("LaTeX");
  finish();
  const Worksheet wanted({{"bresenham", {}, {"tie"}}, 12});
  EXPECT_EQ(textAfter("question 1: "), wanted.tasks().front());
  click("Save…");
  choose("quiz");
  choose("quiz");
  EXPECT_TRUE(textAfter("warning: ").contains("would replace the questions"));
  choose("answers");
  finish();
  for (const auto& [name, bytes] : wanted.files("quiz.tex", "answers.tex")) EXPECT_EQ(folder.read(name), bytes);
}

} // namespace
} // namespace pixelstep::ui
