#include "core/algorithms/curve/sector.hpp"

namespace pixelstep {
namespace {

/// Exact at multiples of 45°, which are the only angles that pass through other pixels' centres.
Pixel directionOf(const Number& degrees) {
  constexpr double length = 1e12;
  return {static_cast<Int>(cosDegrees(degrees).toDouble() * length),
          static_cast<Int>(sinDegrees(degrees).toDouble() * length)};
}

bool turnsLeftOrNot(Pixel a, Pixel b) { return Wide{a.x} * b.y >= Wide{a.y} * b.x; }

} // namespace

Number Sector::sweepOf(const Number& fromDegrees, const Number& toDegrees) {
  const Number change = toDegrees.snapped() - fromDegrees.snapped();
  if (change.abs() >= 360) return 360;
  return change.sign() < 0 ? change + 360 : change;
}

Sector::Sector(const Number& fromDegrees, const Number& toDegrees)
    : from_(directionOf(fromDegrees.snapped())), to_(directionOf(toDegrees.snapped())) {
  const Number sweep = sweepOf(fromDegrees, toDegrees);
  whole_ = sweep == 360;
  acute_ = sweep < 90;
  reflex_ = sweep > 180;
}

bool Sector::contains(Pixel direction) const {
  if (whole_) return true;
  const bool afterStart = turnsLeftOrNot(from_, direction);
  const bool beforeEnd = turnsLeftOrNot(direction, to_);
  if (reflex_) return afterStart || beforeEnd;
  // A sector of no width would otherwise take in the opposite direction too.
  return afterStart && beforeEnd && (!acute_ || Wide{from_.x} * direction.x + Wide{from_.y} * direction.y >= 0);
}

} // namespace pixelstep
