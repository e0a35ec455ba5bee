#pragma once

#include "core/io/json_input.hpp"

namespace pixelstep {

/// A JSON Schema for presets, made from the registry. It knows each name in its usual spelling only,
/// which is what an editor should offer; the reader takes any letter case.
Json presetSchema();

} // namespace pixelstep
