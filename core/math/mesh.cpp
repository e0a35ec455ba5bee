#include "core/math/mesh.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <list>
#include <numeric>
#include <tuple>

namespace pixelstep {
namespace {

/// Cuts ears off a face, as it is seen along its normal. A convex face becomes a fan from its first corner.
class EarCutter {
public:
  EarCutter(Mesh& mesh, std::span<const std::uint32_t> corners) : mesh_(mesh), ring_(corners.begin(), corners.end()) {
    for (std::size_t i = 2; i < corners.size(); ++i)
      normal_ += glm::cross(at(corners[i - 1]) - at(corners[0]), at(corners[i]) - at(corners[0]));
    for (auto tip = ring_.begin(); tip != ring_.end(); ++tip)
      if (turn(*before(tip), *tip, *after(tip)) <= 0) dents_.push_back(*tip);
  }

  void cutAll() {
    auto tip = after(ring_.begin());
    // A face that crosses itself can run out of ears, and then the rest is a fan.
    for (std::size_t misses = 0; ring_.size() > 2;) {
      const std::array triangle{*before(tip), *tip, *after(tip)};
      const auto next = after(tip);
      if (misses >= ring_.size() || isEar(triangle)) {
        mesh_.triangles.push_back(triangle);
        if (misses < ring_.size()) misses = 0;
        ring_.erase(tip);
      } else {
        ++misses;
      }
      tip = next;
    }
  }

private:
  using Place = std::list<std::uint32_t>::iterator;

  Place before(Place place) { return std::prev(place == ring_.begin() ? ring_.end() : place); }
  Place after(Place place) { return std::next(place) == ring_.end() ? ring_.begin() : std::next(place); }
  const glm::dvec3& at(std::uint32_t vertex) const { return mesh_.positions[vertex]; }
  double turn(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
    return glm::dot(normal_, glm::cross(at(b) - at(a), at(c) - at(a)));
  }

  bool isEar(const std::array<std::uint32_t, 3>& triangle) const {
    const auto [a, b, c] = triangle;
    return turn(a, b, c) > 0 && std::ranges::none_of(dents_, [&](std::uint32_t p) {
             return turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && at(p) != at(a) &&
                    at(p) != at(b) && at(p) != at(c);
           });
  }

  Mesh& mesh_;
  std::list<std::uint32_t> ring_;
  std::vector<std::uint32_t> dents_; ///< only these can lie in an ear
  glm::dvec3 normal_{0};
};

/// For each vertex, one that stands for all those in its place.
std::vector<std::uint32_t> welded(const std::vector<glm::dvec3>& positions) {
  std::vector<std::uint32_t> order(positions.size());
  std::ranges::iota(order, 0U);
  std::ranges::sort(order, {},
                    [&](std::uint32_t i) { return std::tie(positions[i].x, positions[i].y, positions[i].z); });
  std::vector<std::uint32_t> first(positions.size());
  for (std::size_t i = 0; i < order.size(); ++i)
    first[order[i]] = i > 0 && positions[order[i]] == positions[order[i - 1]] ? first[order[i - 1]] : order[i];
  return first;
}

} // namespace

glm::dvec3 unitOrZero(const glm::dvec3& vector) {
  const double length = glm::length(vector);
  return length > 0 ? vector / length : glm::dvec3(0);
}

void Mesh::addFace(std::span<const std::uint32_t> corners) {
  if (corners.size() == 3)
    triangles.push_back({corners[0], corners[1], corners[2]});
  else
    EarCutter(*this, corners).cutAll();
}

void Mesh::completeNormals(bool acrossSeams) {
  normals.resize(positions.size(), glm::dvec3(0));
  for (glm::dvec3& normal : normals) normal = unitOrZero(normal);
  if (!std::ranges::contains(normals, glm::dvec3(0))) return;

  const std::vector<std::uint32_t> first = acrossSeams ? welded(positions) : std::vector<std::uint32_t>();
  const auto place = [&](std::size_t vertex) { return acrossSeams ? first[vertex] : vertex; };
  std::vector<glm::dvec3> sums(positions.size(), glm::dvec3(0));
  std::vector<glm::dvec3> ofOneFace(positions.size(), {0, 0, 1});
  for (const auto& triangle : triangles) {
    const auto side = [&](std::size_t from, std::size_t to) {
      return positions[triangle[to % 3]] - positions[triangle[from]];
    };
    const glm::dvec3 normal = glm::cross(side(0, 1), side(0, 2));
    const double twiceArea = glm::length(normal);
    if (twiceArea == 0) continue;
    for (std::size_t i = 0; i < 3; ++i) {
      const double angle = std::atan2(twiceArea, glm::dot(side(i, i + 1), side(i, i + 2)));
      ofOneFace[triangle[i]] = normal / twiceArea;
      sums[place(triangle[i])] += normal / twiceArea * angle;
    }
  }
  constexpr double cancelled = 1e-9; // as where two faces lie back to back
  for (std::size_t i = 0; i < normals.size(); ++i)
    if (normals[i] == glm::dvec3(0))
      normals[i] = glm::length(sums[place(i)]) > cancelled ? unitOrZero(sums[place(i)]) : ofOneFace[i];
}

} // namespace pixelstep
