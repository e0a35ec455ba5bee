#include "core/engine/stepper.hpp"
#include "core/io/document_file.hpp"
#include "core/study/breakpoints.hpp"
#include "core/study/hits.hpp"
#include "core/study/series.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace pixelstep {
namespace {

using Steps = std::vector<Int>;

// p runs 6, 2, −2, 14, 10 twice over. Row k is decided in step 2k + 2, and its pixel is plotted in the next.
constexpr const char* gentle = R"({"algorithm": "bresenham", "points": [[20, 10], [30, 18]]})";
constexpr const char* tied = R"({"algorithm": "bresenham", "points": [[0, 0], [8, 4]]})";

std::shared_ptr<const Run> runOf(const Document& document) {
  Surface scratch;
  return std::make_shared<const Run>(prepare(document), scratch, Progress(), Pacing{.stepsBetweenLooks = 7, .gap = {}});
}

struct Found {
  Steps steps;
  Hits::Report report;
};

Found find(const Run& run, const Breakpoint& breakpoint) {
  Hits hits(1);
  searchHits(run, {breakpoint}, hits);
  Found found{{}, hits.reportOn(0, 0)};
  for (auto step = hits.firstAfter(0); step; step = hits.firstAfter(*step)) found.steps.push_back(*step);
  return found;
}

Found find(const std::string& items, const std::string& text, const std::string& more = "") {
  return find(*runOf(documentOf(items, more)), parseBreakpoint(text, {.item = 0}));
}

TEST(StepSet, AgreesWithASet) {
  std::mt19937 random(1);
  StepSet steps;
  std::set<Int> expected;
  for (Int step = 1; step < 3000; step += static_cast<Int>(random() % (random() % 9 == 0 ? 300 : 3))) {
    steps.add(step);
    expected.insert(step);
  }
  for (Int step = 0; step < 3100; ++step) {
    const auto after = expected.upper_bound(step);
    const auto from = expected.lower_bound(step);
    ASSERT_EQ(steps.countTo(step), std::distance(expected.begin(), after));
    ASSERT_EQ(steps.firstAfter(step).value_or(-1), after == expected.end() ? -1 : *after);
    ASSERT_EQ(steps.lastBefore(step).value_or(-1), from == expected.begin() ? -1 : *std::prev(from));
  }
}

TEST(Breakpoints, AreReadAsPeopleTypeThem) {
  const Breakpoint home{.item = 2, .stage = 1};
  EXPECT_EQ(parseBreakpoint(" Line 5 IF p < 0", home),
            (Breakpoint{.item = 2, .stage = 1, .line = 5, .condition = "p < 0"}));
  for (const char* text : {"(3, −4)", "3,-4", "pixel [3 -4]"})
    EXPECT_EQ(parseBreakpoint(text, home), (Breakpoint{.pixel = Pixel{3, -4}})) << text;
  EXPECT_EQ(parseBreakpoint("if p == 0", home), Breakpoint{.condition = "p == 0"});
  for (const char* text : {"line 5", "(3, -4) if z > 1/2", "(p == 0)", "line five", "(1e12, 0)", "if"})
    EXPECT_EQ(breakpointText(parseBreakpoint(text, home)), text);
}

TEST(Breakpoints, AConditionStopsOnceInARowForTheSameValues) {
  EXPECT_EQ(find(gentle, "p == -2").steps, (Steps{4, 14}));
  EXPECT_EQ(find(gentle, "pk == −2").steps, (Steps{6, 16}));
  EXPECT_EQ(find(gentle, "Y > 12 && x < 26").steps, (Steps{8, 10}));
  EXPECT_EQ(find(gentle, "choice = 'straight' and Δx == 10 and DY == 8").steps, (Steps{6, 16}));
  EXPECT_EQ(find(tied, "pk == 0").steps, (Steps{2, 6, 10, 14}));
}

TEST(Breakpoints, ALineOrAPixelMayHaveACondition) {
  EXPECT_EQ(find(gentle, "line 5").steps, (Steps{6, 16}));
  EXPECT_EQ(find(gentle, "line 5 if k > 2").steps, (Steps{16}));
  EXPECT_EQ(find(gentle, "(23, 12)").steps, (Steps{7}));
  EXPECT_EQ(find(gentle, "(23, 12) if k == 2").steps, (Steps{7}));
  EXPECT_EQ(find(gentle, "(23, 12) if k == 3").steps, Steps{});
}

TEST(Breakpoints, ALineBelongsToItsItemAndTheOthersToAll) {
  const auto run = runOf(documentOf(std::string(gentle) + "," + tied + "," + gentle));
  EXPECT_EQ(find(*run, {.item = 2, .line = 5}).steps, (Steps{44, 54}));
  EXPECT_EQ(find(*run, {.pixel = Pixel{23, 12}}).steps, (Steps{7, 45}));
  EXPECT_EQ(find(*run, {.condition = "k == 9"}).steps, (Steps{20, 58})); // not while the next item has no row yet
  EXPECT_EQ(find(*run, {.item = 1, .condition = "k == 0"}).steps, (Steps{23}));
  EXPECT_EQ(find(*run, {.item = 0, .line = 5, .enabled = false}).steps, Steps{});
}

TEST(Breakpoints, APixelStandsForAllItsSamples) {
  const Document document = documentOf(R"({"algorithm": "scanline-fill", "points": [[0, 0], [6, 0], [6, 6], [0, 6]]})",
                                       R"("canvas": {"size": [8, 8], "supersample": 3})");
  EXPECT_EQ(find(*runOf(document), {.pixel = Pixel{2, 2}}).steps.size(), 3U * 3 + 1); // and the filter
}

TEST(Breakpoints, SayWhyTheyHaveNoHits) {
  const Found misspelt = find(gentle, "x > 0 || choise == 'straight'");
  EXPECT_TRUE(misspelt.report.fault.contains(R"(Did you mean "choice"?)")) << misspelt.report.fault;
  EXPECT_TRUE(misspelt.report.fault.contains("dx, dy"));
  EXPECT_EQ(misspelt.steps, Steps{});
  EXPECT_EQ(find(gentle, "line 4").report.remark, "No step stops on this line, only on 1, 5, 7, 8.");
  EXPECT_EQ(find(gentle, "(0, 0)").report.remark, "That pixel is off the canvas.");
  EXPECT_EQ(find(gentle, "(21, 17)").report.remark, "No step draws or rejects this pixel.");
}

TEST(Breakpoints, ReadPointsAndOutcodes) {
  const std::string window = R"(, "window": [[0, 0], [10, 10]]})";
  EXPECT_FALSE(
      find(R"({"algorithm": "cohen-sutherland", "points": [[-5, 3], [5, 15]])" + window, "c₁ == 0001").steps.empty());
  const std::string clipped = R"({"algorithm": "sutherland-hodgman", "points": [[-3, 1], [4, 2], [4, 6]])" + window;
  EXPECT_FALSE(find(clipped, "I.x == 0 && I.y == 10/7").steps.empty());
  EXPECT_TRUE(find(clipped, "I == 0").report.fault.contains("I.x"));
}

TEST(Breakpoints, ASearchStaysWithinItsMemoryAndCanBeCancelled) {
  Surface scratch;
  const pixelstep::Run run(
      prepare(documentOf(R"({"algorithm": "scanline-fill", "points": [[0, 0], [300, 0], [300, 300], [0, 300]]})")),
      scratch);
  Hits hits(1, 2000);
  searchHits(run, {{.condition = "x >= 0"}}, hits);
  EXPECT_TRUE(hits.isFull());
  EXPECT_LT(hits.searched(), run.steps() / 4);

  Hits cancelled(1);
  const auto cancelHalfWay = [](Int percent) {
    if (percent >= 50) throw std::runtime_error("cancelled");
  };
  EXPECT_THROW(searchHits(run, {{.condition = "x == 7"}}, cancelled, cancelHalfWay), std::runtime_error);
  EXPECT_NEAR(static_cast<double>(cancelled.reportOn(0, 0).count), 150, 20);
}

/// The search's terse explanations must tell what the window shows at each step.
TEST(Breakpoints, AgreeWithSteppingInEveryExample) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / "presets")) {
    if (entry.path().extension() != ".json") continue;
    SCOPED_TRACE(entry.path().filename().string());
    Surface scratch;
    const auto run = std::make_shared<const pixelstep::Run>(prepare(openDocument(entry.path())), scratch);
    if (run->steps() == 0 || run->steps() > 20'000) continue;
    const Stepper stepper(run);
    std::vector<Breakpoint> breakpoints;
    Steps steps;
    for (Int step = 1; step <= run->steps(); step += 1 + run->steps() / 7) {
      const Explanation shown = stepper.explain(step);
      Breakpoint breakpoint = breakpointOnLine(run->scene(), run->stageOfStep(step), shown.line);
      breakpoint.condition = "1 == 1";
      for (const Variable& variable : shown.variables)
        if (const Number* value = numberIn(variable.value); value != nullptr && breakpoint.condition.size() < 200)
          breakpoint.condition += " && " + typedName(variable.name) + " == " + value->ratioText();
      breakpoints.push_back(breakpoint);
      steps.push_back(step);
    }
    Hits hits(steps.size());
    searchHits(*run, breakpoints, hits);
    for (std::size_t i = 0; i < steps.size(); ++i)
      EXPECT_GT(hits.reportOn(i, steps[i]).ordinal, 0)
          << "step " << steps[i] << ": " << breakpointText(breakpoints[i]) << hits.reportOn(i, 0).fault;
  }
}

