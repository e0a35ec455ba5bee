#pragma once

#include "core/base/dice.hpp"
#include "core/engine/ops.hpp"

namespace pixelstep {

/// Operations with whole-numbered matrices whose order matters, and the words that ask for them.
struct PosedOps {
  std::vector<Op> ops;
  Value instructions; ///< "Rotate it by 90° about the origin, then translate it by (2, 1)"
};

PosedOps poseOps(Dice& dice);

} // namespace pixelstep
