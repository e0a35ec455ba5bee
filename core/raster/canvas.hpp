#pragma once

#include "core/raster/color.hpp"
#include "core/raster/pixel.hpp"

#include <cstddef>
#include <vector>

namespace pixelstep {

/// A rectangle of pixels that starts at any origin.
class Canvas {
public:
  Canvas() = default;
  Canvas(PixelBox box, Color background)
      : box_(box), background_(background), stride_(paddedStride(box.width)),
        pixels_(static_cast<std::size_t>(stride_ * box.height), background) {}

  const PixelBox& box() const { return box_; }
  Color background() const { return background_; }

  /// The pixel must be in the box. Those to its right follow it in memory.
  Color& operator[](Pixel pixel) { return pixels_[indexOf(pixel)]; }
  const Color& operator[](Pixel pixel) const { return pixels_[indexOf(pixel)]; }

private:
  // An odd number of cache lines: with a power of two, the pixels of a column fight for one cache set.
  static Int paddedStride(Int width) { return (width + 15) / 32 * 32 + 16; }

  std::size_t indexOf(Pixel pixel) const {
    return static_cast<std::size_t>((pixel.y - box_.origin.y) * stride_ + (pixel.x - box_.origin.x));
  }

  PixelBox box_;
  Color background_;
  Int stride_ = 0;
  std::vector<Color> pixels_;
};

} // namespace pixelstep
