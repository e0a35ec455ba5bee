#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "tests/ui/driver.hpp"

namespace pixelstep::ui {
namespace {

namespace fs = std::filesystem;

std::string circle(int radius) {
  return R"({"canvas": {"size": [32, 32]}, "scene": [{"algorithm": "midpoint-circle", "radius": )" +
         std::to_string(radius) + "}]}";
}

class Safety : public Driver {
protected:
  void open(const std::string& text) {
    workbench->actions().open(folder.write("lab.json", text));
    frames();
  }
  void changeOnDisk(const std::string& text, const std::string& name = "lab.json") {
    writeAtomically(folder.path() / name, text);
    frames(4); // to notice it, and for a dialog to find its size
  }
  /// The window ends without having been asked to quit, and another starts.
  void restart() {
    TearDown();
    SetUp();
    workbench->actions().autosaveInto(folder.path() / "recovery", {});
    frames(3);
  }
  bool offersRecovery() { return sees("dialog Recover your unsaved work?"); }
};

TEST_F(Safety, WorkComesBackUntilItIsSaved) {
  restart();
  open(circle(5));
  enter("radius", "9");
  restart();
  click("Later");
  restart();
  click("Recover");
  EXPECT_EQ(valueOf(0, "radius"), "9");
  press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_TRUE(editor().modified());
  EXPECT_EQ(folder.read("lab.json"), circle(5));

  restart();
  click("Recover");
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_TRUE(folder.read("lab.json").contains(R"("radius": 9)"));
  restart();
  EXPECT_FALSE(offersRecovery());
  EXPECT_TRUE(fs::is_empty(folder.path() / "recovery"));
}

TEST_F(Safety, WorkThatWasLetGoIsNotOffered) {
  const std::vector<std::function<void()>> ways{[&] { press(ImGuiMod_Ctrl | ImGuiKey_Z); },
                                                [&] {
                                                  press(ImGuiMod_Ctrl | ImGuiKey_Q);
                                                  click("Don't save");
                                                },
                                                [&] {
                                                  restart();
                                                  click("Discard");
                                                }};
  restart();
  for (const auto& letGo : ways) {
    open(circle(5));
    enter("radius", "9");
    letGo();
    restart();
    EXPECT_FALSE(offersRecovery());
  }
}

TEST_F(Safety, RecoveredWorkDoesNotReplaceALaterSaveUnasked) {
  restart();
  open(circle(5));
  enter("radius", "9");
  restart();
  changeOnDisk(circle(7));
  click("Recover");
  frames();
  click("Keep mine");
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_TRUE(sees("dialog Replace lab.json?"));
  EXPECT_EQ(folder.read("lab.json"), circle(7));
}

TEST_F(Safety, WithNoEditsAChangedFileIsReloadedInPlace) {
  open(circle(9));
  click("row 2");
  changeOnDisk(circle(12));
  EXPECT_EQ(valueOf(0, "radius"), "12");
  EXPECT_EQ(editor().stepper().row(), 2);
  EXPECT_FALSE(editor().modified());

  changeOnDisk("{\"scene\": [");
  EXPECT_TRUE(textAfter("notice: ").contains("not valid JSON"));
  EXPECT_EQ(valueOf(0, "radius"), "12");
  changeOnDisk(circle(13));
  EXPECT_EQ(valueOf(0, "radius"), "13");

  fs::remove(folder.path() / "lab.json");
  frames();
  EXPECT_TRUE(editor().modified());
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_TRUE(folder.read("lab.json").contains(R"("radius": 13)"));
}

TEST_F(Safety, ADrawingThatThePresetNamesIsFollowedToo) {
  folder.write("line.dat", "1\n2\n0 0\n3 1\n");
  open(R"({"scene": [{"algorithm": "bresenham", "points": {"file": "line.dat"}}]})");
  changeOnDisk("1\n2\n0 0\n8 1\n", "line.dat");
  EXPECT_EQ(editor().stepper().run().extentOf(0).rows, 8);
}

TEST_F(Safety, WithEditsItAsksAndNeitherVersionIsLost) {
  open(circle(5));
  enter("radius", "9");
  changeOnDisk(circle(7));
  click("Keep mine");
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  click("Cancel");
  EXPECT_EQ(folder.read("lab.json"), circle(7));

  changeOnDisk(circle(8));
  click("Reload");
  EXPECT_EQ(valueOf(0, "radius"), "8");
  press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_EQ(valueOf(0, "radius"), "9");
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_FALSE(editor().modified());
  EXPECT_TRUE(textAfter("notice: ").starts_with("Saved")) << "its own save is no change on disk";
}

TEST_F(Safety, SavingOverCommentsAsksFirst) {
  const std::string commented = "// mine\n" + circle(5);
  open(commented);
  enter("radius", "9");
  press(ImGuiMod_Ctrl | ImGuiKey_Q);
  click("Save");
  EXPECT_TRUE(textAfter("prompt: ").contains("has comments"));
  click("Cancel");
  EXPECT_FALSE(workbench->actions().hasQuit());
  EXPECT_EQ(folder.read("lab.json"), commented);
  press(ImGuiMod_Ctrl | ImGuiKey_S);
  click("Replace it");
  EXPECT_TRUE(folder.read("lab.json").contains(R"("radius": 9)"));
}

TEST_F(Safety, FieldsTakeWhatTheCommandLineTakes) {
  show(R"({"algorithm": "bresenham", "points": [[0, 0], [8, 3]]})");
  enter("points as text", "(2, 1) (7/2, 3) (9,9)");
  EXPECT_EQ(valueOf(0, "points"), R"([[2, 1], ["7/2", 3], [9, 9]])");
  enter("A y", "(4, −5)");
  enter("B x", "1 - 2");
  enter("C x", "1,5");
  EXPECT_TRUE(textAfter("notice: ").contains("could be one number or two"));
  EXPECT_EQ(valueOf(0, "points"), R"([[4, "−5"], ["1 - 2", 3], [9, 9]])");
  click("color");
  enter("colour text", "1, 0.5, 0");
  EXPECT_EQ(valueOf(0, "color"), "[1, 0.5, 0]");
}

TEST_F(Safety, ATypedPathIsReadWhileFramesGoOn) {
  const auto typePath = [&](const std::string& field, const fs::path& file) {
    enter(field, file.string());
    while (std::ranges::any_of(session().tools, &Tool::isWorking)) frames(1);
  };
  show(R"({"algorithm": "bresenham", "points": [[0, 0], [8, 3]]})");
  typePath("points as text", folder.write("line.dat", "1\n2\n1 2\n3 4\n"));
  EXPECT_EQ(valueOf(0, "points"), "[[1, 2], [3, 4]]");

  show(R"({"algorithm": "pipeline", "nodes": [{"mesh": "cube"}]})", R"("canvas": {"size": [16, 16]})");
  click("mesh");
  typePath("mesh source", folder.write("bad.obj", "v 0 0 0\nf 1 2 3\n"));
  EXPECT_TRUE(textAfter("notice: ").contains("bad.obj: line 2"));
  typePath("mesh source", folder.write("t.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
  EXPECT_EQ(filesNamedBy(editor().document()), std::vector{folder.path() / "t.obj"});
}

TEST_F(Safety, TheWindowEnforcesTheLimits) {
  open(circle(5));
  const std::string before = savedText();
  click("section Canvas");
  for (const auto& [field, text, limit] : {std::tuple("radius", "100001", "100,000"),
                                           {"center x", "(0, 2e9)", "1,000,000,000"},
                                           {"size x", "8193", "8192"}}) {
    enter(field, text);
    EXPECT_TRUE(textAfter("notice: ").contains(limit)) << field;
    EXPECT_EQ(savedText(), before);
  }

  std::string node = "{}";
  for (int depth = 1; depth < 30; ++depth) node.insert(0, R"({"children": [)").append("]}");
  show(R"({"algorithm": "pipeline", "nodes": [)" + node + "]}", R"("canvas": {"size": [16, 16]})");
  click("nodes 30");
  click("+ Child##nodes");
  EXPECT_TRUE(textAfter("notice: ").contains("64 levels"));
  EXPECT_FALSE(editor().modified());
}

} // namespace
} // namespace pixelstep::ui
