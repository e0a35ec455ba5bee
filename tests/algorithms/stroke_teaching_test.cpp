#include "core/study/problem.hpp"
#include "tests/algorithms/teaching.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

Document lineBy(const std::string& algorithm, const std::string& more = "", const std::string& end = "[10, 8]") {
  return documentOf(R"({"algorithm": ")" + algorithm + R"(", "points": [[0, 0], )" + end + "]" + more + "}");
}
Document circle(const std::string& conventions = "", const std::string& more = "") {
  return documentOf(R"({"algorithm": "midpoint-circle", "radius": 10)" + more + "}",
                    R"("conventions": {)" + conventions + "}");
}
Document ellipse() { return documentOf(R"({"algorithm": "midpoint-ellipse", "radii": [8, 6]})"); }

Texts firstPs(const Document& document, const Mistake& mistake, std::size_t count) {
  Texts all = lessonOf(document, &mistake).traced.column("p");
  all.resize(count);
  return all;
}

TEST(LineTeaching, AsksForEachPixelAndEachPThatIsUsed) {
  for (const char* algorithm : {"bresenham", "midpoint-line"}) {
    Lesson lesson = lessonOf(lineBy(algorithm));
    EXPECT_EQ(lesson.answers["p"], lesson.traced.column("p"));
    EXPECT_EQ(lesson.answers["pixel"], lesson.traced.column("x,y"));
  }
}

TEST(LineTeaching, SaysWhyAPixelWonLostOrWasNeverMet) {
  const Document line = lineBy("bresenham");
  EXPECT_EQ(verdictsOn(line, {2, 1}), Texts{"(2, 1) lost to (2, 2): p₁ = 2 ≥ 0"});
  EXPECT_EQ(verdictsOn(line, {3, 2}), Texts{"drawn: (3, 2) won against (3, 3): p₂ = -2 < 0"});
  EXPECT_EQ(verdictsOn(line, {3, 6}),
            Texts{"not a candidate: at x = 3, the line from (0, 0) to (10, 8) has y = 2.4, which is 3.6 away"});
  EXPECT_EQ(verdictsOn(line, {11, 8}), Texts{"not reached: the line from (0, 0) to (10, 8) never comes to x = 11"});
  EXPECT_EQ(verdictsOn(lineBy("bresenham", "", "[4, 2]"), {1, 0}),
            Texts{"(1, 0) lost to (1, 1): p₀ = 0 is a tie, and ties go diagonally"});
  EXPECT_EQ(verdictsOn(lineBy("bresenham", R"(, "dash": "2 2")"), {3, 2}),
            Texts{"in a gap of the dash pattern, 3 pixels from (0, 0)"});
  EXPECT_EQ(verdictsOn(lineBy("dda"), {3, 3}), Texts{"(3, 3) lost to (3, 2): y = 2.4 rounds to 2"});
  EXPECT_TRUE(verdictsOn(lineBy("wu-line"), {3, 3}).at(0).starts_with("drawn: gets 2/5 of the colour"));
}

