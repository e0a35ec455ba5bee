#pragma once

#include "core/engine/scene.hpp"

#include <string>
#include <vector>

// What every form of a stage's table says about it.

namespace pixelstep {

/// The value that a convention has, as presets and as the window name it.
Option settingOf(const Field& convention);
/// "line_tie=diagonal, line_order=given".
std::string settingsText(Conventions conventions, const std::vector<std::string_view>& names);
/// The stage's title, with the conventions that bear on it in brackets.
std::string headingOf(const Scene& scene, std::size_t stage);

/// Lines for above a table: the values that it starts from, and whether it counts samples.
std::vector<std::string> openingOf(const Scene& scene, std::size_t stage, Notation notation);

} // namespace pixelstep
