#include "core/editor/editor.hpp"
#include "core/engine/ops.hpp"
#include "core/io/document_file.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/random.hpp"
#include "tests/support/saving.hpp"
#include "tests/support/traced.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace pixelstep {
namespace {

constexpr const char* spinning =
    R"({"algorithm": "transform", "points": [["2*t", 0]], "ops": [{"rotate": "90*t°"}, {"scale": "1 + t"}]})";

TEST(Time, IsTheVariableTAndNotTheLetter) {
  for (const char* text : {"t", "2*T", "sin(t)", "sqrt(t)+1", "cos(t°)"})
    EXPECT_TRUE(usesTime(parseNumber(text))) << text;
  for (const char* text : {"sqrt(2)", "tan(1)", "atan(1)", "7/2"}) EXPECT_FALSE(usesTime(parseNumber(text))) << text;
}

TEST(Time, ReachesPointsAnglesAndFactorsExactly) {
  Document document = documentOf(spinning);
  EXPECT_TRUE(prepare(document).animated);
  document.time = 3;
  EXPECT_EQ(traceDocument(document).paths()[0][0], (Point{0, -24}));
  EXPECT_TRUE(presetText(document).contains(R"({"rotate": "90*t°"})"));
}

TEST(Time, AValuePastItsLimitNamesTheMoment) {
  EXPECT_EQ(faultOf(R"({"scene": [{"algorithm": "midpoint-circle", "radius": "3 - t"}], "view": {"time": 3}})"), "");
  EXPECT_TRUE(faultOf(R"({"scene": [{"algorithm": "midpoint-circle", "radius": "3 - t"}], "view": {"time": 4.5}})")
                  .contains("at t = 4.5"));
}

TEST(Time, AnimatesInALoopPausesAtAStepAndIsSavedButNoEdit) {
  Editor editor;
  editor.open(documentOf(spinning, R"("duration": 1)"));
  editor.settle();
  editor.toggleAnimating();
  for (int frame = 0; frame < 12; ++frame) {
    editor.update(0.1);
    editor.settle();
    ASSERT_EQ(editor.stepper().step(), editor.stepper().run().steps());
  }
  EXPECT_EQ(editor.time(), Number::fraction(1, 5));
  editor.seek(3);
  editor.update(0.1);
  EXPECT_EQ(editor.time(), Number::fraction(1, 5));
  EXPECT_FALSE(editor.modified());
  const TemporaryFolder folder;
  save(editor, folder.path() / "a.json");
  EXPECT_EQ(openDocument(editor.file()).time, Number::fraction(1, 5));
}

TEST(OpsInSpace, RotationAboutAnyAxisAndPivotAgreesWithGlm) {
  Random random(9);
  for (int i = 0; i < 200; ++i) {
    const Pixel lean = random.pixel(3);
    const Pixel pivot = random.pixel(5);
    const Op op{.kind = Op::Kind::Rotate,
                .degrees = random.between(-360, 360),
                .pivot = pivot.toPoint(),
                .pivotZ = 2,
                .axis = {lean.x, lean.y, 1}};
    const glm::dvec3 center(pivot.toVec(), 2);
    const glm::dmat4 turned = glm::rotate(glm::translate(glm::dmat4(1), center), glm::radians(op.degrees.toDouble()),
                                          glm::dvec3(lean.toVec(), 1));
    const glm::dmat4 wanted = glm::translate(turned, -center);
    const Matrix got = productOf(factorsOf(op, 3), 3);
    for (std::size_t cell = 0; cell < 16; ++cell)
      ASSERT_NEAR((got[cell / 4, cell % 4].toDouble()), wanted[static_cast<int>(cell % 4)][static_cast<int>(cell / 4)],
                  1e-12);
  }
  const Op quarter{.kind = Op::Kind::Rotate, .degrees = 90, .axis = {0, 5, 0}};
  EXPECT_EQ(factorsOf(quarter, 3)[0].matrix, Matrix(4, {0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1}));
}

} // namespace
} // namespace pixelstep