TEST(LineTeaching, MakesEachMistake) {
  const Document line = lineBy("bresenham"); // p = 6, 2, −2, 14
  EXPECT_EQ(firstPs(line, mistakes::startDoublesBoth, 2), (Texts{"-4", "12"}));
  EXPECT_EQ(firstPs(line, mistakes::startSwapsDeltas, 2), (Texts{"12", "8"}));
  EXPECT_EQ(firstPs(line, mistakes::updateFromWrongBranch, 2), (Texts{"6", "22"}));
  EXPECT_EQ(firstPs(line, mistakes::updateNotDoubled, 2), (Texts{"6", "4"}));
  EXPECT_EQ(lessonOf(line, &mistakes::signReadBackwards).traced.pixels.at(1), (Pixel{1, 0}));
  EXPECT_EQ(lessonOf(lineBy("bresenham", "", "[4, 2]"), &mistakes::otherTieRule).traced.pixels,
            (std::vector<Pixel>{{0, 0}, {1, 0}, {2, 1}, {3, 1}, {4, 2}}));

  const Document thirds = lineBy("dda", "", "[3, 2]");
  EXPECT_EQ(lessonOf(thirds).answers["exact"], (Texts{"2/3", "4/3", "2"}));
  EXPECT_EQ(lessonOf(thirds, &mistakes::slopeFromRounded).answers["exact"], (Texts{"2/3", "5/3", "8/3"}));
  EXPECT_EQ(lessonOf(thirds, &mistakes::slopeRounded).traced.column("exact_y"), (Texts{"0", "7/10", "7/5", "21/10"}));

  const Document shared = lineBy("wu-line", "", "[3, 1]");
  EXPECT_EQ(lessonOf(shared).answers["share"], (Texts{"2/3", "1/3"}));
  EXPECT_EQ(lessonOf(shared, &mistakes::weightsSwapped).answers["share"], (Texts{"1/3", "2/3"}));
}

TEST(TextTeaching, NamesTheBitOverAPixel) {
  const Document text = documentOf(R"({"algorithm": "text", "text": "HL"})");
  EXPECT_EQ(verdictsOn(text, {0, 6}), Texts{"drawn: under a 1: bit 0 of row 0 of ‘H’, 10001"});
  EXPECT_EQ(verdictsOn(text, {8, 1}), Texts{"under a 0: bit 2 of row 5 of ‘L’, 10000"});
  EXPECT_TRUE(verdictsOn(text, {5, 1}).at(0).starts_with("in no character's cell"));
  Lesson lesson = lessonOf(text);
  EXPECT_EQ(lesson.answers["pixel"].size(), lesson.traced.pixels.size());
}

TEST(CurveTeaching, AsksForEachPThatIsUsed) {
  for (const Document& curve : {circle(), circle(R"("circle_form": "3-2r", "circle_start": "right")"), ellipse()}) {
    Lesson lesson = lessonOf(curve);
    EXPECT_EQ(lesson.answers["p"], lesson.traced.column("p"));
    EXPECT_EQ(lesson.answers["pixel"], lesson.traced.column("x,y"));
  }
}

TEST(CurveTeaching, TracesAMirrorImageToItsDecision) {
  EXPECT_EQ(verdictsOn(circle(), {4, 10}), Texts{"(4, 10) lost to (4, 9): p₃ = 6 ≥ 0"});
  EXPECT_EQ(verdictsOn(circle(), {-10, 4}), Texts{"a mirror image of (4, 10), and (4, 10) lost to (4, 9): p₃ = 6 ≥ 0"});
  EXPECT_EQ(
      verdictsOn(circle(), {3, 4}),
      Texts{"inside the circle, and never a candidate: from the centre, x² + y² = 3² + 4² = 25, against r² = 100"});
  EXPECT_EQ(verdictsOn(circle("", R"(, "arc": [0, 90])"), {-4, 9}), Texts{"on the outline, but it is outside the arc"});
  EXPECT_EQ(verdictsOn(ellipse(), {8, 2}), Texts{"drawn: (8, 2) won against (7, 2): p₀ = -23 ≤ 0, in region 2"});
}

TEST(CurveTeaching, MakesEachMistake) {
  EXPECT_EQ(firstPs(circle(), mistakes::updatedBeforeMoving, 3), (Texts{"-9", "-8", "-5"}));
  EXPECT_EQ(firstPs(circle(), mistakes::startFromOtherForm, 2), (Texts{"-17", "-14"}));
  EXPECT_EQ(firstPs(circle(), mistakes::updateFromWrongBranch, 2), (Texts{"-9", "-26"}));
  EXPECT_EQ(lessonOf(circle(R"("circle_form": "3-2r")"), &mistakes::movedBeforeUpdate).traced.column("p"),
            lessonOf(circle(R"("circle_form": "3-2r", "circle_update": "after")")).traced.column("p"));

  // Region 1 has seven rows, and ends at (7, 3) with p = 361.
  EXPECT_EQ(firstPs(ellipse(), mistakes::updatedBeforeMoving, 2), (Texts{"-332", "-296"}));
  EXPECT_EQ(firstPs(ellipse(), mistakes::secondRegionNotRestarted, 8).back(), "400");
  EXPECT_EQ(lessonOf(ellipse(), &mistakes::regionChangedLate).traced.column("region").at(7), "1");
}

