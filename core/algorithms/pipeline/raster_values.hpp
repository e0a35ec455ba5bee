#pragma once

#include "core/trace/value.hpp"

#include <glm/vec3.hpp>

#include <cmath>

namespace pixelstep {

/// A floating-point result, exact if it is within rounding error of a simple fraction.
inline Number measured(double value) { return Number::recognised(value, 1e-12 * std::max(1.0, std::abs(value))); }

inline Value decimal(double value) { return phrase("{.}", measured(value)); }
inline Value decimal(const glm::dvec3& v) { return phrase("({}, {}, {})", decimal(v.x), decimal(v.y), decimal(v.z)); }

} // namespace pixelstep
