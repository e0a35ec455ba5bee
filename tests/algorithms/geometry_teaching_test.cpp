#include "core/io/preset.hpp"
#include "core/study/problem.hpp"
#include "tests/algorithms/teaching.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

Document transformBy(const std::string& ops, const std::string& more = "") {
  return documentOf(R"({"algorithm": "transform", "points": [[4, 1]], "ops": [)" + ops + "]}", more);
}

std::string imageOf(const Document& document, const Mistake* mistake) {
  Lesson lesson = lessonOf(document, mistake);
  EXPECT_EQ(lesson.answers["vertex"].at(0), Value(lesson.traced.paths().at(0).at(0)).text());
  return lesson.answers["vertex"].at(0);
}

Document triangleAt(const std::string& vertices) {
  return documentOf(R"({"algorithm": "pipeline", "camera": {"eye": [0, 0, 4]}, "projection": {"perspective": 90},
      "near": 1, "far": 5, "nodes": [{"mesh": {"vertices": )" +
                        vertices + R"(, "faces": [[0, 1, 2]]}}]})",
                    R"("canvas": {"size": [8, 8]})");
}

TEST(TransformTeaching, MakesEachMistake) {
  const Document turn = transformBy(R"({"rotate": 90, "pivot": [2, 1]})");
  EXPECT_EQ(imageOf(turn, nullptr), "(2, 3)");
  EXPECT_EQ(imageOf(turn, &mistakes::rotationReversed), "(2, -1)");
  EXPECT_EQ(imageOf(turn, &mistakes::pivotForgotten), "(-1, 4)");
  EXPECT_EQ(imageOf(turn, &mistakes::pivotMovesSwapped), "(-4, 5)");
  EXPECT_EQ(imageOf(transformBy(R"({"shear": [2, 0]})"), &mistakes::shearAxesSwapped), "(4, 9)");
  EXPECT_EQ(imageOf(transformBy(R"({"translate": [1, 0]}, {"scale": [2, 2]})"), &mistakes::factorsInWrongOrder),
            "(9, 2)");
}

TEST(TransformTeaching, AsksForTheEntriesAsTheyStandOnThePage) {
  const std::string ops = R"({"translate": [1, 2]}, {"rotate": 90})";
  Lesson columns = lessonOf(transformBy(ops));
  EXPECT_EQ(columns.answers["factor"], (Texts{"1", "2", "-1", "1"}));
  EXPECT_EQ(columns.answers["entry"], (Texts{"0", "-1", "-2", "1", "0", "1"}));
  EXPECT_EQ(lessonOf(transformBy(ops, R"("conventions": {"vectors": "row"})")).answers["entry"],
            (Texts{"0", "1", "-1", "0", "-2", "1"}));
  EXPECT_EQ(verdictsOn(transformBy(ops), {0, 0}), Texts{"M takes (0, 0) to (-2, 1), and brings (-1, -2) here"});
}

TEST(ViewportTeaching, ExplainsAndSlips) {
  const Document mapping = documentOf(
      R"({"algorithm": "viewport", "points": [[2, 2], [3, 3]], "window": [[1, 1], [5, 3]], "viewport": [[10, 0], [18, 6]]})");
  EXPECT_EQ(lessonOf(mapping).answers["scale"], (Texts{"2", "3"}));
  EXPECT_EQ(imageOf(mapping, nullptr), "(12, 3)");
  EXPECT_EQ(imageOf(mapping, &mistakes::scaleInverted), "(21/2, 1/3)");
  EXPECT_EQ(imageOf(mapping, &mistakes::windowCornerForgotten), "(14, 6)");
  EXPECT_EQ(verdictsOn(mapping, {2, 2}), Texts{"inside the window, from (1, 1) to (5, 3), and M takes it to (12, 3)"});
  EXPECT_TRUE(verdictsOn(mapping, {12, 3}).at(0).ends_with("it shows (2, 2)"));
}

TEST(DeCasteljauTeaching, ExplainsAndSlips) {
  const Document curve = documentOf(R"({"algorithm": "de-casteljau", "points": [[0, 0], [4, 8], [8, 0]], "t": "1/4"})");
  EXPECT_EQ(lessonOf(curve).answers["point"], (Texts{"(1, 2)", "(5, 6)", "(2, 3)"}));
  EXPECT_EQ(lessonOf(curve, &mistakes::weightsSwapped).answers["point"], (Texts{"(3, 6)", "(7, 2)", "(6, 3)"}));
  EXPECT_TRUE(verdictsOn(curve, {4, 6}).at(0).contains("t = 0.5, where P(t) = (4, 4) is 2"));
}

TEST(ViewMatrixTeaching, MakesEachMistake) {
  const Document camera = documentOf(R"({"algorithm": "view-matrix", "eye": [3, 0, 4]})");
  const auto firstRow = [&](const Mistake* mistake) {
    const Matrix matrix = lessonOf(camera, mistake).traced.outcome.matrix.value_or(Matrix(4));
    return phrase("{} {} {}; {}", matrix[0, 0], matrix[0, 2], matrix[0, 3], matrix[2, 2]).text();
  };
  EXPECT_EQ(firstRow(nullptr), "4/5 -3/5 0; 4/5");
  EXPECT_EQ(firstRow(&mistakes::viewDirectionReversed), "-4/5 3/5 0; -4/5");
  EXPECT_EQ(firstRow(&mistakes::crossProductReversed), "-4/5 3/5 0; 4/5");
  EXPECT_EQ(firstRow(&mistakes::factorsInWrongOrder), "4/5 -3/5 -3; 4/5");
  EXPECT_EQ(lessonOf(camera).answers["entry"], (Texts{"0", "0", "-5"}));
}

TEST(PipelineTeaching, AsksAndSlipsInItsStages) {
  const Document front = triangleAt("[[-2, -2, 0], [6, -2, 0], [-2, 2, 0]]");
  EXPECT_EQ(lessonOf(front, nullptr, "projection").answers["inside"],
            (Texts{"inside the frustum", "outside", "inside the frustum"}));
  EXPECT_EQ(lessonOf(front, nullptr, "clipping").answers["t"], (Texts{"3/4", "1/4"}));
  EXPECT_EQ(lessonOf(front, nullptr, "viewport").answers["canvas"].at(0), "(2, 2)");
  EXPECT_EQ(lessonOf(front, &mistakes::divideForgotten, "viewport").answers["device"].at(0), "(-2, -2)");
  EXPECT_EQ(lessonOf(front, nullptr, "culling").answers["fate"], Texts{"kept"});
  EXPECT_EQ(lessonOf(front, &mistakes::crossProductReversed, "culling").answers["fate"], Texts{"culled"});
}

TEST(PipelineTeaching, NamesTheFaceThatWasCulledOrClippedOverAPixel) {
  EXPECT_EQ(verdictsOn(triangleAt("[[-2, -2, 0], [-2, 3, 0], [3, -2, 0]]"), {4, 4}).at(0),
            "face 0 lies over it, but looks away and is culled: N · D = 100 ≥ 0");
  EXPECT_EQ(verdictsOn(triangleAt("[[-2, -2, -2], [3, -2, -2], [-2, 3, -2]]"), {4, 4}).at(0),
            "face 0 lies over it at a distance of 6, and is clipped by the far plane at 5");
}

TEST(GeometryTeaching, PosesHundredsOfQuestionsWithExactAnswers) {
  for (const char* algorithm : {"transform", "viewport", "de-casteljau", "view-matrix", "pipeline", "text"}) {
    for (const Problem& problem : poseProblems({algorithm}, 1, 200)) {
      const Scene scene = prepare(problem.document).checked();
      const bool hasStages = scene.stages.size() > 1;
      const std::vector<Row> rows = lessonOf(problem.document, nullptr, hasStages ? "viewport" : "").traced.rows;
      for (const Row& row : rows)
        for (const Value& cell : row.cells)
          EXPECT_TRUE(cell.as<Number>() == nullptr || cell.as<Number>()->isExact()) << problem.document.notes;
    }
    for (const Trait& trait : traitsOf(algorithm))
      EXPECT_EQ(poseProblems({algorithm, {}, {std::string(trait.name)}}, 2, 5).size(), 5U);
  }
}

TEST(GeometryTeaching, APosedPipelineCanBeSaved) {
  const Document posed = poseProblems({"pipeline"}, 1, 1).at(0).document;
  EXPECT_EQ(traceDocument(parsePreset(presetText(posed))).pixels, traceDocument(posed).pixels);
}

} // namespace
} // namespace pixelstep
