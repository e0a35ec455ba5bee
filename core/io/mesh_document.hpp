#pragma once

#include "core/io/preset.hpp"

namespace pixelstep {

/// A pipeline that shows an OBJ file centred, fitted and lit, at the end of its run. Throws InputError.
Preset presetOfMesh(const std::filesystem::path& file);

} // namespace pixelstep
