#pragma once

#include "core/algorithms/pipeline/frustum.hpp"
#include "core/algorithms/pipeline/screen_mesh.hpp"

#include <glm/mat3x3.hpp>

namespace pixelstep {

/// One vertex in each space.
struct Journey {
  std::size_t object;
  glm::dvec3 model;
  glm::dvec3 world;
  glm::dvec3 view;
  glm::dvec4 clip;
};

/// Which way a face looks, in view space.
struct Facing {
  glm::dvec3 normal; ///< (B − A) × (C − A)
  glm::dvec3 sight;  ///< from the eye to A, or along −z without perspective
  double dot;        ///< 0 if it is within rounding of that

  Facing(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c, bool perspective);
  bool isFront() const { return dot < 0; }
  /// With the cross product taken the other way round.
  Facing reversed() const {
    Facing other = *this;
    other.normal = -normal;
    other.dot = -dot;
    return other;
  }
};

/// A world taken through culling, clipping and the viewport. The stages only tell what happened here.
/// Vertices and triangles are numbered from 0, through all the objects.
class Geometry {
public:
  enum class Fate : std::uint8_t { Culled, Inside, Outside, Cut };

  /// Where a vertex of the screen mesh came from.
  struct Source {
    glm::dvec4 clip;
    std::uint32_t vertex; ///< or ClipVertex::crossing
    std::uint32_t serial;
    std::uint32_t triangle;
  };

  /// Throws InputError past a limit.
  Geometry(std::shared_ptr<const World> world, std::string_view clipOrder);

  const World& world() const { return *world_; }
  const Frustum& frustum() const { return frustum_; }
  const ScreenMesh& screen() const { return screen_; }
  const std::vector<Source>& sources() const { return sources_; }
  const std::vector<Fate>& fates() const { return fates_; }
  std::size_t vertexCount() const { return outcodes_.size(); }
  std::size_t count(Fate fate) const { return counts_.at(static_cast<std::size_t>(fate)); }

  Journey journey(std::uint32_t vertex) const;
  ClipVertex clipVertex(std::uint32_t vertex) const;
  Outcode outcode(std::uint32_t vertex) const { return outcodes_[vertex]; }

  std::size_t objectOfTriangle(std::uint32_t triangle) const;
  std::array<std::uint32_t, 3> corners(std::uint32_t triangle) const;
  Facing facing(std::uint32_t triangle) const;
  ClipRing ring(std::uint32_t triangle) const;
  /// The planes that any of its corners is outside.
  Outcode planesCrossed(std::uint32_t triangle) const;

  /// After the divide by w.
  glm::dvec3 device(const glm::dvec4& clip) const;

private:
  struct Placed {
    std::uint32_t firstVertex;
    std::uint32_t firstTriangle;
    glm::dmat3 normalMatrix;
    bool affine;
  };

  void place(const WorldObject& object, std::size_t& vertices, std::size_t& triangles);
  Journey journey(std::size_t object, std::uint32_t index) const;
  ClipVertex clipVertex(std::size_t object, std::uint32_t index) const;
  void addObject(std::size_t object);
  std::uint32_t addToScreen(const ClipVertex& vertex, std::uint32_t triangle);
  double safeW(const glm::dvec4& clip) const;

  std::shared_ptr<const World> world_;
  Frustum frustum_;
  std::vector<Placed> placed_;
  std::vector<Outcode> outcodes_;
  std::vector<Fate> fates_;
  std::array<std::size_t, 4> counts_{};
  std::vector<Source> sources_;
  ScreenMesh screen_;
};

} // namespace pixelstep
