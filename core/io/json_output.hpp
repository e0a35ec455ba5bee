#pragma once

#include "core/io/json_input.hpp"

#include <span>

// Values as a preset holds them: each reads back as the same value.

namespace pixelstep {

Json toJson(const Number& number);
Json toJson(std::span<const Number> numbers);
Json toJson(const Point& point);
/// One path is a plain list of points.
Json toJson(const Paths& paths);
Json toJson(const Ink& ink);

/// On one line, with a space after each comma and colon.
std::string oneLine(const Json& value);

} // namespace pixelstep
