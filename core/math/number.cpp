#include "core/math/number.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace pixelstep {
namespace {

using BigInt = boost::multiprecision::cpp_int;
using BigRational = boost::multiprecision::cpp_rational;

// Parts stay within 2⁶², so that a sum of two cross products fits a Wide.
constexpr Int largestPart = Int{1} << 62;
constexpr std::uint64_t denominatorBits = ~std::uint64_t{0} >> 1U;

bool fits(Wide value) { return value >= -largestPart && value <= largestPart; }

} // namespace

struct Number::Rare {
  BigRational big;
  std::string spelling;

  static BigRational widened(const Number& number) {
    return number.isBig() ? number.rare_->big : BigRational(number.numerator_, number.denominator());
  }

  static Number narrowed(BigRational value) {
    Number result;
    const BigInt top = boost::multiprecision::numerator(value);
    const BigInt bottom = boost::multiprecision::denominator(value);
    if (top >= -largestPart && top <= largestPart && bottom <= largestPart) {
      result.numerator_ = top.convert_to<Int>();
      result.denominator_ = bottom.convert_to<std::uint64_t>() & denominatorBits;
    } else {
      result.numerator_ = value.sign();
      result.denominator_ = 0;
      result.rare_ = std::make_shared<const Rare>(std::move(value), "");
    }
    return result;
  }
};

Number Number::fraction(Wide numerator, Wide denominator) {
  if (denominator == 0) throw std::domain_error("division by zero");
  if (denominator < 0) return fraction(-numerator, -denominator);
  if (!fits(numerator) || !fits(denominator))
    return Rare::narrowed(BigRational(BigInt(numerator), BigInt(denominator)));
  Number result(static_cast<Int>(numerator));
  if (denominator == 1) return result;
  const Int common = std::gcd(result.numerator_, static_cast<Int>(denominator));
  result.numerator_ /= common;
  result.denominator_ = static_cast<std::uint64_t>(static_cast<Int>(denominator) / common) & denominatorBits;
  return result;
}

Number Number::inexact(double value) {
  if (!std::isfinite(value)) throw std::domain_error("a number is too large");
  int exponent = 0;
  const auto mantissa = static_cast<Int>(std::ldexp(std::frexp(value, &exponent), 53));
  const int shift = 53 - exponent;
  const bool small = shift >= 0 && shift <= 62;
  return (small ? fraction(mantissa, Int{1} << shift) : Rare::narrowed(BigRational(value))).markedInexact();
}

Number Number::recognised(double value, double error) {
  if (std::abs(value) <= error) return 0;
  if (std::abs(value) < 1e15 && error > 1e-30) {
    // Walk the continued fraction. A denominator q matches by chance about q²·error of the time.
    double rest = value - std::floor(value);
    double before = 0;
    for (double q = 1; q == 1 || q * q * error < 1e-6;) {
      const double p = std::round(value * q);
      if (std::abs(value - p / q) <= error) return fraction(static_cast<Int>(p), static_cast<Int>(q));
      if (rest == 0) break;
      const double term = std::floor(1 / rest);
      rest = 1 / rest - term;
      before = std::exchange(q, term * q + before);
    }
  }
  return inexact(value);
}

double Number::toDouble() const {
  return isBig() ? rare_->big.convert_to<double>()
                 : static_cast<double>(numerator_) / static_cast<double>(denominator());
}

std::string Number::ratioText() const {
  if (isBig()) return rare_->big.str();
  return isWhole() ? std::to_string(numerator_) : std::to_string(numerator_) + "/" + std::to_string(denominator());
}

Int Number::floorOfFraction() const {
  if (!isBig()) return floorDiv(numerator_, denominator());
  BigInt quotient = boost::multiprecision::numerator(rare_->big) / boost::multiprecision::denominator(rare_->big);
  if (quotient > rare_->big) --quotient;
  return std::clamp<BigInt>(quotient, -largestPart, largestPart).convert_to<Int>();
}

