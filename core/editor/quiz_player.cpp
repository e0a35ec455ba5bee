#include "core/editor/quiz_player.hpp"

namespace pixelstep {
namespace {

/// Long enough for a homework-sized run, so that its feedback comes in the frame that asked for it.
constexpr std::chrono::milliseconds briefly{30};

} // namespace

void QuizPlayer::start() {
  stop();
  if (std::exchange(runNumber_, editor_.runNumber()) != editor_.runNumber()) scored_.clear();
  search(editor_.stepper().step(), true);
}

void QuizPlayer::stop() {
  search_.cancel();
  diagnosis_.cancel();
  current_.reset();
  coming_.reset();
  feedback_.reset();
  editor_.horizon.reset();
}

void QuizPlayer::search(Int after, bool wraps) {
  editor_.horizon = after;
  search_.start([run = editor_.stepper().sharedRun(), after, wraps](const Progress& progress) {
    std::optional<QuizStep> found = nextQuizStep(*run, after, progress);
    return found || !wraps || after == 0 ? std::move(found) : nextQuizStep(*run, 0, progress);
  });
  collect(briefly);
}

void QuizPlayer::collect(std::chrono::milliseconds patience) {
  if (std::optional<std::optional<Diagnosis>> found = diagnosis_.take(patience))
    feedback_->diagnosis = std::move(*found);
  std::optional<std::optional<QuizStep>> found = search_.take(patience);
  if (!found) return;
  coming_ = std::move(*found);
  editor_.horizon = coming_ ? coming_->step - 1 : editor_.stepper().run().steps();
  if (!current_) present();
}

void QuizPlayer::present() {
  current_ = std::exchange(coming_, std::nullopt);
  index_ = 0;
  editor_.seek(never);
  if (!current_) return editor_.horizon.reset();
  editor_.select(editor_.scene().stages[editor_.stepper().run().stageOfStep(current_->step)].item);
}

void QuizPlayer::update() {
  if (runNumber_ != editor_.runNumber()) start();
  collect({});
  if (!current_) return;
  // A later item's input is this one's result.
  const std::size_t item = editor_.scene().stages[editor_.stepper().run().stageOfStep(current_->step)].item;
  if (editor_.selected() > item && !editor_.recording()) editor_.select(item);
}

void QuizPlayer::answer(std::optional<Guess> guess) {
  if (!current_ || feedback_) return;
  const bool right = guess && agrees(*guess, question()->answer);
  feedback_ = {std::move(guess), right};
  if (scored_.emplace(current_->step, index_).second) {
    ++score.asked;
    score.right += right ? 1 : 0;
  }
  if (feedback_->guess && !right)
    diagnosis_.start([run = editor_.stepper().sharedRun(), asked = *current_, index = index_,
                      given = *feedback_->guess](const Progress& progress) {
      return diagnose(*run, asked, index, given, progress);
    });
  if (!isLastOfStep()) return collect(briefly);
  search(current_->step, false);
  editor_.seek(current_->step);
}

void QuizPlayer::next() {
  if (!feedback_) return;
  diagnosis_.cancel();
  feedback_.reset();
  if (!isLastOfStep()) {
    ++index_;
    return editor_.seek(never);
  }
  current_.reset();
  if (!search_.running()) present();
}

} // namespace pixelstep
