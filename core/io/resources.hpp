#pragma once

#include <filesystem>

namespace pixelstep {

/// The running program, with links followed.
std::filesystem::path programFile();

/// The folder that holds `fonts`, `assets` and `presets`: the program's own in a build,
/// and ../share/pixelstep from there in an installed package.
std::filesystem::path resourceFolder();

} // namespace pixelstep
