#include "core/engine/world.hpp"
#include "tests/ui/driver.hpp"

namespace pixelstep::ui {
namespace {

class PipelineInputs : public Driver {
protected:
  void showNodes(const std::string& nodes) {
    show(R"({"algorithm": "pipeline", "camera": {"eye": [3, 2, 5]}, "nodes": )" + nodes + "}");
  }
  std::string runningStage() {
    return std::string(editor().scene().stages[editor().stepper().stage()].part->about().name);
  }
};

TEST_F(PipelineInputs, StepsByStageAndKeepsTheStageThroughAnEdit) {
  showNodes(R"([{"mesh": "cube"}])");
  press(ImGuiKey_PageDown);
  press(ImGuiKey_PageDown);
  EXPECT_EQ(runningStage(), "model");
  click("stage viewport");
  press(ImGuiKey_DownArrow);
  const Place place = editor().stepper().place();
  enter("eye x", "0");
  EXPECT_EQ(runningStage(), "viewport");
  EXPECT_EQ(editor().stepper().place(), place);
  click("stage projection");
  press(ImGuiKey_PageUp);
  EXPECT_EQ(runningStage(), "culling");
}

TEST_F(PipelineInputs, NodesNestAndTheirMatricesAreEdited) {
  showNodes(R"([{"mesh": "cube"}])");
  click("+ Child##nodes");
  click("mesh");
  click("mesh=torus");
  click("+ Add##ops");
  click("add translate");
  enter("factor 1 by z", "1/2");
  EXPECT_TRUE(valueOf(0, "nodes").contains(R"("children": [{"mesh": "torus")")) << valueOf(0, "nodes");
  EXPECT_TRUE(valueOf(0, "nodes").contains(R"({"translate": [1, 0, "1/2"]})"));
  enter("factor 1 cell 44", "2");
  EXPECT_TRUE(valueOf(0, "nodes").contains("[0, 0, 0, 2]]}"));
  click("Delete this node");
  EXPECT_EQ(valueOf(0, "nodes"), R"([{"mesh": "cube"}])");
}

TEST_F(PipelineInputs, ProjectionAndLightsChange) {
  showNodes(R"([{"mesh": "cube"}])");
  click("projection");
  click("projection=orthographic");
  EXPECT_TRUE(valueOf(0, "projection").starts_with(R"({"orthographic": [[)"));
  click("+ Add##lights");
  EXPECT_TRUE(valueOf(0, "lights").contains("direction"));
  EXPECT_EQ(editor().fault(), "");
}

TEST_F(PipelineInputs, TimeAppearsWithItsFirstUse) {
  showNodes(R"([{"mesh": "cube", "ops": [{"rotate": 0, "axis": "y"}]}])");
  EXPECT_FALSE(sees("time slider"));
  enter("factor 1 angle", "9*t");
  drag(placeOf("time slider"), placeOf("time slider") + ImVec2(900, 0));
  EXPECT_EQ(editor().time(), 10);
  EXPECT_EQ(editor().scene().stages[0].world->objects[0].model[0][0], 0) << "a quarter turn";
  enter("time", "2");
  press(ImGuiKey_A);
  frames(5, 0.1F);
  EXPECT_GT(editor().time(), Number::fraction(24, 10));
  press(ImGuiKey_LeftArrow);
  EXPECT_FALSE(editor().animating());
  EXPECT_EQ(step(), editor().stepper().run().steps() - 1);
}

} // namespace
} // namespace pixelstep::ui
