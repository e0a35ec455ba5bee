#include "tests/ui/driver.hpp"

namespace pixelstep::ui {
namespace {

class Editing : public Driver {
protected:
  void showOnCanvas(const std::string& items) { show(items, R"("canvas": {"origin": [-2, -2], "size": [20, 16]})"); }
  void undo() { press(ImGuiMod_Ctrl | ImGuiKey_Z); }
};

constexpr const char* polygon = R"({"algorithm": "scanline-fill", "points": [[0, 0], [12, 0], [6, 10]]})";
constexpr const char* rotation =
    R"({"algorithm": "transform", "points": [[3, 2]], "ops": [{"rotate": 90, "pivot": [1, 1]}]})";

TEST_F(Editing, ADragIsLiveKeepsItsPlaceAndIsOneUndo) {
  showOnCanvas(polygon);
  click("row 3");
  moveTo(placeOf("vertex C"));
  button(true);
  moveTo(placeOf(Pixel{6, 1})); // too low to have that row
  moveTo(placeOf(Spot(8.2, 11.9)));
  EXPECT_EQ(editor().stepper().run().extentOf(0).rows, 12);
  button(false);
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [12, 0], [8, 12]]");
  EXPECT_EQ(editor().stepper().row(), 3);

  undo();
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [12, 0], [6, 10]]");
  EXPECT_FALSE(editor().modified());
  press(ImGuiMod_Ctrl | ImGuiKey_Y);
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [12, 0], [8, 12]]");
}

TEST_F(Editing, EscapeTakesBackADrag) {
  showOnCanvas(polygon);
  moveTo(placeOf("vertex C"));
  button(true);
  moveTo(placeOf(Pixel{9, 9}));
  press(ImGuiKey_Escape);
  moveTo(placeOf(Pixel{10, 9}));
  button(false);
  EXPECT_FALSE(editor().canUndo());
}

TEST_F(Editing, SnappingFollowsTheSetting) {
  showOnCanvas(polygon);
  click("snap");
  click("snap=2");
  drag(placeOf("vertex C"), placeOf(Spot(7.45, 9.1)));
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [12, 0], [7.5, 9]]");
}

TEST_F(Editing, VerticesAreInsertedAndDeletedWithTheirColours) {
  showOnCanvas(
      R"({"algorithm": "scanline-fill", "points": [[0, 0], [12, 0], [6, 10]], "colors": ["red", "green", "blue"]})");
  doubleClick(placeOf(Pixel{5, 0}));
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [5, 0], [12, 0], [6, 10]]");
  EXPECT_EQ(step(), 0);
  click(placeOf("vertex C"), ImGuiMouseButton_Right);
  click("grip menu");
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [5, 0], [6, 10]]");
  EXPECT_EQ(valueOf(0, "colors"), R"(["red", "red", "blue"])");
  moveTo(placeOf("vertex A"));
  press(ImGuiKey_Delete);
  EXPECT_EQ(valueOf(0, "points"), "[[0, 0], [5, 0], [6, 10]]") << "a polygon keeps three vertices";
}

TEST_F(Editing, AWholeShapeMoves) {
  showOnCanvas(polygon);
  drag(placeOf(Pixel{6, 4}), placeOf(Pixel{8, 3}));
  EXPECT_EQ(valueOf(0, "points"), "[[2, -1], [14, -1], [8, 9]]");
}

TEST_F(Editing, APolygonAndAHoleAreDrawnByClicking) {
  showOnCanvas(polygon);
  click("Draw##points");
  for (const Pixel vertex : {Pixel{1, 1}, {15, 1}, {15, 12}, {1, 12}, {1, 1}}) click(placeOf(vertex));
  click("+ Path##points");
  for (const Pixel vertex : {Pixel{4, 4}, {9, 4}, {6, 8}}) click(placeOf(vertex));
  press(ImGuiKey_Enter);
  EXPECT_EQ(valueOf(0, "points"), "[[[1, 1], [15, 1], [15, 12], [1, 12]], [[4, 4], [9, 4], [6, 8]]]");
  undo();
  undo();
  EXPECT_FALSE(editor().canUndo());
}

TEST_F(Editing, ADrawingEndsWhenItsItemGoes) {
  showOnCanvas(std::string(polygon) + R"(, {"algorithm": "midpoint-circle", "radius": 2})");
  click("Draw##points");
  click(placeOf(Pixel{5, 5}));
  press(ImGuiMod_Ctrl | ImGuiKey_Delete);
  EXPECT_FALSE(session().drafting);
}

TEST_F(Editing, CentresRadiiAndPivotsDrag) {
  showOnCanvas(R"({"algorithm": "midpoint-circle", "center": [8, 6], "radius": 3})");
  drag(placeOf(Pixel{8, 6}), placeOf(Pixel{9, 5}));
  drag(placeOf(Pixel{6, 5}), placeOf(Pixel{4, 5}));
  EXPECT_EQ(valueOf(0, "center") + valueOf(0, "radius"), "[9, 5]5");
  showOnCanvas(rotation);
  drag(placeOf(Pixel{1, 1}), placeOf(Pixel{5, 6}));
  EXPECT_EQ(valueOf(0, "ops"), R"([{"rotate": 90, "pivot": [5, 6]}])");
}

