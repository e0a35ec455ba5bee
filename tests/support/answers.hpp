#pragma once

#include "core/check/checker.hpp"
#include "tests/support/traced.hpp"

// Answers as a student, or a student's program, would give them.

namespace pixelstep::grading {

/// The last stage's table as CSV, worked with a mistake if one is given.
std::string tableAnswer(const Document& document, const Mistake* mistake = nullptr);
/// The last item's vertices if it gives any, or else the scene's pixels.
std::string listAnswer(const Document& document, const Mistake* mistake = nullptr);
Image imageAnswer(const Document& document, const Mistake* mistake = nullptr);
std::string ppmOf(const Image& image);

/// "right", "unreadable: WHY", or "wrong" with the names of its causes, as in "wrong: line_tie=straight".
std::string verdictOf(const Report& report);
std::string verdictOn(const Document& document, std::string_view answer, const CheckOptions& options = {});

} // namespace pixelstep::grading