TEST(CurveTeaching, AMistakenWalkOfTheLargestEllipseEnds) {
  const Scene scene = prepare(
      documentOf(R"({"algorithm": "midpoint-ellipse", "radii": [100000, 3]})", R"("canvas": {"size": [8, 8]})"));
  for (const Mistake* mistake : scene.stages[0].part->listing(scene.conventions).mistakes) {
    Surface surface;
    Tracer tracer(surface, scene.buffer(), {.mistake = mistake, .draws = false});
    traceStage(scene, 0, tracer);
    EXPECT_LT(tracer.counts().rows, 100'010) << mistake->name;
  }
}

TEST(StrokeTeaching, EveryPixelHasAVerdictThatAgreesWithThePicture) {
  for (const std::string item :
       {R"("bresenham", "points": [[0, 0], [7, 3], [5, 9]], "width": 2, "dash": "3 1")",
        R"("dda", "points": [[8, 1], [0, 4], [3, 9]], "closed": true)",
        R"("wu-line", "points": [[0, 0], [7, 3], [5, 9]], "width": 2, "dash": "3 1")",
        R"("midpoint-circle", "radius": 4, "center": [5, 5], "width": 2, "arc": [30, 300])",
        R"("midpoint-ellipse", "radii": [5, 1], "center": [5, 5], "filled": true)", R"("text", "text": "a\nb")"}) {
    const Document document = documentOf(R"({"algorithm": )" + item + "}", R"("canvas": {"size": [11, 11]})");
    const std::set<Pixel> drawn = lessonOf(document).traced.pixelSet();
    for (Int i = 0; i < 121; ++i) {
      const Pixel pixel{i % 11, i / 11};
      const Texts verdicts = verdictsOn(document, pixel);
      ASSERT_FALSE(verdicts.empty()) << item << pixel;
      for (const std::string& verdict : verdicts) EXPECT_GT(verdict.size(), 12U) << item << pixel;
      EXPECT_EQ(std::ranges::any_of(verdicts, [](const std::string& v) { return v.starts_with("drawn"); }),
                drawn.contains(pixel));
    }
  }
}

TEST(StrokeTeaching, PosesHundredsOfSmallQuestions) {
  for (const char* algorithm :
       {"bresenham", "midpoint-line", "dda", "wu-line", "midpoint-circle", "midpoint-ellipse"}) {
    for (const Problem& problem : poseProblems({algorithm}, 1, 200)) {
      const std::size_t rows = traceDocument(problem.document).rows.size();
      EXPECT_TRUE(rows >= 4 && rows <= 14) << problem.document.notes;
      EXPECT_LE(std::max(problem.document.canvas.box.width, problem.document.canvas.box.height), 16);
    }
    for (const Trait& trait : traitsOf(algorithm))
      EXPECT_EQ(poseProblems({algorithm, {}, {std::string(trait.name)}}, 2, 5).size(), 5U);
  }
  for (const Problem& problem : poseProblems({"bresenham", {}, {"tie", "steep"}}, 3, 20)) {
    const Traced traced = traceDocument(problem.document);
    const Pixel change = traced.pixels.back() - traced.pixels.front();
    EXPECT_TRUE(std::ranges::contains(traced.column("p"), "0"));
    EXPECT_GT(std::abs(change.y), std::abs(change.x));
  }
}

} // namespace
} // namespace pixelstep
