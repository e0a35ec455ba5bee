#pragma once

// For formulas that are written once, for a double or for a batch of them. A batch brings its own functions of these
// names.

#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>

namespace pixelstep::reals {

using std::max;
using std::min;
using std::sqrt;

inline double select(bool condition, double ifTrue, double ifFalse) { return condition ? ifTrue : ifFalse; }
inline bool any(bool condition) { return condition; }

template <class Real> Real clamped(const Real& value, double least, double most) {
  return min(max(Real(least), value), Real(most));
}

/// The C library's power of each lane, since a batch's own rounds differently.
template <class Real> Real power(const Real& base, double exponent) {
  if constexpr (std::same_as<Real, double>) {
    return std::pow(base, exponent);
  } else {
    std::array<double, Real::size> lanes{};
    base.store_unaligned(lanes.data());
    for (double& lane : lanes) lane = std::pow(lane, exponent);
    return Real::load_unaligned(lanes.data());
  }
}

} // namespace pixelstep::reals

namespace pixelstep {

template <class Real> struct Vec3 {
  Real x = 0.0;
  Real y = 0.0;
  Real z = 0.0;

  Vec3() = default;
  Vec3(const Real& first, const Real& second, const Real& third) : x(first), y(second), z(third) {}
  Vec3(const glm::dvec3& v) : x(v.x), y(v.y), z(v.z) {}
  operator glm::dvec3() const
    requires std::same_as<Real, double>
  {
    return {x, y, z};
  }

  friend Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Vec3 operator*(const Vec3& a, const Vec3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
  friend Vec3 operator*(const Vec3& a, const Real& k) { return {a.x * k, a.y * k, a.z * k}; }
  friend Real dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

  Vec3 each(const auto& change) const { return {change(x), change(y), change(z)}; }
};

} // namespace pixelstep
