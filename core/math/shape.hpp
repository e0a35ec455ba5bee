#pragma once

#include "core/base/shared.hpp"
#include "core/math/point.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace pixelstep {

/// A colour with channels from 0 to 255, not yet rounded; or a direction in space.
using Triple = std::array<Number, 3>;

Triple lerp(const Triple& a, const Triple& b, const Number& t);

/// What a vertex carries besides its position.
struct Shade {
  Triple color{255, 255, 255};
  Triple normal{0, 0, 1};
};

struct Vertex {
  Point at;
  std::shared_ptr<const Shade> shade{}; ///< set on every vertex of a shape that has colours or normals
};

/// The vertex at `t` along a → b, with its colour and normal interpolated.
Vertex lerp(const Vertex& a, const Vertex& b, const Number& t);

using Path = std::vector<Vertex>;
using Paths = std::vector<Path>;

/// The geometry that passes from one item to the next.
struct Shape {
  Shared<Paths> paths;
  bool closed = false;
  bool hasColors = false;
  bool hasNormals = false;

  Shape withPaths(Paths others) const { return {std::move(others), closed, hasColors, hasNormals}; }
};

std::size_t vertexCount(const Paths& paths);

/// A lone vertex is one segment of no length, and two vertices make no ring.
inline std::size_t segmentCount(const Path& path, bool closed) {
  return path.size() < 2 || (closed && path.size() > 2) ? path.size() : path.size() - 1;
}

/// Positive for a counter-clockwise ring.
Number signedArea(const Path& ring);

/// The ring without any vertex that repeats the one before it, last and first included.
Path withoutRepeats(Path ring);

/// A, B, … Z, A1, B1, …: vertices are named in order through all of a shape's paths.
std::string vertexName(std::size_t index);

} // namespace pixelstep
