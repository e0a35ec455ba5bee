#pragma once

#include "core/math/integer.hpp"

#include <compare>
#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace pixelstep {

struct Fraction {
  Int numerator = 0;
  Int denominator = 1;
};

/// A rational number of any size. Arithmetic never rounds, so geometric tests always agree with each other.
/// A number that stands in for an irrational, such as cos 30°, is marked inexact, and so is all that is
/// computed from it. The mark changes how it is shown and snapped, and nothing else.
class Number {
public:
  Number() = default;
  template <std::integral T> Number(T whole) : numerator_(static_cast<Int>(whole)) {}

  static Number fraction(Wide numerator, Wide denominator);
  /// The inexact number with this finite value.
  static Number inexact(double value);
  /// For a floating-point result: the simple fraction within `error` of it if there is one, else inexact.
  static Number recognised(double value, double error);

  bool isExact() const { return !inexact_; }
  bool isWhole() const { return denominator_ == 1; }
  int sign() const { return signOf(numerator_); }
  /// In lowest terms, where both parts fit an Int.
  std::optional<Fraction> asFraction() const {
    return isBig() ? std::nullopt : std::optional(Fraction{numerator_, denominator()});
  }
  double toDouble() const;
  /// "3" or "-16/7", at any size.
  std::string ratioText() const;

  /// These three stop at ±2⁶².
  Int floor() const { return isWhole() ? numerator_ : floorOfFraction(); }
  Int ceil() const { return isWhole() ? numerator_ : -(-*this).floor(); }
  Int roundHalfUp() const { return isWhole() ? numerator_ : roundedFraction(); }
  /// The same as `snapped().roundHalfUp()`.
  Int nearest() const { return isWhole() ? numerator_ : snapped().roundedFraction(); }

  Number abs() const;
  Number markedInexact() const;
  /// The value that pixel decisions use: itself if exact, otherwise the nearest multiple of 1/65536.
  Number snapped() const { return isExact() ? *this : snappedToGrid(); }

  /// The text that the user typed, if it was kept. Arithmetic drops it.
  std::string_view spelling() const;
  Number spelled(std::string text) const;

  Number operator-() const;
  friend Number operator+(const Number& a, const Number& b);
  friend Number operator-(const Number& a, const Number& b);
  friend Number operator*(const Number& a, const Number& b);
  /// Throws std::domain_error on a zero divisor.
  friend Number operator/(const Number& a, const Number& b);
  Number& operator+=(const Number& other) { return *this = *this + other; }
  Number& operator-=(const Number& other) { return *this = *this - other; }
  Number& operator*=(const Number& other) { return *this = *this * other; }

  friend std::strong_ordering operator<=>(const Number& a, const Number& b) {
    if (a.isBig() || b.isBig()) return compareBig(a, b);
    return Wide{a.numerator_} * b.denominator() <=> Wide{b.numerator_} * a.denominator();
  }
  friend bool operator==(const Number& a, const Number& b) { return (a <=> b) == 0; }

private:
  struct Rare; // a value too large for two Ints, or a spelling

  bool isBig() const { return denominator_ == 0; }
  Int denominator() const { return static_cast<Int>(denominator_); }
  Int floorOfFraction() const;
  Int roundedFraction() const;
  Number snappedToGrid() const;
  Number derivedFrom(const Number& a, const Number& b) &&;
  static std::strong_ordering compareBig(const Number& a, const Number& b);

  Int numerator_ = 0; // only the sign, when big
  std::uint64_t denominator_ : 63 = 1;
  bool inexact_ : 1 = false;
  std::shared_ptr<const Rare> rare_;
};

inline Number half() { return Number::fraction(1, 2); }
inline Number lerp(const Number& a, const Number& b, const Number& t) { return a + (b - a) * t; }

/// Exact wherever the true value is rational: 0, ±1/2 and ±1.
Number cosDegrees(const Number& degrees);
Number sinDegrees(const Number& degrees);

} // namespace pixelstep
