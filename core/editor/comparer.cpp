#include "core/editor/comparer.hpp"

namespace pixelstep {

void Comparer::clear() {
  contrasting_.cancel();
  costing_.cancel();
  subject_.reset();
  contrast_.reset();
  costs_.reset();
  fault_.clear();
}

void Comparer::cancel() {
  if (contrasting_.running()) {
    contrast_.reset();
    fault_ = "The comparison was cancelled. Any edit starts it again.";
  }
  contrasting_.cancel();
  costing_.cancel();
}

void Comparer::start(const Subject& subject) {
  subject_ = subject;
  costing_.cancel();
  costs_.reset();
  fault_.clear();
  contrasting_.start([document = editor_.snapshot(), run = editor_.stepper().sharedRun()](const Progress& progress) {
    return contrastWithRival(document, run, progress);
  });
}

void Comparer::collect(std::chrono::milliseconds patience) {
  if (std::optional<Contrast> done = contrasting_.take(patience)) {
    contrast_ = std::move(done);
    const std::array runs{contrast_->lockstep.side(0).run, contrast_->lockstep.side(1).run};
    if (second_)
      second_->attach(runs[1], {});
    else
      second_.emplace(runs[1]);
    second_->seek(contrast_->lockstep.secondAt(editor_.stepper().step()));
    costing_.start([runs, item = soleItemOf(subject_->second)](const Progress& progress) {
      return Costs{costOf(*runs[0], item, progress), costOf(*runs[1], item, progress)};
    });
  }
  if (const std::optional<Costs> done = costing_.take(contrasting_.running() ? patience.zero() : patience))
    costs_ = done;
}

void Comparer::update() {
  if (!editor_.document().rival || !editor_.fault().empty()) return clear();
  Subject subject(editor_.runNumber(), *editor_.document().rival);
  subject.second.overlaid = false;
  // A frame of an animation is let finish, or none would ever be shown.
  const bool starts = subject_ != subject && !editor_.recording() && !(editor_.animating() && contrasting_.running());
  if (starts) start(subject);
  try {
    collect(std::chrono::milliseconds(starts ? 12 : 0));
  } catch (const std::exception& error) {
    contrast_.reset();
    fault_ = std::string("The other run cannot be made: ") + error.what() + ".";
  }
  isCurrent_ = subject_ == subject && !contrasting_.running();
  if (contrast() == nullptr) return;
  if (const Int step = contrast_->lockstep.secondAt(editor_.stepper().step()); step != second_->step())
    second_->seek(step);
}

} // namespace pixelstep
