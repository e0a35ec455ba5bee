#pragma once

#include "core/check/assignment.hpp"
#include "core/io/json_input.hpp"

namespace pixelstep::grading {

/// An image, JSON or text, known by what it holds and not by its name. Throws InputError with the place and the cause.
Answer readAnswer(std::string_view bytes, const Assignment& assignment);

/// What `trace` prints, one item of it, or a list of rows.
Answer readJsonAnswer(const Json& json, const Assignment& assignment);

} // namespace pixelstep::grading
