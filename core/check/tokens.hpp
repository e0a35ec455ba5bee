#pragma once

#include "core/math/number.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What a student typed, as words and numbers.

namespace pixelstep::grading {

/// Valid UTF-8, from a file in that or, if its byte order mark says so, in UTF-16. Throws InputError.
std::string decodedText(std::string_view bytes);
/// With U+FFFD for each byte that is not part of a character.
std::string validUtf8(std::string_view bytes);

/// In lower case, with signs such as − ₖ ½ and … as they would be typed.
std::string plainText(std::string_view text);

struct Token {
  enum class Kind : std::uint8_t { Number, Word, Open, Close };

  Kind kind = Kind::Number;
  std::string text;
  double value = 0;
  double slack = 0; ///< half a unit of its last decimal place; 0 for a whole number or a fraction

  bool isNumber() const { return kind == Kind::Number; }
  static Token of(const Number& number);
};

using Tokens = std::vector<Token>;

/// Of text that is plain already.
Tokens tokensOf(std::string_view plain, bool decimalComma = false);
Tokens onlyKind(Tokens tokens, Token::Kind kind);

/// How a typed number may stray from the true one.
enum class Leeway : std::uint8_t {
  AsTyped,   ///< it is that number, rounded to the places typed
  LastDigit, ///< its last decimal place may be one out
  Whole,     ///< it may be rounded, either way, to a whole number
};

bool agrees(const Token& typed, const Number& wanted, Leeway leeway = Leeway::AsTyped);

} // namespace pixelstep::grading
