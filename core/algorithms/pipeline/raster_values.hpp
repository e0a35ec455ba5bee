#pragma once

#include "core/algorithms/pipeline/space_text.hpp"

namespace pixelstep {

// Depths, weights and colours are there to be compared, which is hard with fractions.

inline Value decimal(double value) { return phrase("{.}", tidy(value)); }
inline Value decimal(const glm::dvec3& v) { return phrase("({}, {}, {})", decimal(v.x), decimal(v.y), decimal(v.z)); }

} // namespace pixelstep
