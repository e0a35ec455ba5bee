#pragma once

#include "core/raster/pixel.hpp"

namespace pixelstep {

/// The directions from one angle to another, turning from +x towards +y, with both ends included.
class Sector {
public:
  /// Every direction.
  Sector() = default;
  Sector(const Number& fromDegrees, const Number& toDegrees);

  bool isWhole() const { return whole_; }
  bool contains(Pixel direction) const;

  /// From 0 to 360.
  static Number sweepOf(const Number& fromDegrees, const Number& toDegrees);

private:
  bool whole_ = true;
  bool acute_ = false;
  bool reflex_ = false;
  Pixel from_;
  Pixel to_;
};

} // namespace pixelstep
