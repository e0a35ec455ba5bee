#pragma once

#include "core/editor/editor.hpp"
#include "core/editor/job.hpp"
#include "core/study/quiz.hpp"

#include <set>

namespace pixelstep {

/// Takes a student through a run's questions, holding the editor back from each step until it has been answered.
class QuizPlayer {
public:
  struct Feedback {
    std::optional<Guess> guess; ///< none where the question was skipped
    bool right = false;
    std::optional<Diagnosis> diagnosis{};
  };
  struct Score {
    Int right = 0;
    Int asked = 0;
  };

  explicit QuizPlayer(Editor& editor) : editor_(editor) {}

  /// From the editor's step, or from the start if nothing is asked after that.
  void start();
  void stop();
  /// Call once a frame: collects what was looked for, and starts again after an edit.
  void update();
  bool isWorking() const { return search_.running() || diagnosis_.running(); }

  /// Null while one is being looked for, and when the run has no more.
  const Question* question() const { return current_ ? &current_->explanation.questions[index_] : nullptr; }
  const QuizStep* step() const { return current_ ? &*current_ : nullptr; }
  bool isLastOfStep() const { return index_ + 1 == current_->explanation.questions.size(); }
  /// What may be told of the step once the current question has been answered.
  std::string working(Notation notation) const { return workingAfter(current_->explanation, index_, notation); }
  bool hasFinished() const { return !current_ && !search_.running(); }

  /// Nothing skips the question, for no credit.
  void answer(std::optional<Guess> guess);
  /// Set from an answer until `next`.
  const std::optional<Feedback>& feedback() const { return feedback_; }
  void next();

  Score score;

private:
  void search(Int after, bool wraps);
  void collect(std::chrono::milliseconds patience);
  void present();

  Editor& editor_;
  std::uint64_t runNumber_ = 0;
  std::optional<QuizStep> current_;
  std::size_t index_ = 0;
  std::optional<Feedback> feedback_;
  std::optional<QuizStep> coming_;
  std::set<std::pair<Int, std::size_t>> scored_; // so that a question whose answer has been seen earns nothing
  Job<std::optional<QuizStep>> search_;
  Job<std::optional<Diagnosis>> diagnosis_;
};

} // namespace pixelstep
