#pragma once

#include "core/io/preset.hpp"

namespace pixelstep {

/// A polyline file as a finished run: a viewport that fits it to a canvas of its own shape, then its lines.
Preset presetOfDrawing(const std::filesystem::path& file);

} // namespace pixelstep
