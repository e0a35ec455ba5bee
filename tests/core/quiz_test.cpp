#include "core/base/error.hpp"
#include "core/editor/quiz_player.hpp"
#include "core/engine/mistakes.hpp"
#include "core/study/write_map.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

bool accepts(Question::Kind kind, const Value& answer, std::string_view typed) {
  return agrees(readGuess({kind, "", "", answer, {"accept", "reject"}}, typed), answer);
}

TEST(Guess, IsExactOrRoundedToAtLeastTwoPlaces) {
  using enum Question::Kind;
  const Value answer = pixelstep::Number::fraction(-16, 7);
  for (const char* right : {"-16/7", " −32/14 ", "-2.29", "-2,286", "-2 - 2/7"})
    EXPECT_TRUE(accepts(Number, answer, right)) << right;
  for (const char* wrong : {"16/7", "-2", "-2.3", "-2.28", "-2.2900"})
    EXPECT_FALSE(accepts(Number, answer, wrong)) << wrong;
  EXPECT_FALSE(accepts(Number, 6, "6.01"));
  EXPECT_TRUE(accepts(Number, cosDegrees(30), "sqrt(3)/2"));
  EXPECT_TRUE(accepts(Point, pixelstep::Point{half(), -3}, "(0.5, −3)"));
  EXPECT_FALSE(accepts(Point, pixelstep::Point{half(), -3}, "-3 1/2"));
  EXPECT_TRUE(accepts(Bits, "0101", "0 1 0 1"));
  EXPECT_TRUE(accepts(Choice, "reject", "Reject"));
}

TEST(Guess, ThatIsNoAnswerIsRefusedAndNotMarked) {
  using enum Question::Kind;
  EXPECT_THROW(accepts(Number, 1, ""), InputError);
  EXPECT_THROW(accepts(Number, 1, "one"), InputError);
  EXPECT_THROW(accepts(Bits, "0101", "101"), InputError);
  EXPECT_THROW(accepts(Pixel, pixelstep::Pixel{1, 2}, "1"), InputError);
}

class Playing : public testing::Test {
protected:
  void open(const std::string& items) {
    editor.open(documentOf(items));
    editor.settle();
    quiz.start();
    settle();
  }
  void settle() {
    do quiz.update();
    while (quiz.isWorking());
  }
  /// Answers rightly up to the first question with this answer.
  void reach(const std::string& answer) {
    for (; quiz.question() != nullptr && quiz.question()->answer.text() != answer; settle()) {
      quiz.answer(Guess{quiz.question()->answer});
      quiz.next();
    }
  }
  std::string causeOf(const std::string& typed) {
    quiz.answer(readGuess(*quiz.question(), typed));
    settle();
    const Diagnosis diagnosis = quiz.feedback()->diagnosis.value_or(Diagnosis());
    return diagnosis.mistake != nullptr ? std::string(diagnosis.mistake->name) : diagnosis.setting;
  }

  Editor editor;
  QuizPlayer quiz{editor};
};

constexpr const char* gentleSlope = R"({"algorithm": "bresenham", "points": [[20, 10], [30, 18]]})";

TEST_F(Playing, NamesAWrongStart) {
  open(gentleSlope);
  EXPECT_EQ(causeOf("-4"), "start-doubles-both");
}

TEST_F(Playing, NamesAMistakeMadeOnlyAtThisStep) {
  open(gentleSlope);
  reach("14"); // p₃ = −2 + 16
  EXPECT_EQ(causeOf("-6"), "update-from-wrong-branch");
}

TEST_F(Playing, DoesNotGuess) {
  open(gentleSlope);
  reach("14");
  EXPECT_EQ(causeOf("99"), "");
}

TEST_F(Playing, NamesTheOtherTieRule) {
  open(R"({"algorithm": "bresenham", "points": [[0, 0], [4, 1]]})");
  reach("(2, 1)");
  EXPECT_EQ(causeOf("2,0"), "other-tie-rule");
}

TEST_F(Playing, NamesAnotherBooksConvention) {
  open(R"({"algorithm": "midpoint-circle", "radius": 10})");
  reach("-9");
  EXPECT_EQ(causeOf("-35"), "circle_form=5-4r");
}

TEST_F(Playing, GivesNoCreditForSkippingNorForAnAnswerAlreadySeen) {
  open(gentleSlope);
  quiz.answer(std::nullopt);
  quiz.stop();
  editor.seek(0);
  quiz.start();
  settle();
  quiz.answer(Guess{6});
  EXPECT_TRUE(quiz.feedback()->right);
  EXPECT_EQ(quiz.score.right, 0);
  EXPECT_EQ(quiz.score.asked, 1);
  quiz.next();
  settle();
  reach("no such answer");
  EXPECT_TRUE(quiz.hasFinished());
  EXPECT_EQ(quiz.score.right, quiz.score.asked - 1);
  EXPECT_EQ(editor.stepper().step(), 21);
}

TEST_F(Playing, ShowsTheWorkingOfOneAnswerWithoutTheNext) {
  open(R"({"algorithm": "cohen-sutherland", "points": [[12, 10], [4, 6]], "window": [[5, 3], [12, 9]]})");
  EXPECT_EQ(quiz.working({}), "P₁ (12, 10) has the outcode 1000.");
}

TEST(WriteMap, CountsAndOrdersTheWritesUpToAStep) {
  const Scene scene = prepare(documentOf(R"({"algorithm": "bresenham", "points": [[0, 1], [2, 1]]},
                                            {"algorithm": "bresenham", "points": [[1, 0], [1, 2]]})"));
  const WriteMap overdraw = mapWrites(scene, never, WriteMap::Kind::Overdraw);
  EXPECT_EQ(std::tuple(overdraw.writes, overdraw.pixels, overdraw.most), std::tuple(6, 5, 2));
  EXPECT_EQ((overdraw.values[{1, 1}].rgb), 2U);
  EXPECT_EQ((mapWrites(scene, never, WriteMap::Kind::Order).values[{1, 1}].rgb), 5U);
  EXPECT_EQ((mapWrites(scene, 5, WriteMap::Kind::Order).values[{1, 1}].rgb), 2U);
  EXPECT_EQ(mapWrites(scene, 0, WriteMap::Kind::Order).writes, 0);
}

} // namespace
} // namespace pixelstep
