#include "core/math/ramp.hpp"

#include <algorithm>
#include <numeric>

namespace pixelstep {
namespace {

constexpr Int largestDenominator = Int{1} << 60;
// A steeper step leaves every canvas at once; holding it here keeps the additions from overflowing.
constexpr Int steepestStep = Int{1} << 46;

} // namespace

Ramp::Ramp(const Number& start, const Number& step)
    : whole_(start.floor()), stepWhole_(std::clamp(step.floor(), -steepestStep, steepestStep)),
      exact_(start.isExact() && step.isExact()) {
  const auto first = start.asFraction();
  const auto each = step.asFraction();
  if (first && each && stepWhole_ == step.floor()) {
    const Wide common = Wide{first->denominator / std::gcd(first->denominator, each->denominator)} * each->denominator;
    if (common <= largestDenominator) {
      denominator_ = static_cast<Int>(common);
      remainder_ = floorMod(first->numerator, first->denominator) * (denominator_ / first->denominator);
      stepRemainder_ = floorMod(each->numerator, each->denominator) * (denominator_ / each->denominator);
      return;
    }
  }

  // Too fine for one denominator. Steps and halves are even multiples of the one chosen here, so a start that
  // is cut to an odd remainder stays strictly between the same two of them as the true value.
  exact_ = false;
  const Int unit = each && each->denominator <= largestDenominator / 4 ? 4 * each->denominator : 4;
  denominator_ = largestDenominator / unit * unit;
  stepRemainder_ = ((step - step.floor()) * denominator_).floor();
  const Number scaled = (start - whole_) * denominator_;
  remainder_ = scaled.isWhole() ? scaled.floor() : scaled.floor() / 2 * 2 + 1;
}

Number Ramp::joined(Int whole, Int remainder) const {
  const Number value = Number::fraction(Wide{whole} * denominator_ + remainder, denominator_);
  return exact_ ? value : value.markedInexact();
}

} // namespace pixelstep
