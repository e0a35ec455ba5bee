#pragma once

#include "core/algorithms/line/pen.hpp"

#include <vector>

namespace pixelstep {

/// The pixels of a circle or an ellipse that have x ≥ 0 and y ≥ 0, as offsets from its centre.
class QuadrantOutline {
public:
  /// No outline at all.
  QuadrantOutline() = default;
  /// The pixels go in order from (rx, 0) to (0, ry).
  explicit QuadrantOutline(std::vector<Pixel> pixels);

  /// The last row, or −1.
  Int top() const { return std::ssize(rowStarts_) - 2; }
  /// The x values on row y, which is from 0 to top().
  Reach runOn(Int y) const { return {pixelAt(rowStart(y + 1) - 1).x, pixelAt(rowStart(y)).x}; }

  /// The number of pixels in one turn of the whole outline.
  Int perimeter() const { return 4 * (std::ssize(pixels_) - 1); }
  /// How many pixels lead from (rx, 0) round to this offset, or to the place on the outline that it is beside.
  Int positionOf(Pixel offset) const;

private:
  Pixel pixelAt(Int index) const { return pixels_[static_cast<std::size_t>(index)]; }
  Int rowStart(Int y) const { return rowStarts_[static_cast<std::size_t>(y)]; }
  Int indexBeside(Pixel offset) const;

  std::vector<Pixel> pixels_;
  std::vector<Int> rowStarts_{0}; ///< with one more for the end
};

} // namespace pixelstep
