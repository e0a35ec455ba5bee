#pragma once

#include "core/engine/mesh_source.hpp"
#include "core/io/json_input.hpp"

#include <filesystem>

namespace pixelstep {

/// A built-in name, {"file": ...} found from `folder`, or {"vertices": ..., "faces": ...}. Throws InputError.
MeshSource readMesh(const Json& value, const std::filesystem::path& folder);

/// Null where there is no mesh.
Json toJson(const MeshSource& source, const std::filesystem::path& folder);

} // namespace pixelstep
