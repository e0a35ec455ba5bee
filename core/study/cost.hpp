#pragma once

#include "core/engine/run.hpp"

namespace pixelstep {

struct Cost {
  Int steps = 0;
  Int writes = 0;       ///< of samples, on a supersampled canvas
  Int tests = 0;        ///< the events named "test"
  Int deepestStack = 0; ///< the most that the variable "stack" holds
  bool operator==(const Cost&) const = default;
};

/// Of one item, or of the whole run. It hears every step, so it takes far longer than the recording did.
Cost costOf(const Run& run, std::optional<std::size_t> item, const Progress& progress = {});

} // namespace pixelstep
