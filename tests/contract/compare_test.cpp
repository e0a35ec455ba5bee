// Every algorithm can be compared, and what a comparison reports is so.

#include "core/editor/comparer.hpp"
#include "core/engine/registry.hpp"
#include "core/io/preset.hpp"
#include "core/study/rivals.hpp"
#include "tests/support/fuzzed.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace pixelstep {
namespace {

std::shared_ptr<const Run> runOf(const Document& document) {
  Surface scratch;
  return std::make_shared<const Run>(prepare(document), scratch);
}

Contrast contrastOf(const Document& document) { return contrastWithRival(document, runOf(document)); }

Int pixelsThatDiffer(const Canvas& a, const Canvas& b) {
  Int count = 0;
  for (Pixel pixel = a.box().origin; pixel.y <= a.box().last().y; ++pixel.y)
    for (pixel.x = a.box().origin.x; pixel.x <= a.box().last().x; ++pixel.x) count += a[pixel] != b[pixel] ? 1 : 0;
  return count;
}

void expectTrue(const Document& document) {
  SCOPED_TRACE(presetText(document));
  EXPECT_EQ(parsePreset(presetText(document)).rival, document.rival);
  const std::array names = namesOfSides(document, *document.rival);
  EXPECT_NE(names[0], names[1]);
  const Contrast contrast = contrastOf(document);
  EXPECT_EQ(contrast.pixels.count(),
            pixelsThatDiffer(traceDocument(document).picture, traceDocument(rivalDocument(document)).picture));
  EXPECT_EQ(contrast.firstRowStep.has_value(), contrast.rowsDiffering > 0);

  const Lockstep& lockstep = contrast.lockstep;
  const Int steps = lockstep.side(0).run->steps();
  for (Int step = 1; step <= steps; step += 1 + steps / 100)
    EXPECT_LE(lockstep.secondAt(step - 1), lockstep.secondAt(step));
  EXPECT_TRUE(steps == 0 || lockstep.secondAt(steps) == lockstep.side(1).run->steps());
  EXPECT_EQ(contrastOf(withSidesSwapped(document)).pixels.count(), contrast.pixels.count());
}

TEST(Compare, EveryAlgorithmHasRivalsAndNoneDiffersFromItself) {
  Random random(5);
  for (const ItemPtr& algorithm : algorithms()) {
    SCOPED_TRACE(algorithm->about().name);
    Document document = fuzzedDocument(*algorithm, random);
    while (prepare(document).fault) document = fuzzedDocument(*algorithm, random);
    const std::size_t item = document.scene.size() - 1;
    document.rival = Rival{item};
    const Contrast same = contrastOf(document);
    EXPECT_EQ(same.firstDifference(), std::nullopt);
    EXPECT_NE(same.sameResult, false);
    for (Int step = 0; step <= same.lockstep.side(0).run->steps(); step += 3)
      EXPECT_EQ(same.lockstep.secondAt(step), step);

    const Scene scene = prepare(document);
    document.rival = suggestedRival(document, scene, item);
    expectTrue(document);
    for (const Offer& offer : rivalsFor(document, scene, item)) {
      document.rival = offer.rival;
      if (!prepare(rivalDocument(document)).fault) expectTrue(document);
    }
  }
}

TEST(Compare, TheCostHasEveryTestThatAnyAlgorithmNotes) {
  Random random(6);
  for (const ItemPtr& algorithm : algorithms()) {
    for (int round = 0; round < 4; ++round) {
      const Document document = fuzzedDocument(*algorithm, random);
      if (prepare(document).fault) continue;
      const auto run = runOf(document);
      Int tests = 0;
      const auto onStep = [&](Int /*step*/, const Explanation& e) { tests += std::ranges::count(e.events, "test"); };
      Surface scratch;
      run->replay(run->timeline().keyframes().front(), scratch, {.onStep = onStep, .explainsFrom = 1, .terse = true});
      EXPECT_EQ(costOf(*run, std::nullopt).tests, tests) << algorithm->about().name;
    }
  }
}

std::vector<std::string_view> namesLike(const std::string& item) {
  std::vector<std::string_view> names;
  for (const About* about : algorithmsLike(*prepare(documentOf(item)).stages[0].input)) names.push_back(about->name);
  return names;
}

TEST(Compare, OffersOnlyAlgorithmsThatTakeTheSameInput) {
  using Names = std::vector<std::string_view>;
  EXPECT_EQ(namesLike(R"({"algorithm": "dda", "points": "0,0 5,2"})"),
            (Names{"bresenham", "midpoint-line", "wu-line"}));
  EXPECT_EQ(namesLike(R"({"algorithm": "flood-fill", "seed": [1, 1]})"), (Names{"span-fill", "boundary-fill"}));
  EXPECT_EQ(namesLike(R"({"algorithm": "cyrus-beck", "points": "0,0 9,4", "window": "1,1 5,5"})"),
            (Names{"cohen-sutherland", "liang-barsky"}));
  EXPECT_EQ(namesLike(R"({"algorithm": "cyrus-beck", "points": "0,0 9,4", "window": "1,1 5,1 3,5"})"), Names{});
}

TEST(Compare, FindsTheTiesThatDdaAndBresenhamBreakDifferently) {
  // y = 4 − x/4 is a half at x = 2 and x = 6.
  const Document document =
      documentOf(R"({"algorithm": "dda", "points": "0,4 8,2"})", R"("compare": {"algorithm": "bresenham"})");
  const Contrast contrast = contrastOf(document);
  EXPECT_EQ(contrast.pixels.count(), 4);
  for (const Pixel pixel : {Pixel{2, 4}, {2, 3}, {6, 3}, {6, 2}}) EXPECT_TRUE(contrast.pixels.contains(pixel));
  EXPECT_EQ(contrast.rowsDiffering, 2);
  Stepper a(contrast.lockstep.side(0).run);
  Stepper b(contrast.lockstep.side(1).run);
  a.seek(*contrast.firstPixelStep);
  b.seek(contrast.lockstep.secondAt(a.step()));
  EXPECT_EQ(a.explanation().pixel, (Pixel{2, 4}));
  EXPECT_EQ(b.explanation().pixel, (Pixel{2, 3}));
}

TEST(Compare, TwoFillsHaveAlwaysFilledEquallyMany) {
  const Document document = documentOf(R"({"algorithm": "flood-fill", "seed": [3, 2]})",
                                       R"("canvas": {"size": [9, 6]}, "compare": {"algorithm": "span-fill"})");
  const Contrast contrast = contrastOf(document);
  Stepper a(contrast.lockstep.side(0).run);
  Stepper b(contrast.lockstep.side(1).run);
  const Canvas blank(document.canvas.box, black);
  for (Int step = 0; step <= a.run().steps(); ++step) {
    a.seek(step);
    b.seek(contrast.lockstep.secondAt(step));
    ASSERT_EQ(pixelsThatDiffer(a.surface().canvas(), blank), pixelsThatDiffer(b.surface().canvas(), blank)) << step;
  }
  const Cost flood = costOf(a.run(), 0);
  const Cost span = costOf(b.run(), 0);
  EXPECT_EQ(flood.writes, 54);
  EXPECT_EQ(span.writes, 54);
  const std::vector<Number> stacks = traceDocument(document).numbers("stack");
  EXPECT_EQ(flood.deepestStack, std::ranges::max(stacks).floor());
  EXPECT_LT(span.deepestStack, flood.deepestStack);
}

TEST(Compare, AConventionMayChangeTheRowsAlone) {
  const Contrast contrast = contrastOf(documentOf(R"({"algorithm": "midpoint-circle", "radius": 10})",
                                                  R"("compare": {"conventions": {"circle_form": "5-4r"}})"));
  EXPECT_EQ(contrast.pixels.count(), 0);
  EXPECT_EQ(contrast.rowsDiffering, 7);
  EXPECT_EQ(contrast.cells[0].at(0), 0b10U) << "only p";
}

TEST(Compare, ClippersAgreeOnTheirResultUnlessClippingIsOff) {
  const std::string item = R"({"algorithm": "sutherland-hodgman", "points": "0,0 9,1 4,8", "window": "2,2 7,6"})";
  EXPECT_EQ(contrastOf(documentOf(item, R"("compare": {"algorithm": "weiler-atherton"})")).sameResult, true);
  EXPECT_EQ(contrastOf(documentOf(item, R"("compare": {"conventions": {"clipping": "off"}})")).sameResult, false);
}

TEST(Compare, TheBoxFilterCostsOneWriteToAPixel) {
  const Document document =
      documentOf(R"({"algorithm": "flood-fill", "seed": [0, 0]})", R"("canvas": {"size": [3, 2], "supersample": 2})");
  EXPECT_EQ(costOf(*runOf(document), std::nullopt).writes, 24 + 6);
}

TEST(Compare, MilestonesOfALongRunStayCloseAndKeepTheTotal) {
  Milestones writes;
  for (Int i = 1; i <= 3'000'001; ++i) writes.note(2 * i);
  EXPECT_EQ(writes.atOrBefore(never).count, 3'000'001);
  for (const Int step : {10, 1'234'567, 5'999'999}) {
    const Milestones::Entry entry = writes.atOrBefore(step);
    EXPECT_EQ(entry.step, 2 * entry.count);
    EXPECT_LT(step - entry.step, 16);
  }
}

TEST(Compare, FollowsEditsAndSaysWhenTheRivalCannotRun) {
  Editor editor;
  Comparer comparer(editor);
  const auto show = [&](const std::string& window) {
    const Document document =
        documentOf(R"({"algorithm": "cyrus-beck", "points": "0,0 9,4", "window": )" + window + "}",
                   R"("compare": {"algorithm": "liang-barsky"})");
    editor.edit([&](Document& edited) { edited = document; });
    editor.settle();
    for (comparer.update(); comparer.working(); comparer.update()) std::this_thread::yield();
  };
  show(R"("1,1 5,1 3,5")");
  EXPECT_EQ(comparer.contrast(), nullptr);
  EXPECT_TRUE(comparer.fault().contains("rectangle")) << comparer.fault();
  show(R"("1,1 5,5")");
  ASSERT_NE(comparer.contrast(), nullptr);
  EXPECT_EQ(comparer.contrast()->sameResult, true);
  EXPECT_EQ(comparer.fault(), "");
}

} // namespace
} // namespace pixelstep
