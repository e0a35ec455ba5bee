#include "core/algorithms/pipeline/frustum.hpp"

#include "core/base/text.hpp"

namespace pixelstep {

ClipVertex ClipPlane::cut(const ClipVertex& s, const ClipVertex& p) const {
  const ClipVertex& in = contains(s.at) ? s : p;
  const ClipVertex& out = contains(s.at) ? p : s;
  const double t = crossingOf(in.at, out.at);
  if (t == 0) return in;
  const auto between = [t](const auto& a, const auto& b) { return a + (b - a) * t; };
  ClipVertex crossing{between(in.at, out.at), between(in.position, out.position), between(in.normal, out.normal),
                      between(in.color, out.color)};
  crossing.at[axis] = side * crossing.at.w;
  return crossing;
}

bool ClipPlane::containsAll(const ClipRing& ring) const {
  for (std::size_t i = 0; i < ring.size(); ++i)
    if (!contains(ring[i].at)) return false;
  return true;
}

ClipVertex Frustum::Counting::cut(const ClipVertex& s, const ClipVertex& p) const {
  ClipVertex vertex = plane.cut(s, p);
  if (vertex.number == ClipVertex::crossing && vertex.serial == 0) vertex.serial = ++crossings;
  return vertex;
}

Frustum::Frustum(std::string_view order) : planes_{{{"near", "w + z", 2, -1}, {"far", "w − z", 2, 1}}} {
  constexpr std::array<ClipPlane, 4> sides{
      {{"left", "w + x", 0, -1}, {"right", "w − x", 0, 1}, {"bottom", "w + y", 1, -1}, {"top", "w − y", 1, 1}}};
  for (std::size_t i = 0; i < sides.size(); ++i) planes_.at(2 + i) = sides.at(std::string_view("LRBT").find(order[i]));
}

std::string Frustum::namesOf(Outcode code) const {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < planes_.size(); ++i)
    if ((code & 1U << i) != 0) names.emplace_back(planes_[i].name);
  return joined(names, ", ");
}

ClipRing Frustum::clipped(ClipRing input, Outcode planes) const {
  return clipped(std::move(input), planes, [](const auto&... /*unwatched*/) {});
}

} // namespace pixelstep
