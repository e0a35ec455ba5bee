#pragma once

#include "core/engine/scene.hpp"

#include <vector>

namespace pixelstep {

/// The background of pictures that are compared. It is no colour, so it tells what was not drawn on.
inline constexpr Color uncovered{0x1000000};

/// Out of 255, in any channel. Two renderers may round differently.
inline constexpr int colorTolerance = 2;

/// What an item that has a world draws in its viewport by itself, with one sample to a pixel.
Canvas pictureOfItem(const Scene& scene, std::size_t item);

struct Comparison {
  Int covered = 0;                  ///< in either picture
  std::vector<Pixel> otherCoverage; ///< covered in only one
  std::vector<Pixel> otherColor;
};

/// The two have the same box.
Comparison compare(const Canvas& a, const Canvas& b);

} // namespace pixelstep
