#include "core/engine/registry.hpp"
#include "tests/ui/driver.hpp"

namespace pixelstep::ui {
namespace {

class Asking : public Driver {
protected:
  void settle() {
    do frames(3);
    while (std::ranges::any_of(session().activeTools(), &Tool::isWorking));
    frames();
  }
  void answer(const std::string& text) {
    enter("answer", text);
    settle();
  }
  void next() {
    press(ImGuiKey_Enter);
    settle();
  }
};

constexpr const char* gentleSlope = R"({"algorithm": "bresenham", "points": [[20, 10], [30, 18]]})";

TEST_F(Asking, AClickTellsWhyAndEachLineGoesToItsStep) {
  show(gentleSlope);
  click(placeOf(Pixel{23, 13}));
  settle();
  EXPECT_EQ(textAfter("why: "), "(23, 13) is not drawn: 1 rejection.");
  EXPECT_TRUE(textAfter("why says ").starts_with("(23, 13) lost to (23, 12)")) << textAfter("why says ");
  click("why line 0");
  EXPECT_EQ(step(), 6);

  enter("why pixel", "23,12");
  settle();
  EXPECT_EQ(textAfter("why: "), "(23, 12) is drawn in #ffffff: 1 write.");
  drag(placeOf(Pixel{30, 18}), placeOf(Pixel{30, 11}));
  settle();
  EXPECT_TRUE(textAfter("why: ").starts_with("(23, 12) is not drawn"));
  click("Close##why");
  EXPECT_FALSE(sees("why pixel"));
}

TEST_F(Asking, OverlaysFollowTheStep) {
  show(std::string(gentleSlope) + "," + gentleSlope);
  press(ImGuiKey_End);
  press(ImGuiKey_O);
  settle();
  EXPECT_EQ(textAfter("overlay "), "22 writes to 11 pixels");
  editor().seek(3);
  press(ImGuiKey_N);
  settle();
  EXPECT_EQ(textAfter("overlay "), "2 writes to 2 pixels");
  click("Hide the overlay");
  EXPECT_EQ(textAfter("overlay "), "");
}

TEST_F(Asking, PredictHidesTheNextDecisionUntilItIsMade) {
  show(gentleSlope);
  click("mode Predict");
  settle();
  answer("-4");
  EXPECT_TRUE(textAfter("verdict: ").contains("p started at 2(Δy − Δx)")) << textAfter("verdict: ");
  next();

  press(ImGuiKey_End);
  EXPECT_EQ(step(), 1);
  EXPECT_TRUE(sees("hidden row"));
  EXPECT_FALSE(sees("row 0") || sees("row 1"));
  click(placeOf(Pixel{21, 11}));
  settle();
  EXPECT_TRUE(textAfter("verdict: ").contains("Right"));
  EXPECT_FALSE(sees("why pixel"));
  next();

  answer("two");
  EXPECT_NE(textAfter("answer problem: "), "");
  click("Show me");
  settle();
  EXPECT_TRUE(sees("score 1 of 3 right"));
  EXPECT_TRUE(sees("row 0"));
  EXPECT_FALSE(sees("row 1"));

  click("mode Step");
  press(ImGuiKey_End);
  EXPECT_EQ(step(), 21);
}

TEST_F(Asking, PredictTakesAnswersInTheLectureView) {
  show(gentleSlope);
  press(ImGuiKey_L);
  press(ImGuiKey_2);
  settle();
  answer("6");
  EXPECT_TRUE(session().lecturing);
  EXPECT_TRUE(textAfter("verdict: ").contains("Right"));
}

TEST_F(Asking, ATypedSeedGivesTheSameQuestion) {
  show(gentleSlope);
  press(ImGuiKey_2);
  enter("question seed", "42");
  settle();
  const std::string posed = savedText();
  click("New question##predict");
  settle();
  EXPECT_NE(savedText(), posed);
  enter("question seed", "42");
  settle();
  EXPECT_EQ(savedText(), posed);
  EXPECT_TRUE(sees("answer"));
}

TEST_F(Asking, EveryAlgorithmsQuestionCanBePlayedToItsEnd) {
  press(ImGuiKey_2);
  for (const ItemPtr& algorithm : algorithms()) {
    SCOPED_TRACE(algorithm->about().name);
    Document document;
    std::unique_ptr<Item> item = algorithm->clone();
    item->fillWithSample({document.canvas.box});
    document.scene.push_back(std::move(item));
    show(document);
    enter("question seed", std::to_string(session().openings));
    settle();
    int asked = 0;
    for (; sees("Show me") && asked < 400; ++asked) {
      EXPECT_LT(step(), editor().stepper().run().steps());
      click("Show me");
      settle();
      click("Next##predict");
      settle();
    }
    EXPECT_GT(asked, 0);
    EXPECT_TRUE(sees("Again##predict"));
  }
}

} // namespace
} // namespace pixelstep::ui
