#include "core/editor/comparison.hpp"
#include "core/io/preset.hpp"
#include "tests/ui/driver.hpp"

#include <glm/geometric.hpp>

#include <regex>

namespace pixelstep::ui {
namespace {

/// Draws whatever it is told to, and refuses a shader with a question mark in it.
struct FakeGl final : OpenGl {
  std::string driverName() const override { return "a fake"; }
  const Shaders& builtInShaders() const override { return builtIn; }
  std::vector<ShaderError> use(const Shaders& shaders) override {
    if (shaders[1].contains('?')) return {{1, 2, "what is this"}};
    inUse = shaders;
    return {};
  }
  Canvas draw(const World& /*world*/, PixelCenter /*pixelCenter*/, double /*time*/) override {
    ++draws;
    return picture;
  }

  Shaders builtIn{"vertex\n", "fragment\n"};
  Shaders inUse;
  Canvas picture;
  int draws = 0;
};

/// One triangle that leans away. Its first vertex ends up at the target.
std::string leaning(const std::string& more = "") {
  return R"({"algorithm": "pipeline", "camera": {"eye": [0, 0, 5], "target": [0, 0, 3], "up": [0, 1, 0]},
             "projection": {"perspective": 90}, "near": 1, "far": 3, "shading": "none", )" +
         more + R"("nodes": [{"mesh": {"vertices": [[0, 0, 1], [2.5, 0, 0.5], [0, 2, 1]], "faces": [[0, 1, 2]]},
                              "color": "#ff0000", "ops": [{"translate": [0, 0, 2]}]}]})";
}

class WorldPanes : public Driver {
protected:
  void SetUp() override {
    Driver::SetUp();
    workbench->worldPane().connect(gl);
    showSmall(leaning());
    gl.picture = pictureOfItem(editor().scene(), 0);
  }

  void showSmall(const std::string& item) { show(item, R"("canvas": {"origin": [0, 0], "size": [8, 8]})"); }
  const World& world() { return *editor().scene().stages.at(0).world; }
  double apart(ImVec2 a, ImVec2 b) { return glm::distance(toVec(a), toVec(b)); }
  /// A place in the world view where there is nothing to grip.
  ImVec2 sky() { return placeOf("world") - ImVec2(250, 70); }

  void typeShader(const std::string& text) {
    click("shader text");
    type(text);
    frames(2, 0.5F);
  }

  FakeGl gl;
};

TEST_F(WorldPanes, ThePaneComesWithAWorldAndFoldsAway) {
  const float shared = session().camera.screen.size().y;
  click("Fold away");
  EXPECT_FALSE(sees("world"));
  EXPECT_GT(session().camera.screen.size().y, shared + 100);
  click("tab World");
  drag(placeOf("pane splitter"), placeOf("pane splitter") + ImVec2(0, 40));
  EXPECT_NEAR(session().camera.screen.size().y, shared - 40, 5);

  show(R"({"algorithm": "view-matrix", "eye": [3, 0, 4], "target": [0, 0, 0], "up": [0, 1, 0]})");
  EXPECT_TRUE(sees("grip Eye"));
  EXPECT_FALSE(sees("tab Depth"));
  show(R"({"algorithm": "dda", "points": [[0, 0], [5, 3]]})");
  EXPECT_FALSE(sees("tab World"));
}

TEST_F(WorldPanes, OrbitingAndZoomingAreNoEditsAndFitGoesBack) {
  const ImVec2 eye = placeOf("grip Eye");
  drag(sky(), sky() + ImVec2(60, 10));
  EXPECT_GT(apart(placeOf("grip Eye"), eye), 5);
  const double before = apart(placeOf("grip Eye"), placeOf("grip Target"));
  wheel(sky(), -2);
  EXPECT_LT(apart(placeOf("grip Eye"), placeOf("grip Target")), before * 0.8);
  wheel(sky(), 25); // through the triangle, so that most of the world is behind the onlooker
  click("Fit this view");
  EXPECT_LT(apart(placeOf("grip Eye"), eye), 0.01);
  EXPECT_FALSE(editor().canUndo());
}

TEST_F(WorldPanes, TheEyeFollowsADragInAStillViewAndIsOneUndo) {
  const std::string before = savedText();
  const ImVec2 target = placeOf("grip Target");
  const ImVec2 to = placeOf("grip Eye") + ImVec2(-30, -40);
  drag(placeOf("grip Eye"), to);
  EXPECT_LT(apart(placeOf("grip Eye"), to), 2);
  EXPECT_LT(apart(placeOf("grip Target"), target), 0.01);
  EXPECT_GT(world().eye.y, 0.3);
  EXPECT_FALSE(std::regex_search(valueOf(0, "camera"), std::regex(R"(\.\d{3}|/)"))) << valueOf(0, "camera");
  press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_EQ(savedText(), before);
  EXPECT_FALSE(editor().canUndo());
}

TEST_F(WorldPanes, EscapeTakesBackADragOfTheTarget) {
  moveTo(placeOf("grip Target"));
  button(true);
  moveTo(placeOf("grip Target") + ImVec2(20, 20));
  EXPECT_LT(world().target.y, 0);
  press(ImGuiKey_Escape);
  button(false);
  EXPECT_FALSE(editor().canUndo());
}

