#pragma once

#include "core/check/sections.hpp"

// Lists of pixels or vertices, and matrices, among the other lines that a program prints.

namespace pixelstep::grading {

/// Of the result of that stage, or of the scene. Empty if there are no points.
/// Throws InputError if some line of them cannot be read.
Part listReadings(const Lines& lines, const Assignment& assignment, std::optional<std::size_t> stage);

/// Takes the rows of the last matrix out of the lines, and any matrix of working before it. Null if there is none.
std::unique_ptr<Reading> takeMatrix(Lines& lines, const Scene& scene, std::size_t stage);

/// Throws InputError unless they are whole and within the limit.
Pixel pixelOf(const TypedPoint& point);

} // namespace pixelstep::grading
