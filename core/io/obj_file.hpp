#pragma once

#include "core/engine/mesh_source.hpp"

#include <filesystem>
#include <string_view>

// Wavefront OBJ. These throw InputError with the line and the cause; the caller names the file.

namespace pixelstep {

/// Vertices keep the file's order. One that is used with several normals is repeated after the last.
Mesh parseObj(std::string_view text);

MeshSource readObjFile(const std::filesystem::path& file);

} // namespace pixelstep
