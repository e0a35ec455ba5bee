#pragma once

#include "core/engine/fields.hpp"

namespace pixelstep {

/// Whether any number of these fields is an expression in t.
bool usesTime(const Fields& fields);

/// Works those numbers out again, and keeps their spelling. Throws InputError if one leaves its limits.
void setTime(const Fields& fields, const Number& seconds);

} // namespace pixelstep
