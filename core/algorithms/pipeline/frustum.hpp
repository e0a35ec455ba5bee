#pragma once

#include "core/algorithms/clip/ring_clip.hpp"
#include "core/engine/world.hpp"

#include <limits>
#include <utility>

namespace pixelstep {

/// A vertex in clip coordinates, with all that is carried along to a crossing.
struct ClipVertex {
  static constexpr std::uint32_t crossing = std::numeric_limits<std::uint32_t>::max();

  glm::dvec4 at;
  glm::dvec3 position; ///< these two in the world
  glm::dvec3 normal;
  glm::dvec3 color;
  std::uint32_t number = crossing; ///< counted through all the objects
  std::uint32_t serial = 0;        ///< of a crossing, from 1 within its triangle
};

using ClipRing = SharedList<ClipVertex>;

/// One of the six planes x, y, z = ±w.
struct ClipPlane {
  const char* name;
  const char* formula; ///< of the distance
  int axis;
  double side;

  /// Positive inside. It is 0 within rounding of the plane, since a point on the plane is inside.
  double distance(const glm::dvec4& at) const {
    const double inside = at.w - side * at[axis];
    return std::abs(inside) <= 1e-14 * std::abs(at.w) ? 0 : inside;
  }
  bool contains(const glm::dvec4& at) const { return distance(at) >= 0; }
  bool containsAll(const ClipRing& ring) const;
  /// Where a → b crosses, as a parameter along it.
  double crossingOf(const glm::dvec4& a, const glm::dvec4& b) const {
    return distance(a) / (distance(a) - distance(b));
  }
  /// The same to the last bit from either end, so that triangles which share an edge leave no crack.
  ClipVertex cut(const ClipVertex& s, const ClipVertex& p) const;
};

/// One bit for each plane that a point is outside, in the frustum's order.
using Outcode = std::uint8_t;

class Frustum {
public:
  static constexpr Outcode nearPlane = 1;

  /// Near and far come first, and then the sides in `order`, such as "LRBT".
  explicit Frustum(std::string_view order);

  Outcode outcode(const glm::dvec4& at) const {
    unsigned code = 0;
    for (std::size_t i = 0; i < planes_.size(); ++i) code |= planes_[i].contains(at) ? 0 : 1U << i;
    return static_cast<Outcode>(code);
  }
  /// "near, left".
  std::string namesOf(Outcode code) const;

  /// Sutherland-Hodgman against each of `planes` that it still crosses.
  /// `watch(plane, input, i, output, meeting)` follows each edge.
  ClipRing clipped(ClipRing input, Outcode planes, const auto& watch) const {
    std::uint32_t crossings = 0;
    for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
      if ((planes & 1U << plane) == 0 || planes_[plane].containsAll(input)) continue;
      const Counting counting{planes_[plane], crossings};
      ClipRing output;
      for (std::size_t i = 0; i < input.size(); ++i)
        watch(planes_[plane], input, i, output, meet(counting, input, i, output));
      input = std::move(output);
    }
    return input;
  }
  ClipRing clipped(ClipRing input, Outcode planes) const;

private:
  /// A plane that gives its crossings their serial numbers.
  struct Counting {
    const ClipPlane& plane;
    std::uint32_t& crossings;

    bool contains(const glm::dvec4& at) const { return plane.contains(at); }
    ClipVertex cut(const ClipVertex& s, const ClipVertex& p) const;
  };

  std::array<ClipPlane, 6> planes_;
};

/// From device coordinates to x and y on the canvas, and a depth from 0 to 1.
inline glm::dvec3 throughViewport(const glm::dvec3& device, const PixelBox& viewport) {
  const glm::dvec3 size(static_cast<double>(viewport.width), static_cast<double>(viewport.height), 1);
  return glm::dvec3(viewport.origin.toVec(), 0) + (device + 1.0) * 0.5 * size;
}

} // namespace pixelstep
