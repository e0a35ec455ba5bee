#pragma once

#include "core/math/mesh.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace pixelstep {

/// A mesh, with what is needed to save it as the user gave it.
struct MeshSource {
  enum class Kind : std::uint8_t { None, BuiltIn, File, Typed };

  Kind kind = Kind::None;
  std::string name{};                         ///< of the built-in mesh, or the file's absolute path
  std::shared_ptr<const Mesh> mesh{};         ///< null for None
  std::shared_ptr<const std::string> typed{}; ///< the JSON of a typed mesh
};

/// Throws InputError if this many vertices are past the limit.
void checkMeshSize(std::size_t vertices);

std::span<const std::string_view> builtInMeshNames();

/// Each is centred on the origin, reaches from −1 to 1, and stands along y. Throws InputError for another name.
MeshSource builtInMesh(std::string_view name);

} // namespace pixelstep
