#pragma once

#include "core/engine/item.hpp"
#include "core/engine/world.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace pixelstep {

struct ScreenVertex {
  glm::dvec2 at;       ///< on the canvas, after the viewport
  double depth;        ///< 0 on the near plane, 1 on the far
  double inverseW;     ///< of its clip coordinates
  glm::dvec3 position; ///< these two in the world
  glm::dvec3 normal;
  glm::dvec3 color; ///< unlit, from 0 to 1
};

struct ScreenTriangle {
  std::array<std::uint32_t, 3> corners;
  std::uint32_t object; ///< an index into the world's objects
  std::uint32_t face;   ///< and into that object's triangles. The pieces of a clipped face follow one another
  std::uint32_t number; ///< of the face, counted through all the objects, as every table shows it
};

/// What the geometry stages hand to the rasterizer: all that is left after culling and clipping.
struct ScreenMesh {
  std::vector<ScreenVertex> vertices;
  std::vector<ScreenTriangle> triangles;
};

/// The stages that turn it into pixels: visibility, rasterization and shading.
std::vector<ItemPtr> rasterStages(const std::shared_ptr<const World>& world,
                                  const std::shared_ptr<const ScreenMesh>& mesh);

} // namespace pixelstep
