#include "core/algorithms/fill/asking.hpp"

namespace pixelstep {
namespace {

/// Marks a fraction that nobody would work out by hand, so that it may be answered in decimals.
Number typeable(const Number& number) {
  const std::optional<Fraction> fraction = number.asFraction();
  return fraction && fraction->denominator <= 1000 ? number : number.markedInexact();
}

Value asked(const Value& prompt, bool exact) { return phrase("{}{}?", prompt, exact ? "" : ", to two decimals"); }

} // namespace

void askNumber(Explanation& e, std::string key, const Value& prompt, const Number& answer) {
  const Number value = typeable(answer);
  e.ask({Question::Kind::Number, std::move(key), asked(prompt, value.isExact()), value});
}

void askPoint(Explanation& e, std::string key, const Value& prompt, const Point& answer) {
  const Point value{typeable(answer.x), typeable(answer.y)};
  e.ask({Question::Kind::Point, std::move(key), asked(prompt, value.x.isExact() && value.y.isExact()), value});
}

void askPixel(Explanation& e, std::string key, const Value& prompt, Pixel answer) {
  e.ask({Question::Kind::Pixel, std::move(key), asked(prompt, true), answer});
}

void askChoice(Explanation& e, std::string key, const Value& prompt, std::vector<std::string> choices,
               std::size_t answer) {
  Value chosen = choices.at(answer);
  e.ask({Question::Kind::Choice, std::move(key), asked(prompt, true), std::move(chosen), std::move(choices)});
}

} // namespace pixelstep
