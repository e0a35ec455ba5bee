#include "core/algorithms/line/line_walk.hpp"

#include "core/engine/algorithm.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

/// How many steps in `direction` lead from `from` to the near and the far side of the box.
std::pair<Int, Int> stepsInto(const PixelBox& box, Pixel from, Pixel direction) {
  const auto along = [&](Pixel corner) {
    return (corner.x - from.x) * direction.x + (corner.y - from.y) * direction.y;
  };
  return std::minmax({along(box.origin), along(box.last())});
}

} // namespace

std::optional<StepRange> LineWalk::decisionsNear(const PixelBox& box) const {
  if (major <= longestUnseenWalk || (box.contains(from) && box.contains(to))) return StepRange{0, major};

  const auto decisionsToReach = [&](Int diagonals) -> Int {
    if (diagonals <= 0) return 0;
    if (diagonals > minor) return major + 1;
    return static_cast<Int>(ceilDiv<Wide>(2 * Wide{major} * diagonals - major + threshold, 2 * Wide{minor}));
  };
  const auto [nearMajor, farMajor] = stepsInto(box, from, majorStep);
  const auto [nearMinor, farMinor] = stepsInto(box, from, minorStep);
  const Int enters = std::max(nearMajor, decisionsToReach(nearMinor));
  const Int leaves = std::min(farMajor, decisionsToReach(farMinor + 1) - 1);
  if (enters > leaves) return std::nullopt;
  return StepRange{enters > longestUnseenWalk ? enters - 1 : 0, major - leaves > longestUnseenWalk ? leaves : major};
}

} // namespace pixelstep
