#pragma once

#include "core/raster/pixel.hpp"

#include <vector>

namespace pixelstep {

/// Some pixels of a canvas. It also knows which blocks hold any, so that a far view need not visit each pixel.
class PixelMask {
public:
  explicit PixelMask(PixelBox box = {}) : box_(box) {
    for (int level = 0; level < levels; ++level)
      bits_.emplace_back(static_cast<std::size_t>(across(level) * ((box.height >> level) + 1)));
  }

  static constexpr int levels = 10;

  /// Each pixel once.
  void add(Pixel pixel) {
    ++count_;
    for (int level = 0; level < levels; ++level) bits_[static_cast<std::size_t>(level)][indexOf(pixel, level)] = true;
  }
  /// Whether any is in the same block as `pixel`. Blocks are 2^level wide, from the canvas's origin.
  bool contains(Pixel pixel, int level = 0) const {
    return box_.contains(pixel) && bits_[static_cast<std::size_t>(level)][indexOf(pixel, level)];
  }
  Int count() const { return count_; }
  const PixelBox& box() const { return box_; }

private:
  Int across(int level) const { return (box_.width >> level) + 1; }
  std::size_t indexOf(Pixel pixel, int level) const {
    const Pixel offset = pixel - box_.origin;
    return static_cast<std::size_t>((offset.y >> level) * across(level) + (offset.x >> level));
  }

  PixelBox box_;
  std::vector<std::vector<bool>> bits_;
  Int count_ = 0;
};

} // namespace pixelstep
