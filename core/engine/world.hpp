#pragma once

#include "core/math/mesh.hpp"
#include "core/raster/pixel.hpp"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

// A 3D item's scene with its matrices multiplied out: what its stages, the world view and OpenGL all start from.
// Spaces are OpenGL's: the eye looks along −z, and device coordinates run from −1 to 1.

namespace pixelstep {

enum class Shading : std::uint8_t { None, Flat, Gouraud, Phong };
enum class Visibility : std::uint8_t { ZBuffer, Painter };

/// colour·(ambient·ambient light + diffuse·Σ light·max(0, n·l)) + specular·Σ light·max(0, r·v)^shininess,
/// where a light behind the surface adds nothing.
struct Material {
  double ambient = 1;
  double diffuse = 1;
  double specular = 0;
  double shininess = 32;
};

struct Light {
  enum class Kind : std::uint8_t { Ambient, Directional, Point };

  Kind kind = Kind::Ambient;
  glm::dvec3 vector{0}; ///< in the world: the direction towards it, of length 1, or its position
  glm::dvec3 color{1};
};

struct WorldObject {
  std::string name;
  std::shared_ptr<const Mesh> mesh;
  glm::dmat4 model{1};
  glm::dvec3 color{1}; ///< for a mesh with no colours of its own
  Material material;
};

/// The inverse transpose, up to a positive factor. As cofactors, it exists for a flattening matrix too.
inline glm::dmat3 normalMatrixOf(const glm::dmat3& model) {
  const glm::dmat3 cofactors(glm::cross(model[1], model[2]), glm::cross(model[2], model[0]),
                             glm::cross(model[0], model[1]));
  return glm::dot(model[0], cofactors[0]) < 0 ? -cofactors : cofactors;
}

struct World {
  std::vector<WorldObject> objects;
  std::vector<Light> lights;
  glm::dvec3 eye{0};
  glm::dvec3 target{0, 0, -1};
  glm::dmat4 view{1};
  glm::dmat4 projection{1};
  bool hasProjection = true; ///< false for an item that is only a camera
  bool perspective = true;
  double nearDistance = 1;
  double farDistance = 10;
  PixelBox viewport; ///< device −1 is at its origin, and 1 at origin + size
  bool culls = true;
  bool perspectiveCorrect = true;
  Visibility visibility = Visibility::ZBuffer;
  Shading shading = Shading::None;
};

} // namespace pixelstep
