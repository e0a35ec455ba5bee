#pragma once

#include "core/check/solution.hpp"

// What the readings of vertices and of matrices share.

namespace pixelstep::grading {

/// Throws InputError if a variation has no such stage.
const Outcome& outcomeOf(const Solution& solution, std::size_t stage);

/// The step that works out a value in a stage's table: a vertex, or with a `label` an entry of its matrix.
std::optional<Solution::Decision> decisionOn(Solution& solution, std::size_t stage, const Value& value,
                                             Notation notation, const std::string& label = "");

/// Adds a difference, with the step that decides it. The first brings its working.
void addDecided(Report& report, Difference difference, std::size_t stage,
                const std::function<std::optional<Solution::Decision>()>& decide);

} // namespace pixelstep::grading
