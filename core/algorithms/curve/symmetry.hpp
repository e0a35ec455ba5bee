#pragma once

#include "core/raster/pixel.hpp"

namespace pixelstep {

/// Calls `visit` for the images of `offset` in the two axes: up to three, none of them twice, and not itself.
void forAxisMirrors(Pixel offset, const auto& visit) {
  if (offset.x != 0) visit(Pixel{-offset.x, offset.y});
  if (offset.y != 0) visit(Pixel{offset.x, -offset.y});
  if (offset.x != 0 && offset.y != 0) visit(Pixel{-offset.x, -offset.y});
}

/// The same with the diagonals as well: up to seven.
void forOctantMirrors(Pixel offset, const auto& visit) {
  forAxisMirrors(offset, visit);
  if (offset.x == offset.y) return;
  const Pixel swapped{offset.y, offset.x};
  visit(swapped);
  forAxisMirrors(swapped, visit);
}

} // namespace pixelstep