TEST_F(WorldPanes, TheWorldStaysInSightWhileTheCameraIsImpossible) {
  std::unique_ptr<Item> draft = editor().draftOf(0);
  worldGripsOf(*draft).at(0).moveTo({0, 0, 3});
  editor().replaceItem(0, std::move(draft));
  frames();
  EXPECT_NE(editor().fault(), "");
  EXPECT_TRUE(sees("grip Eye"));
}

TEST_F(WorldPanes, APickedVertexIsShownInEverySpace) {
  click("grip Target");
  EXPECT_EQ(textAfter("in Model:"), " 0 0 1 1");
  EXPECT_EQ(textAfter("in World:"), " 0 0 3 1");
  EXPECT_EQ(textAfter("in View:"), " 0 0 −2 1");
  EXPECT_EQ(textAfter("in Clip:"), " 0 0 1 2");
  EXPECT_EQ(textAfter("in Device:"), " 0 0 0.5");
  EXPECT_EQ(textAfter("in Screen:"), " 4 4 0.75");
  click("Close the vertex");
  EXPECT_EQ(textAfter("in Model:"), "");
  EXPECT_FALSE(editor().canUndo());
}

TEST_F(WorldPanes, TheCurrentTriangleIsMarkedInEverySpace) {
  editor().seek(lastWriteOf(editor().scene(), {5, 5}));
  frames();
  ImVec2 last = placeOf("mark in the world");
  for (const char* space : {"space=device", "space=view"}) {
    click("space");
    click(space);
    EXPECT_FALSE(sees("grip Eye"));
    EXPECT_GT(apart(std::exchange(last, placeOf("mark in the world")), placeOf("mark in the world")), 1);
  }
}

TEST_F(WorldPanes, DepthsFollowTheStepAndCanBeRead) {
  click("tab Depth");
  EXPECT_EQ(textAfter("depths "), "");
  press(ImGuiKey_End);
  // Depth rises evenly from 0.75 at x = 4 to 0.9 at x = 8.
  EXPECT_EQ(textAfter("depths "), "0.7500 to 0.8625");
  moveTo(placeOf(Pixel{6, 4}));
  EXPECT_TRUE(sees("says: (6, 4): depth 0.8250"));
  moveTo(placeOf("picture") + ImVec2(5, -5));
  EXPECT_TRUE(sees("says: (4, 4): depth 0.7500"));
  EXPECT_TRUE(sees("says: In view space, z = −2.000.") || sees("says: In view space, z = −2."));
  press(ImGuiKey_Home);
  EXPECT_EQ(textAfter("depths "), "");

  showSmall(leaning(R"("visibility": "painter", )"));
  EXPECT_NE(textAfter("says: The painter"), "");
}

TEST_F(WorldPanes, OpenGlDrawsOnlyWhenSomethingChangesAndDifferencesAreCounted) {
  EXPECT_EQ(gl.draws, 0);
  click("tab OpenGL");
  EXPECT_TRUE(sees("says: The same as ours, in 10 pixels"));
  press(ImGuiKey_End);
  frames(10);
  EXPECT_EQ(gl.draws, 1);
  EXPECT_EQ(workbench->secondsToNextFrame(), std::nullopt);

  gl.picture[{0, 0}] = gl.picture[{4, 4}] = gl.picture[{5, 4}] = white;
  editor().edit([](Document& document) { document.canvas.supersample = 2; });
  frames();
  EXPECT_EQ(gl.draws, 2);
  EXPECT_TRUE(sees("says: 1 pixel covered by only one"));
  EXPECT_TRUE(sees("says: 2 pixels in another colour"));
  EXPECT_NE(textAfter("says: Inexact"), "");
  moveTo(placeOf(Pixel{5, 4}));
  EXPECT_TRUE(sees("says: (5, 4): ours #ff0000, OpenGL's #ffffff"));
}

TEST_F(WorldPanes, ALargeSceneIsComparedOnlyWhenAskedFor) {
  showSmall(leaning(R"("viewport": [[0, 0], [1600, 1600]], )"));
  gl.picture = Canvas(world().viewport, uncovered);
  click("tab OpenGL");
  EXPECT_EQ(gl.draws, 0);
  click("Draw and compare");
  EXPECT_EQ(gl.draws, 1);
  EXPECT_TRUE(sees("picture"));
}

TEST_F(WorldPanes, ShadersAreEditedSavedUndoneAndReset) {
  click("tab OpenGL");
  click("Shaders");
  EXPECT_FALSE(sees("Back to the default"));
  typeShader("good");
  EXPECT_EQ(gl.inUse, (Shaders{"vertex\n", "fragment\ngood"}));
  click("tab Vertex");
  EXPECT_EQ(parsePreset(savedText()).fragmentShader, "fragment\ngood");
  EXPECT_EQ(parsePreset(savedText()).vertexShader, "");

  click("tab Fragment");
  typeShader("?");
  EXPECT_TRUE(sees("wrong line 2"));
  EXPECT_EQ(gl.inUse[1], "fragment\ngood");
  EXPECT_TRUE(sees("picture"));
  click("tab Vertex");
  EXPECT_FALSE(sees("wrong line 2"));
  click("error: Fragment shader, line 2: what is this");
  EXPECT_TRUE(sees("wrong line 2"));

  press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_FALSE(sees("wrong line 2"));
  click("Back to the default");
  EXPECT_EQ(gl.inUse, gl.builtIn);
  EXPECT_EQ(editor().document().fragmentShader, "");
  click("Close the shaders");
  EXPECT_TRUE(sees("grid"));
}

} // namespace
} // namespace pixelstep::ui
