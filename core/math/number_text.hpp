#pragma once

#include "core/math/point.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace pixelstep {

/// How numbers are written for reading.
struct Notation {
  bool decimals = false;    ///< 2.2857 in place of 16/7
  bool typographic = false; ///< a real minus sign
  bool operator==(const Notation&) const = default;
};

/// A value that had to be rounded keeps its trailing zeros, so "2.0000" is not exactly 2.
std::string toText(const Number& number, Notation notation = {});

/// "(7/2, 3)". It never has a fraction beside a decimal.
std::string toText(const Point& point, Notation notation = {});

/// Text that parseNumber turns back into the same number: what was typed, if that was kept.
std::string toSource(const Number& number);

/// A plain decimal such as "-1.25" or "3e2", or nothing. Up to 12 decimal places are exact.
std::optional<Number> parseDecimal(std::string_view text);

/// The number that a double's shortest decimal form means, so that 0.1 is 1/10.
Number fromDecimal(double value);

/// A decimal, a fraction or an expression such as "cos(30°)". Keeps the spelling. Throws InputError.
Number parseNumber(std::string_view text, double time = 0);

/// The same for an angle in degrees, where a closing ° is only its unit.
Number parseDegrees(std::string_view text, double time = 0);

/// Whether its spelling has the variable t.
bool usesTime(const Number& number);

} // namespace pixelstep