Int Number::roundedFraction() const {
  if (isBig()) return (*this + half()).floor();
  const Int below = floor();
  return below + (2 * (numerator_ - Wide{below} * denominator()) >= denominator() ? 1 : 0);
}

Number Number::abs() const { return sign() < 0 ? -*this : *this; }

Number Number::markedInexact() const {
  Number result = *this;
  result.inexact_ = true;
  return result;
}

Number Number::snappedToGrid() const {
  constexpr Int grid = 65536;
  return fraction(static_cast<Int>(std::floor(toDouble() * grid + 0.5)), grid).markedInexact();
}

std::string_view Number::spelling() const { return rare_ ? rare_->spelling : std::string_view(); }

Number Number::spelled(std::string text) const {
  Number result = *this;
  result.rare_ = std::make_shared<const Rare>(isBig() ? rare_->big : BigRational(), std::move(text));
  return result;
}

Number Number::derivedFrom(const Number& a, const Number& b) && {
  inexact_ = a.inexact_ || b.inexact_;
  return std::move(*this);
}

Number Number::operator-() const {
  if (isBig()) return Rare::narrowed(-rare_->big).derivedFrom(*this, *this);
  Number result(-numerator_);
  result.denominator_ = denominator_;
  return std::move(result).derivedFrom(*this, *this);
}

Number operator+(const Number& a, const Number& b) {
  using Rare = Number::Rare;
  if (a.isBig() || b.isBig()) return Rare::narrowed(Rare::widened(a) + Rare::widened(b)).derivedFrom(a, b);
  if (a.denominator_ == b.denominator_)
    return Number::fraction(Wide{a.numerator_} + b.numerator_, a.denominator()).derivedFrom(a, b);
  const Int common = std::gcd(a.denominator(), b.denominator());
  const Wide scaleA = b.denominator() / common;
  const Wide scaleB = a.denominator() / common;
  return Number::fraction(a.numerator_ * scaleA + b.numerator_ * scaleB, a.denominator() * scaleA).derivedFrom(a, b);
}

Number operator-(const Number& a, const Number& b) { return a + -b; }

Number operator*(const Number& a, const Number& b) {
  using Rare = Number::Rare;
  if ((a.sign() == 0 && a.isExact()) || (b.sign() == 0 && b.isExact())) return 0;
  if (a.isBig() || b.isBig()) return Rare::narrowed(Rare::widened(a) * Rare::widened(b)).derivedFrom(a, b);
  return Number::fraction(Wide{a.numerator_} * b.numerator_, Wide{a.denominator()} * b.denominator()).derivedFrom(a, b);
}

Number operator/(const Number& a, const Number& b) {
  using Rare = Number::Rare;
  if (b.sign() == 0) throw std::domain_error("division by zero");
  if (a.sign() == 0 && a.isExact()) return 0;
  if (a.isBig() || b.isBig()) return Rare::narrowed(Rare::widened(a) / Rare::widened(b)).derivedFrom(a, b);
  return Number::fraction(Wide{a.numerator_} * b.denominator(), Wide{a.denominator()} * b.numerator_).derivedFrom(a, b);
}

std::strong_ordering Number::compareBig(const Number& a, const Number& b) {
  if (a.sign() != b.sign()) return a.sign() <=> b.sign();
  return Rare::widened(a).compare(Rare::widened(b)) <=> 0;
}

Number cosDegrees(const Number& degrees) {
  // Folding into 0° to 90° first makes cos 45° and sin 45° the same number.
  Number angle = degrees - Number(360) * (degrees / 360).floor();
  if (angle > 180) angle = 360 - angle;
  if (angle > 90) return -cosDegrees(180 - angle);
  if (angle == 0) return 1;
  if (angle == 60) return half();
  if (angle == 90) return 0;
  constexpr double radian = std::numbers::pi / 180;
  return Number::inexact(angle <= 45 ? std::cos(angle.toDouble() * radian)
                                     : std::sin((90 - angle).toDouble() * radian));
}

Number sinDegrees(const Number& degrees) { return cosDegrees(90 - degrees); }

} // namespace pixelstep
