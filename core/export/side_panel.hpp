#pragma once

#include "core/engine/stepper.hpp"
#include "core/export/picture.hpp"

namespace pixelstep::art {

/// The right-hand side of a slide: a stage's pseudocode, variables and table at the stepper's step.
Picture sidePanel(const Stepper& stepper, std::size_t stage, Notation notation, const Palette& palette, Vec size);

} // namespace pixelstep::art
