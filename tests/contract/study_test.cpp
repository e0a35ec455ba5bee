// Every algorithm can explain a pixel, ask, and pose a problem; and every mistake is recognised.

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/mistakes.hpp"
#include "core/engine/registry.hpp"
#include "core/io/files.hpp"
#include "core/io/preset.hpp"
#include "core/study/problem.hpp"
#include "core/study/quiz.hpp"
#include "core/study/story.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/fuzzed.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <map>
#include <regex>

namespace pixelstep {
namespace {

using Quiz = std::vector<QuizStep>;

Quiz quizOf(const Scene& scene, const Mistake* mistake = nullptr) {
  Quiz quiz;
  const auto onStep = [&](Int step, const Explanation& e) {
    if (!e.questions.empty()) quiz.push_back({step, e});
  };
  Surface surface;
  surface.reset(scene.buffer(), scene.background);
  Tracer tracer(surface, scene.buffer(), {.onStep = onStep, .explainsFrom = 1, .mistake = mistake});
  for (std::size_t i = 0; i < scene.stages.size(); ++i) traceStage(scene, i, tracer);
  return quiz;
}

/// What Predict says of the first wrong answer of a student who makes this mistake throughout.
const Mistake* diagnosisOf(const Scene& scene, const Mistake* mistake) {
  std::vector<Question> slipped;
  for (const QuizStep& step : quizOf(scene, mistake))
    std::ranges::copy(step.explanation.questions, std::back_inserter(slipped));
  std::size_t count = 0;
  for (const QuizStep& step : quizOf(scene)) {
    for (std::size_t i = 0; i < step.explanation.questions.size(); ++i, ++count) {
      const Question& question = step.explanation.questions[i];
      if (count == slipped.size() || slipped[count].key != question.key) return nullptr;
      const Guess guess{slipped[count].answer};
      if (agrees(guess, question.answer)) continue;
      Surface scratch;
      return diagnose(Run(scene, scratch), step, i, guess).value_or(Diagnosis()).mistake;
    }
  }
  return nullptr;
}

class Studying : public testing::TestWithParam<std::string> {
protected:
  static std::vector<Problem> problems(std::size_t count) { return poseProblems({GetParam()}, 2027, count); }
};

TEST_P(Studying, AStoryHasEveryWriteAndEndsInThePixelsColour) {
  Random random(5);
  for (int round = 0; round < 12; ++round) {
    const Document document = fuzzedDocument(*makeItem(GetParam()), random);
    const Scene scene = prepare(document);
    if (scene.fault) continue;
    SCOPED_TRACE(presetText(document));
    std::map<Pixel, std::vector<Int>> writes;
    Surface surface;
    surface.reset(scene.buffer(), scene.background);
    const auto onWrite = [&](Pixel pixel, Int step) {
      if (!std::ranges::contains(writes[pixel], step)) writes[pixel].push_back(step);
    };
    Tracer tracer(surface, scene.buffer(), {.onWrite = onWrite});
    for (std::size_t i = 0; i < scene.stages.size(); ++i) traceStage(scene, i, tracer);

    const PixelBox box = scene.buffer();
    for (int i = 0; i < 12; ++i) {
      const Pixel anywhere = box.origin + Pixel{random.between(0, box.width - 1), random.between(0, box.height - 1)};
      const auto drawn = writes.lower_bound(anywhere);
      const Pixel pixel = i % 2 == 0 && drawn != writes.end() ? drawn->first : anywhere;
      std::vector<Int> told;
      const StoryEnd end = tellStory(scene, pixel, 0, [&](const StoryLine& line) {
        EXPECT_NE(line.why.text(), "");
        if (line.kind == StoryLine::Kind::Write) told.push_back(line.step);
      });
      EXPECT_EQ(told, writes.contains(pixel) ? writes.at(pixel) : std::vector<Int>()) << pixel;
      EXPECT_EQ(end.color, surface.canvas()[pixel]) << pixel;
    }
  }
}

TEST_P(Studying, HasSomethingToSayOfEveryPixel) {
  const Scene scene = prepare(problems(1).front().document);
  const PixelBox& box = scene.canvas;
  for (Int i = 0; i < box.width * box.height; i += 3) {
    const Pixel pixel = box.origin + Pixel{i % box.width, i / box.width};
    bool said = false;
    tellStory(scene, pixel, 0,
              [&](const StoryLine& line) { said = said || scene.stages[line.stage].item == scene.stages.back().item; });
    EXPECT_TRUE(said) << pixel;
  }
}

TEST_P(Studying, AsksQuestionsWhoseAnswersCanBeTyped) {
  for (const Problem& problem : problems(6)) {
    SCOPED_TRACE(presetText(problem.document));
    const Scene scene = prepare(problem.document);
    Surface scratch;
    const pixelstep::Run run(scene, scratch);
    const Quiz quiz = quizOf(scene);
    ASSERT_FALSE(quiz.empty());
    EXPECT_EQ(scene.stages[run.stageOfStep(quiz.back().step)].item, scene.stages.back().item);
    Int after = 0;
    for (const QuizStep& step : quiz) {
      EXPECT_EQ(nextQuizStep(run, std::exchange(after, step.step))->step, step.step);
      for (const Question& question : step.explanation.questions) {
        EXPECT_NE(question.prompt.text(), "");
        for (const Notation notation : {Notation(), Notation{.decimals = true, .typographic = true}})
          EXPECT_TRUE(agrees(readGuess(question, question.answer.text(notation)), question.answer))
              << question.prompt.text();
      }
    }
    EXPECT_FALSE(nextQuizStep(run, after));
  }
}

TEST_P(Studying, ASeedGivesTheSameProblemsAndEachConstraintCanBeMet) {
  const std::vector<Problem> many = problems(20);
  EXPECT_EQ(presetText(problems(2).back().document), presetText(many[1].document));
  for (const Problem& problem : many) EXPECT_EQ(prepare(parsePreset(presetText(problem.document))).fault, std::nullopt);
  for (const Trait& trait : traitsOf(GetParam()))
    EXPECT_EQ(poseProblems({GetParam(), {}, {std::string(trait.name)}}, 1, 3).size(), 3U) << trait.name;
  EXPECT_THROW(poseProblems({GetParam(), {}, {"no such thing"}}, 1, 1), InputError);
}

INSTANTIATE_TEST_SUITE_P(, Studying, testing::ValuesIn(algorithmNames()),
                         [](const auto& named) { return replaced(named.param, "-", "_"); });

TEST(Mistakes, EachInTheCatalogueIsRecognised) {
  std::set<std::string> unrecognised;
  const std::string catalogue = readText(sourceFolder() / "core/engine/mistakes.hpp");
  const std::regex entry(R"re(Mistake \w+\{\s*"([^"]+)")re");
  for (std::sregex_iterator found(catalogue.begin(), catalogue.end(), entry), end; found != end; ++found)
    unrecognised.insert((*found)[1]);
  ASSERT_GT(unrecognised.size(), 20U);

  // Predict makes these two choices for the student, so they show only in a whole table, where check names them.
  unrecognised.erase("region-changed-late");
  unrecognised.erase("crossings-not-sorted");

  const auto tryOn = [&](const Document& document) {
    const Scene scene = prepare(document);
    for (const Stage& stage : scene.stages)
      for (const Mistake* mistake : stage.part->listing(scene.conventions).mistakes)
        if (unrecognised.contains(std::string(mistake->name)) && diagnosisOf(scene, mistake) == mistake)
          unrecognised.erase(std::string(mistake->name));
  };
  for (const CircleForm form : {CircleForm::OneMinusR, CircleForm::ThreeMinusTwoR})
    for (const ItemPtr& algorithm : algorithms())
      for (const Problem& problem : poseProblems({std::string(algorithm->about().name), {.circleForm = form}}, 1, 20))
        tryOn(problem.document);

  tryOn(documentOf(R"({"algorithm": "scanline-fill", "points": "0,0 6,0 6,4 0,4; 3,0 9,0 9,4 3,4"})"));
  tryOn(documentOf(R"({"algorithm": "pipeline", "cull": false, "nodes": [{"mesh": "cube"}]})"));
  EXPECT_EQ(unrecognised, std::set<std::string>());
}

} // namespace
} // namespace pixelstep
