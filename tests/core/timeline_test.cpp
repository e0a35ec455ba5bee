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

TEST(Timeline, ThinsItsWaypointsAndStillSeeksRight) {
  const Scene scene = scribble();
  constexpr std::size_t budget = 400'000;
  Surface scratch;
  Stepper stepper(
      std::make_shared<const pixelstep::Run>(scene, scratch, Progress(), Pacing{1, std::chrono::hours(1), budget, {}}));
  const Timeline& timeline = stepper.run().timeline();
  EXPECT_LE(timeline.bytes(), budget / 4);
  ASSERT_NE(timeline.waypointBefore(never, never), nullptr);
  Random random(6);
  for (int i = 0; i < 40; ++i) {
    stepper.seek(random.between(0, stepper.run().steps()));
    drawUpTo(scene, stepper.step(), scratch);
    ASSERT_TRUE(samePixels(stepper.surface().canvas(), scratch.canvas())) << stepper.step();
  }
}

TEST(Tile, GivesBackItsPixelsAtAnySizeAndTouchesNoOthers) {
  Random random(9);
  const Ledger ledger = std::make_shared<std::atomic<std::size_t>>(0);
  for (int i = 0; i < 300; ++i) {
    const auto side = [&] { return random.coin() ? Tile::side : random.between(1, Tile::side); };
    const PixelBox box{random.pixel(9), side(), side()};
    Canvas taken(box.grown(2), white);
    const Int runLength = Int{1} << random.between(0, 11);
    Color color = farDepth;
    for (Int k = 0; k < box.width * box.height; ++k) {
      if (random.between(1, runLength) == 1) color = random.coin() ? Color{~color.rgb} : Color{color.rgb + 1};
      taken[box.origin + Pixel{k % box.width, k / box.width}] = color;
    }
    Canvas given(box.grown(2), white);
    Tile(taken, box, ledger).paint(given, box);
    ASSERT_TRUE(samePixels(given, taken)) << i;
  }
  EXPECT_EQ(*ledger, 0U);
}

TEST(Tile, HoldsAFewRunsInAFewBytes) {
  const Ledger ledger = std::make_shared<std::atomic<std::size_t>>(0);
  Canvas canvas({{0, 0}, Tile::side, Tile::side}, black);
  EXPECT_TRUE(Tile(canvas, canvas.box(), ledger).isPlain());
  canvas.fill({{5, 5}, 20, 20}, white);
  const Tile tile(canvas, canvas.box(), ledger);
  EXPECT_FALSE(tile.isPlain());
  EXPECT_LT(*ledger, 500U);
}

TEST(Canvas, FillsExactlyARunOfAnyLength) {
  for (Int count = 1; count < 80; ++count) {
    Canvas canvas({{-3, 0}, 90, 1}, black);
    canvas.fill({{0, 0}, count, 1}, farDepth);
    for (Int x = -3; x < 87; ++x) ASSERT_EQ((canvas[{x, 0}]), x >= 0 && x < count ? farDepth : black) << count;
  }
}

TEST(Story, FindsTheLastWriteOfAnyPixel) {
  const Scene scene = scribble();
  Surface scratch;
  const Stepper stepper(std::make_shared<const pixelstep::Run>(scene, scratch, Progress(), Pacing{2000, {}}));
  std::map<Pixel, Int> last;
  stepper.run().replay(stepper.run().timeline().keyframes().front(), scratch,
                       {.onWrite = [&](Pixel pixel, Int step) { last[pixel] = step; }});
  Random random(7);
  for (int i = 0; i < 20; ++i) {
    const Pixel pixel = random.pixel(63);
    ASSERT_EQ(lastWriteOf(scene, pixel), last[pixel]);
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
