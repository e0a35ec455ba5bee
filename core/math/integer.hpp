#pragma once

#include <cstdint>

namespace pixelstep {

using Int = std::int64_t;
/// Holds the product of any two Ints.
__extension__ using Wide = __int128;

/// Division that rounds down. The divisor is positive.
template <class T> constexpr T floorDiv(T dividend, T divisor) {
  const T quotient = dividend / divisor;
  return quotient * divisor > dividend ? quotient - 1 : quotient;
}

template <class T> constexpr T ceilDiv(T dividend, T divisor) { return -floorDiv<T>(-dividend, divisor); }

/// The remainder from 0 to divisor − 1, for negative dividends too.
template <class T> constexpr T floorMod(T dividend, T divisor) {
  return dividend - floorDiv(dividend, divisor) * divisor;
}

template <class T> constexpr int signOf(T value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

} // namespace pixelstep
