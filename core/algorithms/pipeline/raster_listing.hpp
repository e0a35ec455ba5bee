#pragma once

// What the rasterizer says of a whole pass.

#include "core/algorithms/pipeline/fragments.hpp"

namespace pixelstep {

/// The pseudocode of a pass, with the numbers of the lines that steps are at.
struct RasterCode {
  RasterCode(const World& world, Shading shading);

  std::vector<std::string> lines;
  int triangle = 0;
  int lighting = 0;
  int depthTest = 0;
  int plot = 0;
};

std::vector<Column> rasterColumns(const World& world);

/// Why no triangle has a fragment at a pixel.
Value whyUncovered(const RasterSettings& settings, Pixel pixel);

} // namespace pixelstep
