#include "core/io/document_file.hpp"
#include "tests/ui/driver.hpp"

namespace pixelstep::ui {
namespace {

class Files : public Driver {
protected:
  void showEdited() {
    show(R"({"algorithm": "scanline-fill", "points": [[0, 0], [12, 0], [6, 10]]})");
    enter("C x", "sqrt(2)");
  }
  void choose(const std::string& name) {
    type((folder.path() / name).string());
    press(ImGuiKey_Enter);
  }
};

TEST_F(Files, SavingAndReopeningLosesNothing) {
  showEdited();
  click("row 4");
  press(ImGuiKey_RightArrow);
  const auto before = std::pair(savedText(), step());
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  choose("lab");
  EXPECT_FALSE(editor().modified());
  EXPECT_TRUE(folder.read("lab.json").contains("sqrt(2)"));

  press(ImGuiMod_Ctrl | ImGuiKey_N);
  EXPECT_TRUE(editor().document().scene.empty());
  press(ImGuiMod_Ctrl | ImGuiKey_O);
  click("entry lab.json");
  click("Open");
  EXPECT_EQ(std::pair(savedText(), step()), before);

  press(ImGuiMod_Ctrl | ImGuiKey_N);
  click("menu File");
  click("Open recent");
  click("recent lab.json");
  EXPECT_EQ(std::pair(savedText(), step()), before);
}

TEST_F(Files, UnsavedWorkIsNeverDroppedWithoutAsking) {
  showEdited();
  const std::string work = savedText();
  const auto other = folder.write("other.json", R"({"scene": []})");
  const std::vector<std::function<void()>> ways{[&] { press(ImGuiMod_Ctrl | ImGuiKey_N); },
                                                [&] { press(ImGuiMod_Ctrl | ImGuiKey_Q); },
                                                [&] { workbench->actions().open(other); },
                                                [&] {
                                                  click("Examples");
                                                  click("example 01-gentle-slope");
                                                },
                                                [&] {
                                                  press(ImGuiMod_Ctrl | ImGuiKey_O);
                                                  choose("other.json");
                                                }};
  for (const auto& leave : ways) {
    leave();
    frames();
    ASSERT_TRUE(sees("dialog Save your changes?"));
    click("Cancel");
    EXPECT_EQ(savedText(), work);
    EXPECT_FALSE(workbench->actions().hasQuit());
  }

  press(ImGuiMod_Ctrl | ImGuiKey_Q);
  click("Save");
  click("Cancel");
  EXPECT_FALSE(workbench->actions().hasQuit());
  press(ImGuiMod_Ctrl | ImGuiKey_Q);
  click("Save");
  choose("kept.json");
  EXPECT_TRUE(workbench->actions().hasQuit());
  EXPECT_TRUE(folder.read("kept.json").contains("sqrt(2)"));
}

TEST_F(Files, ABadFileIsExplainedAndTheDocumentStays) {
  showEdited();
  const std::string work = savedText();
  workbench->actions().open(folder.write("bad.json", R"({"scene": [{"algorithm": "midpoint-circle", "raduis": 5}]})"));
  frames();
  EXPECT_TRUE(textAfter("prompt: ")
                  .contains(R"(bad.json: scene[0] (midpoint-circle): unknown key "raduis". Did you mean "radius"?)"));
  click("OK");
  EXPECT_EQ(savedText(), work);
  EXPECT_TRUE(editor().modified());
}

TEST_F(Files, ASlowFileOpensWhileFramesGoOn) {
  std::string points = "[0, 0]";
  for (int i = 0; i < 50'000; ++i) points += ", [1, 1]";
  session().patience = {};
  workbench->actions().open(
      folder.write("slow.json", R"({"scene": [{"algorithm": "dda", "points": [)" + points + "]}]}"));
  while (workbench->actions().isWaiting()) {
    EXPECT_TRUE(editor().document().scene.empty());
    frames(1);
  }
  EXPECT_EQ(editor().file().filename(), "slow.json");
  frames();
  EXPECT_FALSE(sees("dialog One moment"));
}

TEST_F(Files, ASlowSaveWritesAllOrNothing) {
  Document large = documentOf(R"({"algorithm": "midpoint-circle", "radius": 0})");
  large.scene.assign(20'000, large.scene[0]);
  const std::filesystem::path file = folder.write("slow.json", R"({"scene": []})");
  workbench->actions().show(large, file);
  editor().markUnsaved();
  frames();
  session().patience = {};
  workbench->actions().save();

  const bool waited = workbench->actions().isWaiting();
  workbench->drop(folder.path() / "absent.json"); // which takes its place
  while (workbench->actions().isWaiting()) frames(1);
  EXPECT_EQ(editor().modified(), waited);
  EXPECT_EQ(openDocument(file).scene.empty(), waited);

  workbench->actions().save();
  while (workbench->actions().isWaiting()) frames(1);
  EXPECT_FALSE(editor().modified());
  EXPECT_EQ(openDocument(file).scene.size(), large.scene.size());
}

TEST_F(Files, ReplacingAFileTakesASecondPress) {
  folder.write("old.json", "precious");
  showEdited();
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  choose("old.json");
  EXPECT_EQ(folder.read("old.json"), "precious");
  click("Replace");
  EXPECT_TRUE(folder.read("old.json").contains("scanline-fill"));
}

TEST_F(Files, AFailedSaveKeepsTheWork) {
  showEdited();
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  choose("no/such/folder.json");
  EXPECT_TRUE(textAfter("warning: ").contains("cannot be written"));
  EXPECT_TRUE(editor().modified());
}

TEST_F(Files, AnExampleOpensAsACopy) {
  click("Examples");
  click("example 01-gentle-slope");
  EXPECT_EQ(editor().document().title, "A gentle slope");
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_TRUE(sees("dialog Save as"));
}

TEST_F(Files, TheCanvasSavesAsItStands) {
  show(R"({"algorithm": "bresenham", "points": [[0, 0], [1, 0]]})", R"("canvas": {"size": [2, 1]})");
  press(ImGuiKey_RightArrow);
  press(ImGuiMod_Ctrl | ImGuiKey_P);
  choose("half.ppm");
  EXPECT_EQ(folder.read("half.ppm"), std::string("P6\n2 1\n255\n\xFF\xFF\xFF\0\0\0", 17));
  press(ImGuiMod_Ctrl | ImGuiKey_P);
  choose("half");
  EXPECT_EQ(folder.read("half.png").substr(1, 3), "PNG");
}

} // namespace
} // namespace pixelstep::ui
