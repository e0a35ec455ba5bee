#pragma once

#include "core/io/preset.hpp"

namespace pixelstep {

/// A line-based scene, as clippers followed by lines and triangles, with clipping, anti-aliasing and lighting all
/// switched off. Throws InputError with the line and the cause.
Preset parseSceneFile(std::string_view text);

} // namespace pixelstep
