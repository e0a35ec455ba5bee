#pragma once

#include "core/engine/run.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pixelstep {

/// A step that has something to ask.
struct QuizStep {
  Int step = 0;
  Explanation explanation;
};

/// The first such step after `after`.
std::optional<QuizStep> nextQuizStep(const Run& run, Int after, const Progress& progress = {});

/// The clauses of a step's sentence and working that give away none of its answers after number `index`.
std::string workingAfter(const Explanation& explanation, std::size_t index, Notation notation);

/// What a student gave, in the form of a question's answer.
struct Guess {
  Value value;
  int places = 0; ///< the most decimal places typed, which say how far a value may have been rounded
};

/// Throws InputError, with what would be accepted, for text that is no answer to this kind of question.
Guess readGuess(const Question& question, std::string_view typed);

/// Exactly; or, where the answer has more decimals than the guess and that has at least two, once rounded.
bool agrees(const Guess& guess, const Value& answer);

/// Why a guess came out as it did.
struct Diagnosis {
  const Mistake* mistake = nullptr;
  std::string setting{}; ///< where there is no mistake: the convention under which it is right, as "key=value"
};

/// For a wrong guess at question `index` of a step: runs the algorithm again with each mistake that it can make, and
/// under each other convention, until one gives the guess from the same numbers. Nothing if none does.
std::optional<Diagnosis> diagnose(const Run& run, const QuizStep& asked, std::size_t index, const Guess& guess,
                                  const Progress& progress = {});

} // namespace pixelstep