TEST(Series, HasEachNumericColumnAtItsRowsSteps) {
  const std::vector<Series> all = seriesOf(*runOf(documentOf(std::string(tied) + "," + gentle)), 1);
  ASSERT_EQ(all.size(), 4U);
  const Series& p = all[liveliest(all)];
  EXPECT_EQ(p.column.key, "p");
  ASSERT_EQ(p.buckets.size(), 10U);
  for (std::size_t k = 0; k < 10; ++k) {
    EXPECT_EQ(p.buckets[k].firstStep, 17 + 2 + 2 * static_cast<Int>(k));
    EXPECT_EQ(p.buckets[k].first, (std::array{6, 2, -2, 14, 10}.at(k % 5)));
  }
  EXPECT_EQ(all[3].high, 18);
}

TEST(Series, LeavesOutARowThatIsNotFinished) {
  const auto run = runOf(documentOf(gentle));
  EXPECT_TRUE(seriesOf(*run, 0, 2).empty());
  for (Int upTo = 3; upTo <= run->steps(); ++upTo)
    EXPECT_EQ(std::ssize(seriesOf(*run, 0, upTo).at(1).buckets), (upTo - 1) / 2);
  EXPECT_EQ(seriesOf(*run, 0, 8).at(1).high, 6);
}

TEST(Series, KeepsEveryExtremeWhenThinned) {
  const Document document =
      documentOf(R"({"algorithm": "bresenham", "points": [[0, 0], [8000, 13], [0, 90], [8000, 97]]})");
  Surface scratch;
  const auto run = std::make_shared<const pixelstep::Run>(prepare(document), scratch);
  const Series p = seriesOf(*run, 0).at(1);
  EXPECT_LE(std::ssize(p.buckets), Series::mostBuckets);
  const std::vector<TableEntry> rows = Stepper(run).rows(0, 0, 24'000);
  auto row = rows.begin();
  for (const Series::Bucket& bucket : p.buckets) {
    std::set<double> values;
    for (; row != rows.end() && row->firstStep <= bucket.lastStep; ++row)
      values.insert(row->row.cells[1].as<Number>()->toDouble());
    ASSERT_EQ(bucket.low, *values.begin());
    ASSERT_EQ(bucket.high, *values.rbegin());
  }
  EXPECT_EQ(row, rows.end());
}

} // namespace
} // namespace pixelstep