TEST_F(Editing, AWindowThatTurnsConcaveSaysWhyAndCanBeMended) {
  showOnCanvas(
      R"({"algorithm": "sutherland-hodgman", "points": [[-1, -1], [16, 3], [3, 13]], "window": [[2, 2], [10, 10]]})");
  drag(placeOf("corner 2"), placeOf(Pixel{12, 1}));
  EXPECT_EQ(valueOf(0, "window"), "[[2, 1], [12, 10]]");
  click("To polygon##window");
  drag(placeOf("corner 3"), placeOf(Pixel{4, 4}));
  EXPECT_TRUE(textAfter("narration: ").contains("must be convex"));
  drag(placeOf("corner 3"), placeOf(Pixel{12, 12}));
  EXPECT_EQ(editor().fault(), "");
}

TEST_F(Editing, DraggingAnEarlierItemRedrawsTheLaterOnes) {
  showOnCanvas(R"({"algorithm": "transform", "points": [[0, 0], [4, 0], [0, 4]], "ops": [{"translate": [8, 0]}]},
                  {"algorithm": "scanline-fill", "points": "previous"})");
  press(ImGuiKey_End);
  drag(placeOf("vertex C"), placeOf(Pixel{0, 11}));
  EXPECT_EQ(step(), editor().stepper().run().steps());
  EXPECT_EQ((editor().stepper().surface().canvas()[{8, 10}]), white);
}

TEST_F(Editing, AMatrixCellTakesAnExpression) {
  showOnCanvas(rotation);
  EXPECT_TRUE(sees("det M = 1"));
  enter("factor 1 cell 11", "cos(60°)");
  enter("factor 1 cell 22", "1/3");
  EXPECT_EQ(valueOf(0, "ops"), R"json([{"matrix": [["cos(60°)", -1, 2], [1, "1/3", 0], [0, 0, 1]]}])json");
  EXPECT_TRUE(sees("det M = 7/6"));
  enter("factor 1 cell 22", "-2");
  EXPECT_TRUE(sees("det M = 0, so it has no inverse"));
  for (int i = 0; i < 3; ++i) undo();
  EXPECT_EQ(valueOf(0, "ops"), R"([{"rotate": 90, "pivot": [1, 1]}])");
}

TEST_F(Editing, RowVectorsEditTheTransposedCell) {
  show(R"({"algorithm": "transform", "points": [[3, 2]], "ops": [{"translate": [1, 1]}]})",
       R"("conventions": {"vectors": "row"})");
  enter("factor 1 cell 31", "5");
  EXPECT_EQ(valueOf(0, "ops"), R"([{"matrix": [[1, 0, 5], [0, 1, 1], [0, 0, 1]]}])");
}

TEST_F(Editing, FactorsAreAddedReorderedSwitchedOffAndDeleted) {
  showOnCanvas(rotation);
  click("+ Add##ops");
  click("add scale");
  click("Apply earlier##factor 2");
  click("factor 2 on");
  EXPECT_EQ(valueOf(0, "ops"), R"([{"scale": [2, 2]}, {"rotate": 90, "pivot": [1, 1], "enabled": false}])");
  EXPECT_TRUE(sees("det M = 4"));
  click("Delete the factor##factor 1");
  EXPECT_TRUE(sees("det M = 1"));
}

TEST_F(Editing, BadTextIsExplainedAndChangesNothing) {
  showOnCanvas(R"({"algorithm": "midpoint-circle", "radius": 3})");
  enter("radius", "12x");
  EXPECT_TRUE(textAfter("notice: ").contains("\"12x\" is not a number"));
  enter("radius", "100001");
  EXPECT_TRUE(textAfter("notice: ").contains("100,000"));
  click("radius");
  type("7");
  press(ImGuiKey_Escape);
  EXPECT_EQ(valueOf(0, "radius"), "3");
  EXPECT_FALSE(editor().modified());
}

TEST_F(Editing, EscapeLeavesLongTextAsItWasTyped) {
  showOnCanvas(polygon);
  click("section Title and notes");
  click("notes");
  type("keep me");
  press(ImGuiKey_Escape);
  EXPECT_FALSE(ImGui::GetIO().WantTextInput);
  EXPECT_EQ(editor().document().notes, "keep me");
}

TEST_F(Editing, TabbingBetweenFieldsMakesOneUndoEach) {
  showOnCanvas(polygon);
  click("A x");
  type("-1");
  press(ImGuiKey_Tab);
  type("1/2");
  press(ImGuiKey_Enter);
  EXPECT_EQ(valueOf(0, "points"), R"([[-1, "1/2"], [12, 0], [6, 10]])");
  undo();
  EXPECT_EQ(valueOf(0, "points"), "[[-1, 0], [12, 0], [6, 10]]");
}

TEST_F(Editing, ItemsChainAndChangePlaces) {
  showOnCanvas(rotation);
  click("+ Add##scene");
  click("add bresenham");
  EXPECT_EQ(valueOf(1, "points"), "\"previous\"");
  click("color");
  click("yellow");
  click("grid");
  EXPECT_EQ(valueOf(1, "color"), "\"yellow\"");
  click("Run the item earlier");
  EXPECT_TRUE(textAfter("narration: ").contains("needs an item above"));
  click("Delete the item");
  EXPECT_EQ(editor().fault(), "");
}

TEST_F(Editing, TheCanvasKeepsToItsLimit) {
  showOnCanvas(polygon);
  click("section Canvas");
  enter("size x", "9000");
  EXPECT_TRUE(textAfter("notice: ").contains("8192"));
  EXPECT_EQ(editor().document().canvas.box.width, 20);
  click("supersample");
  click("supersample=3");
  wheel({4, 400}, 40);
  EXPECT_TRUE(sees("item 2")) << "the box filter";
  click("antialiasing");
  click("antialiasing=off");
  EXPECT_EQ(editor().scene().samples, 1);
}

} // namespace
} // namespace pixelstep::ui
