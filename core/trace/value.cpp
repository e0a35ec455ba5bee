#include "core/trace/value.hpp"

#include "core/base/shared.hpp"

#include <stdexcept>

namespace pixelstep {
namespace {

std::string subscript(std::string_view digits) {
  constexpr std::string_view lowered = "₀₁₂₃₄₅₆₇₈₉";
  constexpr std::size_t bytes = lowered.size() / 10;
  std::string result;
  for (const char c : digits)
    result += c >= '0' && c <= '9' ? lowered.substr(bytes * static_cast<std::size_t>(c - '0'), bytes) : "₋";
  return result;
}

std::string filledIn(std::string_view placeholder, const Value& value, Notation notation) {
  if (placeholder == "_") return subscript(value.text());
  if (placeholder == ".") return value.text({.decimals = true, .typographic = notation.typographic});
  const auto* number = value.as<Number>();
  const bool negative = number != nullptr && number->sign() < 0;
  if (placeholder == "+") return negative ? "− " + toText(-*number, notation) : "+ " + value.text(notation);
  const std::string text = value.text(notation);
  return placeholder == "()" && (negative || text.contains('/')) ? "(" + text + ")" : text;
}

std::string phraseText(const Phrase& phrase, Notation notation) {
  std::string result;
  std::string_view rest = phrase.pattern;
  for (const Value& value : phrase.values) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) throw std::logic_error("too many values for: " + phrase.pattern);
    result.append(rest.substr(0, open)).append(filledIn(rest.substr(open + 1, close - open - 1), value, notation));
    rest.remove_prefix(close + 1);
  }
  if (rest.contains('{')) throw std::logic_error("too few values for: " + phrase.pattern);
  return result.append(rest);
}

} // namespace

Value::Value() = default;
Value::Value(const Number& number) : content_(number) {}
Value::Value(const Point& point) : content_(point) {}
Value::Value(Pixel pixel) : content_(pixel.toPoint()) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(std::string_view text) : content_(std::string(text)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(Phrase phrase) : content_(std::move(phrase)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::string Value::text(Notation notation) const {
  return std::visit(Overloaded{
                        [](std::monostate) { return std::string(); },
                        [&](const Number& number) { return toText(number, notation); },
                        [&](const Point& point) { return toText(point, notation); },
                        [](const std::string& text) { return text; },
                        [&](const Phrase& phrase) { return phraseText(phrase, notation); },
                    },
                    content_);
}

Value phraseOf(std::string_view pattern, std::initializer_list<Value> values) {
  return Phrase{std::string(pattern), values};
}

Value joinedPhrase(std::vector<Value> values, std::string_view separator) {
  std::string pattern;
  for (std::size_t i = 0; i < values.size(); ++i) pattern.append(i == 0 ? "" : separator).append("{}");
  return Phrase{std::move(pattern), std::move(values)};
}

Value colorValue(Color color) { return phrase("({}, {}, {})", color.channel(0), color.channel(1), color.channel(2)); }

Value counted(const Number& count, std::string_view one, std::string_view many) {
  return phrase("{} {}", count, count == 1 ? one : many);
}

} // namespace pixelstep
