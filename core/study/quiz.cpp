#include "core/study/quiz.hpp"

#include "core/base/text.hpp"
#include "core/study/convention_changes.hpp"

#include <ranges>

namespace pixelstep {
namespace {

/// A mistake that began further back than this would have shown in an earlier answer, unless it is in the set-up.
constexpr Int longestLead = 4;
/// Every step from the onset is explained in full, which is too slow for the whole of a long stage.
constexpr Int longestFullReplay = 5000;

/// As a value of its own, and not as some digits of a longer one.
bool mentions(std::string_view clause, std::string_view value) {
  const auto isDigit = [&](std::size_t i) { return i < clause.size() && clause[i] >= '0' && clause[i] <= '9'; };
  for (std::size_t at = clause.find(value); at != std::string_view::npos; at = clause.find(value, at + 1))
    if (!isDigit(at - 1) && !isDigit(at + value.size())) return true;
  return false;
}

/// With its punctuation, or 0 if there is only one.
std::size_t startOfLastClause(std::string_view sentence) {
  std::size_t start = 0;
  for (const std::string_view mark : {". ", ": ", "; ", ", and ", ", so "})
    if (const std::size_t at = sentence.rfind(mark); at != std::string_view::npos) start = std::max(start, at);
  return start;
}

/// Runs one stage from its start, otherwise than it was run, to see what it then asks.
class Retake {
public:
  Retake(const Run& run, const QuizStep& asked, std::size_t index, const Progress& progress)
      : scene_(run.scene()), stage_(scene_.stages[run.stageOfStep(asked.step)]), progress_(progress),
        question_(asked.explanation.questions[index]), index_(index) {
    const Int before = run.extentOf(run.stageOfStep(asked.step)).stepsBefore;
    step_ = asked.step - before;
    if (!stage_.part->about().readsCanvas) return;
    drawUpTo(scene_, before, surface_);
    start_ = surface_.save(ledger_);
  }

  /// The question's step, counted within its stage.
  Int step() const { return step_; }
  const Stage& stage() const { return stage_; }

  /// How many questions like this one come before it, after `onset` steps.
  std::size_t ordinalAfter(Int onset) {
    std::size_t count = 0;
    listen(scene_.conventions, nullptr, onset, [&](Int step, std::size_t index, const Question& /*question*/) {
      if (step == step_ && index == index_) throw StopTracing();
      ++count;
    });
    return count;
  }

  std::optional<Question> questionAt(std::size_t ordinal, Int onset, const Conventions& conventions,
                                     const Mistake* mistake) {
    std::optional<Question> found;
    listen(conventions, mistake, onset, [&](Int /*step*/, std::size_t /*index*/, const Question& question) {
      if (ordinal-- > 0) return;
      found = question;
      throw StopTracing();
    });
    return found;
  }

private:
  void listen(const Conventions& conventions, const Mistake* mistake, Int onset, const auto& hear) {
    const bool draws = stage_.part->about().readsCanvas;
    if (draws) surface_.restore(start_);
    const auto onStep = [&](Int step, const Explanation& e) {
      for (std::size_t i = 0; i < e.questions.size(); ++i)
        if (e.questions[i].key == question_.key) hear(step, i, e.questions[i]);
    };
    Tracer tracer(surface_, scene_.buffer(),
                  {.stopAtStep = step_ + 2 * (step_ - onset) + 16, // a mistake may add steps
                   .onStep = onStep,
                   .explainsFrom = onset + 1,
                   .mistake = mistake,
                   .mistakeAfter = onset,
                   .onProgress = progress_,
                   .draws = draws});
    try {
      stage_.runnable->run(conventions, tracer);
    } catch (const StopTracing&) {
      return;
    }
  }

  const Scene& scene_;
  const Stage& stage_;
  const Progress& progress_;
  const Question& question_;
  std::size_t index_;
  Int step_ = 0;
  Ledger ledger_ = std::make_shared<std::atomic<std::size_t>>(0);
  Surface surface_;
  Snapshot start_;
};

} // namespace

std::optional<QuizStep> nextQuizStep(const Run& run, Int after, const Progress& progress) {
  if (after >= run.steps()) return std::nullopt;
  std::optional<QuizStep> found;
  const auto onStep = [&](Int step, const Explanation& e) {
    if (progress) progress(step);
    if (e.questions.empty()) return;
    found = {step, e};
    throw StopTracing();
  };
  Surface surface;
  run.replay(run.timeline().beforeStep(after + 1), surface, {.onStep = onStep, .explainsFrom = after + 1});
  return found;
}

std::string workingAfter(const Explanation& explanation, std::size_t index, Notation notation) {
  const std::string answer = explanation.questions[index].answer.text(notation);
  const auto later = explanation.questions | std::views::drop(index + 1);
  const auto givesAway = [&](std::string_view words) {
    return std::ranges::any_of(later,
                               [&](const Question& next) { return mentions(words, next.answer.text(notation)); });
  };

  std::vector<std::string> told;
  std::string sentence = explanation.sentence.text(notation);
  while (givesAway(sentence)) sentence.resize(startOfLastClause(sentence));
  // A choice may be put in other words.
  if (!sentence.empty() && !std::ranges::contains(later, Question::Kind::Choice, &Question::kind))
    told.push_back(sentence + (sentence.ends_with('.') ? "" : "."));
  // Any other formula may lead to a later answer without stating it.
  for (const auto part : std::views::split(explanation.working.text(notation), ';'))
    if (const std::string_view formula = trimmed(std::string_view(part));
        mentions(formula, answer) && !givesAway(formula))
      told.emplace_back(formula);
  return joined(told, "   ");
}

std::optional<Diagnosis> diagnose(const Run& run, const QuizStep& asked, std::size_t index, const Guess& guess,
                                  const Progress& progress) {
  const Question& question = asked.explanation.questions[index];
  const Conventions& conventions = run.scene().conventions;
  Retake retake(run, asked, index, progress);
  const Listing listing = retake.stage().part->listing(conventions);

  std::vector<Int> onsets;
  for (Int lead = 1; lead <= std::min(longestLead, retake.step()); ++lead) onsets.push_back(retake.step() - lead);
  if (onsets.back() > 0 && retake.step() <= longestFullReplay) onsets.push_back(0);

  // The student has been shown the right numbers so far, so a run that was asked from others explains nothing.
  const auto gives = [&](const std::optional<Question>& other, bool isThisStep) {
    return other && agrees(guess, other->answer) && (isThisStep || other->prompt.text() == question.prompt.text());
  };
  for (const Int onset : onsets) {
    const std::size_t ordinal = retake.ordinalAfter(onset);
    for (const Mistake* mistake : listing.mistakes)
      if (gives(retake.questionAt(ordinal, onset, conventions, mistake), onset == retake.step() - 1 && index == 0))
        return Diagnosis{mistake};
    if (onset > 0) continue;
    for (const ConventionChange& change : changesOf(conventions, listing.conventions))
      if (gives(retake.questionAt(ordinal, 0, change.conventions, nullptr), false))
        return Diagnosis{nullptr, change.setting};
  }
  return std::nullopt;
}

} // namespace pixelstep
