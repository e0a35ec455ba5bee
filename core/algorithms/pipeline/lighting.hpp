#pragma once

#include "core/engine/world.hpp"

#include <glm/mat3x3.hpp>

#include <array>

namespace pixelstep {

/// A place on a surface, in the world.
struct SurfacePoint {
  glm::dvec3 position{0};
  glm::dvec3 normal{0}; ///< of any length
  glm::dvec3 color{0};  ///< unlit, from 0 to 1
};

/// One of an object's triangles as it was before any clipping.
struct WorldFace {
  WorldFace(const WorldObject& object, std::uint32_t face);

  std::array<SurfacePoint, 3> corners;
  /// The centroid, with the face's own normal and the mean of its colours.
  SurfacePoint center;

  /// The barycentric coordinates of a position on the face.
  glm::dvec3 weightsAt(const glm::dvec3& position) const;
};

std::array<glm::dvec3, 3> cornersInWorld(const WorldObject& object, std::uint32_t face);

/// What one light gives to one point.
struct LightTerm {
  glm::dvec3 towardsLight{0}; ///< l; this and the next two are 0 for an ambient light
  double facing = 0;          ///< n·l
  double mirroring = 0;       ///< r·v, worked out only where there can be a highlight
  glm::dvec3 diffuse{0};      ///< or ambient
  glm::dvec3 specular{0};
};

/// The Phong reflection model at one point. It refers to its material and its point.
class Lighting {
public:
  Lighting(const World& world, const Material& material, const SurfacePoint& point);

  /// These two have length 1, or 0 where there is no direction. v is 0 on a material with no highlight.
  const glm::dvec3& normal() const { return normal_; }
  const glm::dvec3& towardsEye() const { return towardsEye_; }

  LightTerm termOf(const Light& light) const;

private:
  const Material* material_;
  const SurfacePoint* point_;
  glm::dvec3 normal_;
  glm::dvec3 towardsEye_;
};

/// The sum of all the lights' terms, with each channel held at 1.
glm::dvec3 colorUnderLights(const World& world, const Material& material, const SurfacePoint& point);

} // namespace pixelstep
