#pragma once

// The loops that take several pixels at a time. They are written once, in kernel_code.hpp, and compiled for each width
// of vector. All give the same bits, and the widest that the processor has is chosen when the program runs.

#include "core/math/integer.hpp"
#include "core/raster/color.hpp"

#include <vector>

namespace pixelstep {

struct FragmentRun;

inline constexpr Int mostLanes = 8;

struct Kernels {
  /// Tests and shades `count` pixels of a run, from x on. `depths` is null where there is no depth test. It may read,
  /// and write back, up to `mostLanes` − 1 more of either. The pixels that lie `ahead` further on are fetched for
  /// later.
  void (*drawFragments)(const FragmentRun& run, Color* pixels, Color* depths, Int x, Int count, Int ahead);
  /// Writes one bit for each of `count` pixels, set where it has the colour, into as many words as that takes.
  void (*matchColor)(const Color* pixels, Int count, Color color, std::uint64_t* bits);
};

/// Those that this processor can run, the widest first.
const std::vector<Kernels>& availableKernels();

Kernels avx2Kernels();
Kernels avx512Kernels();

} // namespace pixelstep
