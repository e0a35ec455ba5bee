#pragma once

#include "core/raster/canvas.hpp"
#include "core/trace/ledger.hpp"

#include <cstdint>
#include <vector>

namespace pixelstep {

/// A square of a canvas at one moment, held as runs of one colour where that halves its size.
class Tile {
public:
  static constexpr Int side = 32;

  /// `box` is at most `side` each way.
  Tile(const Canvas& canvas, const PixelBox& box, const Ledger& ledger);

  bool isPlain() const { return colors_.size() == 1; }
  /// `box` is the one that it was taken from.
  void paint(Canvas& canvas, const PixelBox& box) const;

private:
  std::vector<Color> colors_;          // of each run, or of each pixel
  std::vector<std::uint16_t> lengths_; // of the runs, which go on from row to row
  Charge charge_;
};

} // namespace pixelstep
