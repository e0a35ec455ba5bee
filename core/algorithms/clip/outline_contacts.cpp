#include "core/algorithms/clip/outline_contacts.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace pixelstep {
namespace {

const Point& vertexAt(const Path& ring, std::size_t index) { return ring[index % ring.size()].at; }

/// Where a → b and c → d meet, as a parameter along each: one point, or the ends of a stretch that they share.
std::vector<std::pair<Number, Number>> meetingsOf(const Point& a, const Point& b, const Point& c, const Point& d) {
  const int cSide = sideOf(a, b, c);
  const int dSide = sideOf(a, b, d);
  if (cSide * dSide > 0 || sideOf(c, d, a) * sideOf(c, d, b) > 0) return {};
  if (cSide != 0 || dSide != 0) {
    const Number scale = cross(b - a, d - c);
    return {{cross(c - a, d - c) / scale, cross(c - a, b - a) / scale}};
  }
  const auto along = [](const Point& p, const Point& from, const Point& to) {
    return from.x != to.x ? (p.x - from.x) / (to.x - from.x) : (p.y - from.y) / (to.y - from.y);
  };
  std::vector<std::pair<Number, Number>> meetings;
  for (const Point* end : {&a, &b, &c, &d}) {
    std::pair meeting(along(*end, a, b), along(*end, c, d));
    const auto [least, most] = std::minmax(meeting.first, meeting.second);
    if (least >= 0 && most <= 1 && !std::ranges::contains(meetings, meeting)) meetings.push_back(std::move(meeting));
  }
  return meetings;
}

bool sweptBefore(const Point& a, const Point& b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }

/// Shamos and Hoey's sweep: the first two edges to meet are neighbours on the sweep line before it gets there.
class Sweep {
public:
  explicit Sweep(const Path& ring) : ring_(ring), crossed_(Lower{this}), places_(ring.size()) {}

  std::optional<Point> firstContact(const std::vector<std::size_t>& vertices) {
    for (std::size_t i = 0; i < vertices.size() && !contact_; ++i) {
      const Point* at = &ring_[vertices[i]].at;
      const std::array edges{(vertices[i] + ring_.size() - 1) % ring_.size(), vertices[i]};
      for (const std::size_t edge : edges)
        if (endsOf(edge).second == at) remove(edge);
      for (const std::size_t edge : edges)
        if (endsOf(edge).first == at && !contact_) add(edge);
    }
    return contact_;
  }

private:
  struct Lower {
    const Sweep* sweep;
    bool operator()(std::size_t a, std::size_t b) const { return sweep->heightOver(a, b) < 0; }
  };
  using Edges = std::multiset<std::size_t, Lower>;

  std::pair<const Point*, const Point*> endsOf(std::size_t edge) const {
    const Point* from = &vertexAt(ring_, edge);
    const Point* to = &vertexAt(ring_, edge + 1);
    return sweptBefore(*from, *to) ? std::pair(from, to) : std::pair(to, from);
  }

  int heightOver(std::size_t edge, std::size_t other) const {
    const auto [first, last] = endsOf(edge);
    const auto [otherFirst, otherLast] = endsOf(other);
    if (sweptBefore(*first, *otherFirst)) return -heightOver(other, edge);
    const int side = sideOf(*otherFirst, *otherLast, *first);
    return side != 0 ? side : sideOf(*otherFirst, *otherLast, *last);
  }

  void add(std::size_t edge) {
    const auto place = places_[edge] = crossed_.insert(edge);
    testWithLower(place);
    testWithLower(std::next(place));
  }

  void remove(std::size_t edge) { testWithLower(crossed_.erase(places_[edge])); }

  void testWithLower(Edges::iterator upper) {
    if (upper == crossed_.begin() || upper == crossed_.end()) return;
    const auto [first, second] = std::minmax(*std::prev(upper), *upper);
    if (second == first + 1 || second + 1 == first + ring_.size()) return;
    const Point& a = vertexAt(ring_, first);
    const Point& b = vertexAt(ring_, first + 1);
    for (const auto& meeting : meetingsOf(a, b, vertexAt(ring_, second), vertexAt(ring_, second + 1)))
      contact_ = lerp(a, b, meeting.first);
  }

  const Path& ring_;
  Edges crossed_;
  std::vector<Edges::iterator> places_;
  std::optional<Point> contact_;
};

} // namespace

std::optional<Point> selfContactOf(const Path& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point& before = ring[i].at;
    const Point& corner = vertexAt(ring, i + 1);
    const Point& after = vertexAt(ring, i + 2);
    if (sweptBefore(before, corner) == sweptBefore(after, corner) && sideOf(before, corner, after) == 0) return corner;
  }
  const auto at = [&](std::size_t vertex) -> const Point& { return ring[vertex].at; };
  std::vector<std::size_t> vertices(ring.size());
  std::ranges::iota(vertices, std::size_t{0});
  std::ranges::stable_sort(vertices, sweptBefore, at);
  if (const auto twice = std::ranges::adjacent_find(vertices, {}, at); twice != vertices.end()) return at(*twice);
  return Sweep(ring).firstContact(vertices);
}

IndexedRing::Box IndexedRing::boxOfEdge(const Path& ring, std::size_t edge) {
  const glm::dvec2 from = vertexAt(ring, edge).toVec();
  const glm::dvec2 to = vertexAt(ring, edge + 1).toVec();
  const glm::dvec2 roundingError = 1e-14 * (glm::abs(from) + glm::abs(to));
  return {glm::min(from, to) - roundingError, glm::max(from, to) + roundingError};
}

IndexedRing::IndexedRing(Path ring) : ring_(std::move(ring)), boxes_(2 * ring_.size()) {
  for (std::size_t edge = 0; edge < ring_.size(); ++edge) boxes_[ring_.size() + edge] = boxOfEdge(ring_, edge);
  for (std::size_t node = ring_.size(); node-- > 1;)
    boxes_[node] = {glm::min(boxes_[2 * node].low, boxes_[2 * node + 1].low),
                    glm::max(boxes_[2 * node].high, boxes_[2 * node + 1].high)};
}

std::vector<IndexedRing::Contact> IndexedRing::contactsWith(const Path& other) const {
  std::vector<Contact> contacts;
  std::vector<std::size_t> waiting;
  for (std::size_t edge = 0; edge < other.size(); ++edge) {
    const Box box = boxOfEdge(other, edge);
    for (waiting = {1}; !waiting.empty();) {
      const std::size_t node = waiting.back();
      waiting.pop_back();
      const auto& [low, high] = boxes_[node];
      if (low.x > box.high.x || low.y > box.high.y || high.x < box.low.x || high.y < box.low.y) continue;
      if (node < ring_.size()) {
        waiting.insert(waiting.end(), {2 * node, 2 * node + 1});
        continue;
      }
      const std::size_t own = node - ring_.size();
      for (const auto& [t, u] :
           meetingsOf(other[edge].at, vertexAt(other, edge + 1), ring_[own].at, vertexAt(ring_, own + 1)))
        if (t != 1 && u != 1) contacts.push_back({{edge, t}, {own, u}});
    }
  }
  std::ranges::stable_sort(contacts, {}, &Contact::onOther);
  return contacts;
}

} // namespace pixelstep
