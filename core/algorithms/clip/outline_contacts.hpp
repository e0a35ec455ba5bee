#pragma once

// Where the edges of closed outlines meet. A ring here repeats no vertex, and its edge i starts at vertex i.

#include "core/math/shape.hpp"

#include <optional>
#include <vector>

namespace pixelstep {

/// A point where a ring crosses, touches or doubles back on itself, if there is one. It takes n log n time.
std::optional<Point> selfContactOf(const Path& ring);

/// A point of a ring: t is at least 0 and less than 1, so that each point has one place.
struct RingPlace {
  std::size_t edge = 0;
  Number t;

  auto operator<=>(const RingPlace&) const = default;
};

/// A ring with boxes around runs of its edges, so that those far from a segment are never looked at.
class IndexedRing {
public:
  explicit IndexedRing(Path ring);

  struct Contact {
    RingPlace onOther;
    RingPlace onThis;
  };

  /// Each crossing or touch, and each vertex on a shared stretch, once, in the order of `other`.
  std::vector<Contact> contactsWith(const Path& other) const;

private:
  struct Box {
    glm::dvec2 low;
    glm::dvec2 high;
  };

  static Box boxOfEdge(const Path& ring, std::size_t edge);

  Path ring_;
  std::vector<Box> boxes_; // a binary tree: node i has the children 2i and 2i + 1, and edge e is node size + e
};

} // namespace pixelstep
