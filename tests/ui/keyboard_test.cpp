#include "tests/ui/driver.hpp"

namespace pixelstep::ui {
namespace {

/// No test here touches the mouse.
class Keyboard : public Driver {
protected:
  void SetUp() override {
    Driver::SetUp();
    show(R"({"algorithm": "bresenham", "points": [[0, 0], [8, 3]]})", R"("canvas": {"size": [16, 12]})");
    editor().seek(0);
  }

  void activate(const std::string& name, ImGuiKeyChord key = ImGuiKey_Tab) {
    reach(name, key);
    press(ImGuiKey_Enter);
  }
  void fill(const std::string& field, const std::string& text) {
    reach(field);
    type(text);
    press(ImGuiKey_Enter);
  }
};

TEST_F(Keyboard, TabReachesFieldsAndSwitchesWhileTheArrowsStillStep) {
  fill("B x", "9");
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [9, 3]]");
  activate("closed");
  EXPECT_EQ(valueOf(0, "closed"), "true");
  press(ImGuiKey_RightArrow);
  EXPECT_EQ(step(), 1);
  press(ImGuiKey_Space);
  EXPECT_TRUE(editor().playing());
  EXPECT_EQ(valueOf(0, "closed"), "true") << "Space is not for the switch";
  press(ImGuiKey_Escape);
  press(ImGuiKey_Enter);
  EXPECT_EQ(valueOf(0, "closed"), "true") << "nor is Enter, once the ring has gone";
}

TEST_F(Keyboard, TheArrowsChooseFromAList) {
  activate("line_tie");
  activate("line_tie=straight", ImGuiKey_DownArrow);
  EXPECT_EQ(editor().document().conventions.lineTie, Tie::Straight);
  EXPECT_EQ(step(), 0);
  activate("gutter 2");
  EXPECT_EQ(editor().document().breakpoints.size(), 1U);
}

TEST_F(Keyboard, JumpsToEitherColumn) {
  press(ImGuiKey_F7);
  press(ImGuiKey_Tab);
  press(ImGuiKey_Enter);
  EXPECT_EQ(editor().document().breakpoints.at(0).line, 1);
  press(ImGuiKey_F6);
  press(ImGuiKey_Enter);
  EXPECT_FALSE(sees("item 1")) << "the first section has been folded";

  press(ImGuiKey_F7);
  press(ImGuiKey_G);
  type("5");
  EXPECT_EQ(step(), 5) << "a field takes the keyboard from a control in a later column";
}

TEST_F(Keyboard, APixelCanBeTypedStraightAfterANumber) {
  press(ImGuiKey_2);
  for (const char* answer : {"-2", "1,0"}) {
    while (session().mode->isWorking()) frames(1);
    frames(4);
    type(answer);
    press(ImGuiKey_Enter);
    press(ImGuiKey_Enter);
  }
  EXPECT_TRUE(sees("score 2 of 2 right"));
}

TEST_F(Keyboard, ANewDocumentShowsTheTopOfItsInputs) {
  reach("section Title and notes");
  workbench->actions().open(sourceFolder() / "presets/10-pipeline/03-colour-cube.json");
  frames(4);
  EXPECT_TRUE(seen().at("inputs").contains(seen().at("section Try this").center()));
}

TEST_F(Keyboard, AddsAnItem) {
  activate("+ Add##scene");
  activate("add midpoint-circle", ImGuiKey_DownArrow);
  EXPECT_EQ(editor().document().scene.size(), 2U);
}

TEST_F(Keyboard, OpensTheMenusInTurn) {
  press(ImGuiKey_F10);
  EXPECT_TRUE(sees("Save as…"));
  press(ImGuiKey_RightArrow);
  press(ImGuiKey_RightArrow);
  activate("Faster", ImGuiKey_DownArrow);
  EXPECT_EQ(editor().stepsPerSecond, 10);
  press(ImGuiKey_Home);
  press(ImGuiKey_RightArrow);
  EXPECT_EQ(step(), 1);

  press(ImGuiKey_F10);
  press(ImGuiKey_Escape);
  EXPECT_FALSE(sees("Save as…"));
  press(ImGuiKey_RightArrow);
  EXPECT_EQ(step(), 2);
}

TEST_F(Keyboard, OpensAnExampleAfterAnsweringAQuestion) {
  fill("B x", "9");
  press(ImGuiMod_Ctrl | ImGuiKey_E);
  press(ImGuiKey_Enter);
  ASSERT_TRUE(sees("dialog Save your changes?"));
  activate("Don't save", ImGuiKey_LeftArrow);
  EXPECT_EQ(valueOf(0, "points"), "[[20, 10], [30, 18]]");
}

TEST_F(Keyboard, ATopicLeadsToItsFirstExample) {
  press(ImGuiMod_Ctrl | ImGuiKey_E);
  press(ImGuiKey_LeftArrow);
  activate("topic Curves");
  press(ImGuiKey_Enter);
  EXPECT_EQ(editor().document().scene.at(0)->about().topic, Topic::Curves);
}

TEST_F(Keyboard, EnterGivesADialogsSafeAnswerAndEscapeClosesOneThingAtATime) {
  fill("B x", "9");
  press(ImGuiMod_Ctrl | ImGuiKey_N);
  press(ImGuiKey_Enter);
  EXPECT_TRUE(sees("dialog Save as"));
  press(ImGuiKey_Escape);
  frames();
  EXPECT_FALSE(keysNavigate());
  EXPECT_TRUE(editor().modified());
}

TEST_F(Keyboard, ShiftAndAnArrowPan) {
  const glm::dvec2 before = session().camera.center;
  press(ImGuiMod_Shift | ImGuiKey_RightArrow);
  press(ImGuiMod_Shift | ImGuiKey_UpArrow);
  EXPECT_GT(session().camera.center.x, before.x);
  EXPECT_GT(session().camera.center.y, before.y);
  EXPECT_EQ(step(), 0);
}

TEST_F(Keyboard, FieldsTakeWhatTheCommandLineTakes) {
  activate("section Canvas");
  fill("size x", "40x30");
  EXPECT_EQ(editor().document().canvas.box, (PixelBox{{0, 0}, 40, 30}));
  fill("origin x", "1,000");
  EXPECT_EQ(editor().document().canvas.box.origin, Pixel()) << "that could be one number or two";
  fill("origin y", "max(2, 3)");
  EXPECT_EQ(editor().document().canvas.box.origin, (Pixel{0, 3}));

  show(R"({"algorithm": "cyrus-beck", "points": [[0, 0], [8, 3]], "window": [[1, 1], [4, 4]]})");
  fill("window as text", "0,0 6,0 3,5");
  EXPECT_EQ(valueOf(0, "window"), "[[0, 0], [6, 0], [3, 5]]");

  show(R"({"algorithm": "transform", "points": [[0, 0], [8, 3]], "ops": [{"scale": [2, 2]}]})");
  activate("+ Add##ops");
  fill("factors as text", "rotate 90; translate 1,2");
  EXPECT_EQ(valueOf(0, "ops"), R"([{"rotate": 90}, {"translate": [1, 2]}])");
}

TEST_F(Keyboard, ALookAtCompareKeepsWhatCanBeRedone) {
  fill("B x", "9");
  press(ImGuiMod_Ctrl | ImGuiKey_Z);
  press(ImGuiKey_3);
  press(ImGuiKey_1);
  press(ImGuiMod_Ctrl | ImGuiKey_Y);
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [9, 3]]");
}

} // namespace
} // namespace pixelstep::ui
