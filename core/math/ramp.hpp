#pragma once

#include "core/math/number.hpp"

#include <compare>

namespace pixelstep {

/// A value that grows by a fixed fraction, held as an integer and a remainder so that a step is two additions.
/// Rounding is that of the exact value whenever the step's denominator is below 2⁵⁸.
class Ramp {
public:
  Ramp() = default;
  Ramp(const Number& start, const Number& step);
  /// Both are numerators. The denominator is from 1 to 2⁶⁰.
  Ramp(Int start, Int step, Int denominator)
      : whole_(floorDiv(start, denominator)), remainder_(start - whole_ * denominator), denominator_(denominator),
        stepWhole_(floorDiv(step, denominator)), stepRemainder_(step - stepWhole_ * denominator) {}

  /// The same steps from another numerator, for a ramp that was made from numerators.
  Ramp restartedAt(Int start) const {
    Ramp ramp = *this;
    ramp.whole_ = floorDiv(start, denominator_);
    ramp.remainder_ = start - ramp.whole_ * denominator_;
    return ramp;
  }

  void advance() {
    remainder_ += stepRemainder_;
    const bool carries = remainder_ >= denominator_;
    whole_ += stepWhole_ + static_cast<Int>(carries);
    remainder_ -= carries ? denominator_ : 0;
  }

  Int floor() const { return whole_; }
  Int ceil() const { return whole_ + static_cast<Int>(remainder_ > 0); }
  Int roundHalfUp() const { return whole_ + static_cast<Int>(2 * remainder_ >= denominator_); }
  bool isHalfway() const { return 2 * remainder_ == denominator_; }

  Number value() const { return joined(whole_, remainder_); }
  Number step() const { return joined(stepWhole_, stepRemainder_); }

  /// By value, then by step: the order that two edges from one vertex will have on the next row.
  friend std::strong_ordering operator<=>(const Ramp& a, const Ramp& b) {
    if (a.whole_ != b.whole_) return a.whole_ <=> b.whole_;
    const auto order = Wide{a.remainder_} * b.denominator_ <=> Wide{b.remainder_} * a.denominator_;
    if (order != 0) return order;
    if (a.stepWhole_ != b.stepWhole_) return a.stepWhole_ <=> b.stepWhole_;
    return Wide{a.stepRemainder_} * b.denominator_ <=> Wide{b.stepRemainder_} * a.denominator_;
  }
  friend bool operator==(const Ramp& a, const Ramp& b) { return (a <=> b) == 0; }

private:
  Number joined(Int whole, Int remainder) const;

  Int whole_ = 0;
  Int remainder_ = 0;
  Int denominator_ = 1;
  Int stepWhole_ = 0;
  Int stepRemainder_ = 0;
  bool exact_ = true;
};

} // namespace pixelstep
