#pragma once

#include "core/raster/pixel.hpp"

namespace pixelstep {

/// A visitor that says so may be given an image twice, which is quicker than testing for it.
template <class Visit> inline constexpr bool allowsRepeats = requires { requires Visit::allowsRepeats; };

/// Calls `visit` for the images of `offset` in the two axes: up to three, none of them twice, and not itself.
template <class Visit> void forAxisMirrors(Pixel offset, const Visit& visit) {
  const bool acrossY = allowsRepeats<Visit> || offset.x != 0;
  const bool acrossX = allowsRepeats<Visit> || offset.y != 0;
  if (acrossY) visit(Pixel{-offset.x, offset.y});
  if (acrossX) visit(Pixel{offset.x, -offset.y});
  if (acrossX && acrossY) visit(Pixel{-offset.x, -offset.y});
}

/// The same with the diagonals as well: up to seven.
template <class Visit> void forOctantMirrors(Pixel offset, const Visit& visit) {
  forAxisMirrors(offset, visit);
  if (!allowsRepeats<Visit> && offset.x == offset.y) return;
  const Pixel swapped{offset.y, offset.x};
  visit(swapped);
  forAxisMirrors(swapped, visit);
}

} // namespace pixelstep
