#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/json_input.hpp"
#include "core/study/quiz.hpp"

#include <cctype>

namespace pixelstep {
namespace {

int mostPlaces(std::string_view typed) {
  constexpr std::size_t most = 12;
  std::size_t places = 0;
  for (std::size_t dot = typed.find('.'); dot != std::string_view::npos; dot = typed.find('.', dot + 1))
    places = std::max(places, std::min(typed.find_first_not_of("0123456789", dot + 1), typed.size()) - dot - 1);
  return static_cast<int>(std::min(places, most));
}

bool agrees(const Number& guess, int places, const Number& answer) {
  if (guess == answer) return true;
  // Two routes to one irrational, such as √3/2 and cos 30°, differ in their last bits.
  const bool irrational = !guess.isExact() || !answer.isExact();
  if (irrational && (guess - answer).abs() < Number::fraction(1, 1'000'000'000)) return true;
  Number slack = half();
  for (int i = 0; i < places; ++i) slack = slack / 10;
  return places >= 2 && (guess - answer).abs() <= slack;
}

} // namespace

Guess readGuess(const Question& question, std::string_view typed) {
  std::string text(trimmed(typed));
  if (text.empty()) throw InputError("type an answer first");
  switch (question.kind) {
  case Question::Kind::Pixel:
  case Question::Kind::Point: return {readPoint(Json(text)), mostPlaces(text)};
  case Question::Kind::Number: text = replaced(text, ",", "."); return {parseNumber(text), mostPlaces(text)};
  case Question::Kind::Bits: {
    std::erase(text, ' ');
    const std::size_t count = question.answer.text().size();
    if (text.size() != count || text.find_first_not_of("01") != std::string::npos)
      throw InputError(inQuotes(typed) + " is not " + std::to_string(count) + " bits, each 0 or 1");
    return {text};
  }
  case Question::Kind::Choice: break;
  }
  return {question.choices[indexOfName(text, {question.choices.begin(), question.choices.end()}, "choice")]};
}

bool agrees(const Guess& guess, const Value& answer) {
  if (const auto* number = guess.value.as<Number>())
    return answer.as<Number>() != nullptr && agrees(*number, guess.places, *answer.as<Number>());
  if (const auto* point = guess.value.as<Point>()) {
    const auto* right = answer.as<Point>();
    return right != nullptr && agrees(point->x, guess.places, right->x) && agrees(point->y, guess.places, right->y);
  }
  return guess.value.text() == answer.text();
}

} // namespace pixelstep
