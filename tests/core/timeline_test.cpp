#include "core/engine/stepper.hpp"
#include "core/trace/shared_list.hpp"
#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

Scene scribble() {
  Random random(5);
  const std::string line = R"({"algorithm": "bresenham", "points": )";
  return prepare(documentOf(line + pointsText(random.points(150, 60)) + R"(, "color": "red"}, )" + line +
                            pointsText(random.points(150, 60)) + "}"));
}

TEST(Timeline, KeepsToItsBudgetAndStillSeeksRight) {
  const Scene scene = scribble();
  constexpr std::size_t budget = 400'000;
  Surface scratch;
  Stepper stepper(std::make_shared<const pixelstep::Run>(scene, scratch, Progress(), Pacing{0, {}, budget}));
  EXPECT_LE(stepper.run().timeline().bytes(), budget);
  EXPECT_GT(stepper.run().timeline().keyframes().size(), 3U);
  Random random(6);
  for (int i = 0; i < 40; ++i) {
    stepper.seek(random.between(0, stepper.run().steps()));
    drawUpTo(scene, stepper.step(), scratch);
    ASSERT_TRUE(samePixels(stepper.surface().canvas(), scratch.canvas())) << stepper.step();
  }
}

TEST(Stepper, FindsTheLastWriteOfAnyPixel) {
  const Scene scene = scribble();
  Surface scratch;
  const Stepper stepper(std::make_shared<const pixelstep::Run>(scene, scratch, Progress(), Pacing{2000, {}}));
  std::map<Pixel, Int> last;
  stepper.run().replay(stepper.run().timeline().keyframes().front(), scratch,
                       {.onWrite = [&](Pixel pixel, Int step) { last[pixel] = step; }});
  Random random(7);
  for (int i = 0; i < 100; ++i) {
    const Pixel pixel = random.pixel(63);
    ASSERT_EQ(stepper.lastWriteOf(pixel), last.contains(pixel) ? std::optional(last[pixel]) : std::nullopt);
  }
}

TEST(Stepper, APlaceThatIsGoneBecomesTheNearest) {
  Surface scratch;
  const Stepper stepper(std::make_shared<const pixelstep::Run>(
      prepare(documentOf(R"({"algorithm": "bresenham", "points": [[0, 0], [4, 1]]})")), scratch));
  EXPECT_EQ(stepper.stepAt({0, 1, 0}), 4);
  EXPECT_EQ(stepper.stepAt({0, 1, 99}), 5);
  EXPECT_EQ(stepper.stepAt({0, 99, 0}), 9);
  EXPECT_EQ(stepper.stepAt({7, {}, 0}), 9);
}

TEST(SharedList, BehavesAsAVectorAndItsCopiesStayAsTheyWere) {
  Random random(8);
  SharedList<Int> list;
  std::vector<Int> plain;
  std::vector<std::pair<SharedList<Int>, std::vector<Int>>> copies;
  for (Int i = 0; i < 40'000; ++i) {
    if (plain.empty() || random.between(0, 9) < (i < 20'000 ? 7 : 3)) {
      list.push(i);
      plain.push_back(i);
    } else {
      ASSERT_EQ(list.pop(), plain.back());
      plain.pop_back();
    }
    const std::size_t index = random.index(plain.size() + 1);
    ASSERT_TRUE(index == plain.size() || list[index] == plain[index]);
    if (i % 3000 == 0) copies.emplace_back(list, plain);
  }
  for (const auto& [copy, wanted] : copies) EXPECT_EQ(copy.toVector(), wanted);
}

} // namespace
} // namespace pixelstep
