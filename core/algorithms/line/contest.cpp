#include "core/algorithms/line/contest.hpp"

namespace pixelstep {

Value Contest::reason() const {
  if (p == 0) return phrase("p{_} = 0 is a tie, and ties go {}", k, diagonal ? "diagonally" : "straight");
  const char* relation = zeroGoesWithNegative ? (p < 0 ? "≤" : ">") : (p < 0 ? "<" : "≥");
  return phrase("p{_} = {} {} 0", k, p, relation);
}

Value Contest::win() const { return phrase("{} won against {}: {}", winner, loser, reason()); }
Value Contest::loss() const { return phrase("{} lost to {}: {}", loser, winner, reason()); }

void Contest::tell(Explanation& e) const {
  if (p == 0) e.events.emplace_back("tie");
  e.focusOn(winner);
  if (e.terse) return;
  e.figure.cell(loser, Tone::Candidate);
  e.because(loser, "{}", loss());
  Question question{Question::Kind::Pixel, "pixel", phrase("At {}, p{_} = {}. Which pixel comes next?", from, k, p),
                    winner};
  question.hint.cell(std::min(winner, loser), Tone::Candidate);
  question.hint.cell(std::max(winner, loser), Tone::Candidate);
  e.ask(std::move(question));
}

void askForP(Explanation& e, Int k, const Value& givens, const Number& p) {
  e.ask({Question::Kind::Number, "p", phrase("{}. What is p{_}?", givens, k), p});
}

std::vector<Trait> tieTraits() { return {{"tie", "Has a tie", "tie"}, {"no-tie", "Has no tie", "tie", 0, 0}}; }

} // namespace pixelstep
