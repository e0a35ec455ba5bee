#pragma once

#include "core/engine/document.hpp"
#include "tests/support/random.hpp"

namespace pixelstep {

/// A small scene that ends with this algorithm, with every parameter and convention drawn at random.
/// It may have a fault, as a user's edit may.
Document fuzzedDocument(const Item& algorithm, Random& random);

} // namespace pixelstep
