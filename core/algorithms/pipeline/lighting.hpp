#pragma once

#include "core/algorithms/lanes/reals.hpp"
#include "core/engine/world.hpp"

#include <glm/mat3x3.hpp>

#include <array>

namespace pixelstep {

/// A place on a surface, in the world.
template <class Vector> struct SurfaceOf {
  Vector position{};
  Vector normal{}; ///< of any length
  Vector color{};  ///< unlit, from 0 to 1
};

using SurfacePoint = SurfaceOf<glm::dvec3>;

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

/// What one light gives to one point, or to a batch of them.
template <class Real> struct LightTerm {
  Vec3<Real> towardsLight; ///< l; this and the next two are 0 for an ambient light
  Real facing = 0.0;       ///< n·l
  Real mirroring = 0.0;    ///< r·v, worked out only where there can be a highlight
  Vec3<Real> diffuse;      ///< or ambient
  Vec3<Real> specular;
};

/// The Phong reflection model at one point, or at a batch of them. It refers to its world and its material.
template <class Real> class Lighting {
public:
  Lighting(const World& world, const Material& material, const auto& point)
      : world_(&world), material_(&material), position_(point.position), color_(point.color),
        normal_(direction(point.normal)),
        towardsEye_(material.specular > 0 ? direction(Vec3<Real>(world.eye) - position_) : Vec3<Real>()) {}

  /// These two have length 1, or 0 where there is no direction. v is 0 on a material with no highlight.
  const Vec3<Real>& normal() const { return normal_; }
  const Vec3<Real>& towardsEye() const { return towardsEye_; }

  LightTerm<Real> termOf(const Light& light) const {
    using namespace reals;
    LightTerm<Real> term;
    const Vec3<Real> tint = light.color;
    if (light.kind == Light::Kind::Ambient) {
      term.diffuse = color_ * tint * Real(material_->ambient);
      return term;
    }
    term.towardsLight = light.vector;
    if (light.kind == Light::Kind::Point) term.towardsLight = direction(term.towardsLight - position_);
    term.facing = dot(normal_, term.towardsLight);
    const auto lit = term.facing > 0.0;
    if (!any(lit)) return term;
    term.diffuse = color_ * tint * select(lit, material_->diffuse * term.facing, Real(0.0));
    if (material_->specular <= 0) return term;
    term.mirroring = dot(normal_ * (2.0 * term.facing) - term.towardsLight, towardsEye_);
    const auto shines = lit && term.mirroring > 0.0;
    if (any(shines))
      term.specular =
          tint *
          select(shines, material_->specular * raised(clamped(term.mirroring, 0, 1), material_->shininess), Real(0.0));
    return term;
  }

  /// The sum of all the lights' terms, with each channel held at 1.
  Vec3<Real> color() const {
    Vec3<Real> sum;
    for (const Light& light : world_->lights) {
      const LightTerm<Real> term = termOf(light);
      sum = sum + (term.diffuse + term.specular);
    }
    return sum.each([](const Real& channel) { return reals::clamped(channel, 0, 1); });
  }

private:
  static Vec3<Real> direction(const Vec3<Real>& vector) {
    using namespace reals;
    const Real square = dot(vector, vector);
    return vector * select(square > 0.0, 1.0 / sqrt(square), Real(0.0));
  }

  /// Shininess is nearly always whole, and then squaring is several times quicker than std::pow.
  static Real raised(Real base, double exponent) {
    using namespace reals;
    const auto whole = static_cast<unsigned>(std::clamp(exponent, 0.0, 4096.0));
    if (whole != exponent) return power(base, exponent);
    Real result = 1.0;
    for (unsigned bits = whole; bits != 0; bits /= 2, base *= base) {
      // This keeps clear of denormals, which are slow.
      base = select(base < 1e-20, Real(0.0), base);
      if (bits % 2 == 1) result *= base;
    }
    return result;
  }

  const World* world_;
  const Material* material_;
  Vec3<Real> position_;
  Vec3<Real> color_;
  Vec3<Real> normal_;
  Vec3<Real> towardsEye_;
};

glm::dvec3 colorUnderLights(const World& world, const Material& material, const SurfacePoint& point);

} // namespace pixelstep
