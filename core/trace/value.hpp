#pragma once

#include "core/math/number_text.hpp"
#include "core/raster/color.hpp"
#include "core/raster/pixel.hpp"

#include <concepts>
#include <initializer_list>
#include <string>
#include <variant>
#include <vector>

namespace pixelstep {

class Value;

/// Words with values in them, kept apart so that each reader can choose how numbers look.
struct Phrase {
  std::string pattern;
  std::vector<Value> values;
};

/// A table cell, a variable or a sentence: nothing, a number, a point, plain text or a phrase.
class Value {
public:
  using Content = std::variant<std::monostate, Number, Point, std::string, Phrase>;

  Value();
  Value(const Number& number);
  template <std::integral T> Value(T whole) : Value(Number(whole)) {}
  Value(const Point& point);
  Value(Pixel pixel);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(Phrase phrase);
  // Out of line, because algorithms build thousands of these in code that almost never runs.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  bool empty() const { return content_.index() == 0; }
  const Content& content() const { return content_; }
  template <class T> const T* as() const { return std::get_if<T>(&content_); }
  std::string text(Notation notation = {}) const;

private:
  Content content_;
};

Value phraseOf(std::string_view pattern, std::initializer_list<Value> values);

/// Each placeholder takes the next value: {} as it is, {()} in brackets if it is negative or a fraction,
/// {+} as "+ 3" or "− 3", {.} as a decimal, and {_} as a subscript.
template <class... Values> Value phrase(std::string_view pattern, const Values&... values) {
  return phraseOf(pattern, {Value(values)...});
}

Value joinedPhrase(std::vector<Value> values, std::string_view separator);

/// "(255, 128, 0)".
Value colorValue(Color color);

/// "1 pixel", "3 pixels".
Value counted(const Number& count, std::string_view one, std::string_view many);

} // namespace pixelstep
