#pragma once

#include "core/raster/color.hpp"
#include "core/raster/pixel.hpp"

#include <algorithm>
#include <cstddef>
#include <cwchar>
#include <vector>

namespace pixelstep {

/// At least one pixel. Short runs are overlapping stores, with no loop whose end would be mispredicted.
inline void fillRun(Color* pixels, Int count, Color color) {
  if (count < 4) {
    pixels[0] = pixels[count / 2] = pixels[count - 1] = color;
  } else if (count <= 32) {
    // As a vector, since GCC leaves four assignments as four stores.
    using Four [[gnu::vector_size(16), gnu::aligned(4)]] = std::uint32_t;
#pragma GCC unroll 8
    for (Int start = 0; start < 32; start += 4)
      *reinterpret_cast<Four*>(pixels + std::min(start, count - 4)) = Four{} + color.rgb;
  } else {
    // The C library picks the widest stores that the processor has.
    static_assert(sizeof(wchar_t) == sizeof(Color));
    std::wmemset(reinterpret_cast<wchar_t*>(pixels), static_cast<wchar_t>(color.rgb), static_cast<std::size_t>(count));
  }
}

/// A rectangle of pixels that starts at any origin.
class Canvas {
public:
  Canvas() = default;
  Canvas(PixelBox box, Color background);

  const PixelBox& box() const { return box_; }
  Color background() const { return background_; }
  /// The pixels from one row to the next in memory.
  Int stride() const { return stride_; }

  /// The pixel must be in the box. Those to its right follow it in memory.
  Color& operator[](Pixel pixel) { return pixels_[indexOf(pixel)]; }
  const Color& operator[](Pixel pixel) const { return pixels_[indexOf(pixel)]; }

  /// The box must be inside the canvas.
  void fill(const PixelBox& part, Color color);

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
