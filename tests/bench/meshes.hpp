#pragma once

#include "tests/support/random.hpp"

namespace pixelstep {

/// Prints how long a small mesh takes to follow its camera, and a huge one to load, record and seek.
void measureMeshes(Random& random);

} // namespace pixelstep
