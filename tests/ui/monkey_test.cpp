#include "core/io/document_file.hpp"
#include "tests/support/saving.hpp"
#include "tests/ui/monkey.hpp"

#include <cstdlib>

namespace pixelstep::ui {
namespace {

constexpr Int allEvents = 100'000;
constexpr int shards = 16;

class MonkeyShard : public Monkey, public testing::WithParamInterface<int> {
protected:
  void expectUndoingGivesTheFirstDocument() {
    const std::string last = savedText();
    int undone = 0;
    for (; editor().canUndo(); ++undone) editor().undo();
    frames(1);
    EXPECT_EQ(savedText(), firstText) << "after undoing " << undone << " edits";
    for (int i = 0; i < undone; ++i) editor().redo();
    frames(1);
    EXPECT_EQ(savedText(), last) << "after redoing them";
    edits += undone;
  }

  void expectSavingKeepsTheLastDocument() {
    const std::string last = savedText();
    const std::uint64_t openings = session().openings;
    save(editor(), home / "last.json");
    workbench->actions().open(home / "last.json");
    frames();
    ASSERT_GT(session().openings, openings) << textAfter("failure: ") << "\n" << last;
    EXPECT_EQ(savedText(), last);
  }

  void playWith(const std::filesystem::path& example, Int count) {
    workbench->actions().show(openDocument(example));
    for (Mode* mode : session().modes) {
      session().switchTo(*mode);
      for (const Int end = events + count / std::ssize(session().modes) + 1; events < end && !HasFailure();) act();
      calmDown();
    }
    editor().settle();
    expectUndoingGivesTheFirstDocument();
    expectSavingKeepsTheLastDocument();
  }

  int edits = 0;
};

/// Set PIXELSTEP_MONKEY_SEED for other events than the usual ones.
TEST_P(MonkeyShard, BreaksNothingAndLosesNothing) {
  const char* seed = std::getenv("PIXELSTEP_MONKEY_SEED");
  dice = Dice((seed != nullptr ? std::stoull(seed) : 0) * shards + static_cast<unsigned>(GetParam()));
  // Half of the shards act while the run still lags the document, as a quick user does.
  settles = GetParam() % 2 == 0;
  for (auto i = static_cast<std::size_t>(GetParam()); i < examples.size(); i += shards) {
    SCOPED_TRACE(examples[i].filename());
    playWith(examples[i], allEvents / std::ssize(examples) + 1);
    if (HasFailure()) return;
  }
  EXPECT_GT(edits, 0);
  EXPECT_EQ(modesSeen.size(), session().modes.size());
}

INSTANTIATE_TEST_SUITE_P(, MonkeyShard, testing::Range(0, shards));

TEST_F(Monkey, FindsEveryModeWholeInTheSmallestWindow) {
  session().showsPlot = true;
  for (std::size_t i = 0; i < examples.size(); i += 3) {
    show(openDocument(examples[i]));
    editor().seek(editor().stepper().run().steps() / 2);
    for (Mode* mode : session().modes) {
      session().switchTo(*mode);
      for (const int percent : {100, Settings::largestText}) {
        session().settings.textPercent = percent;
        ImGui::GetIO().DisplaySize = {320, 320};
        frames();
        const ImVec2 grid = session().camera.screen.size();
        ASSERT_GT(std::min(grid.x, grid.y), 0) << examples[i] << " in " << mode->name();
        ASSERT_LT(ImGui::GetDrawData()->TotalVtxCount, 1'000'000) << examples[i] << " in " << mode->name();
      }
    }
  }
}

TEST_F(Monkey, CannotSaveOutsideItsHome) {
  for (const std::string& name : {std::string("../out.json"), (folder.path() / "out.json").string()}) {
    press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S);
    enter("file name", name);
    EXPECT_NE(textAfter("warning: "), "");
    calmDown();
  }
  press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S);
  click("Up one folder");
  enter("file name", "out.json");
  EXPECT_TRUE(std::filesystem::exists(home / "out.json"));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "out.json"));
}

} // namespace
} // namespace pixelstep::ui
