#include "core/algorithms/clip/linked_outlines.hpp"

#include "core/base/error.hpp"
#include "core/trace/value.hpp"

#include <algorithm>
#include <numeric>

namespace pixelstep {
namespace {

/// An outline close to one of its points: the directions to its neighbours, and which side of them is inside.
struct Corner {
  Point back;
  Point ahead;
  int winding;

  Corner(const ClipOutline& outline, const RingPlace& place) : winding(outline.winding) {
    const auto at = [&](std::size_t i) { return outline.ring[(place.edge + i) % outline.ring.size()].at; };
    ahead = at(1) - at(0);
    back = place.t == 0 ? at(outline.ring.size() - 1) - at(0) : at(0) - at(1);
  }

  /// Whether a direction leads strictly inside.
  bool opensTo(const Point& direction) const {
    const bool pastAhead = cross(ahead, direction).sign() == winding;
    const bool shortOfBack = cross(direction, back).sign() == winding;
    return cross(ahead, back).sign() == winding ? pastAhead && shortOfBack : pastAhead || shortOfBack;
  }
};

bool sameDirection(const Point& a, const Point& b) { return cross(a, b).sign() == 0 && dot(a, b).sign() > 0; }

} // namespace

ClipOutline::ClipOutline(const Path& path, std::size_t firstNumber) : ring(withoutRepeats(path)) {
  for (std::size_t i = 0; numbers.size() < ring.size(); ++i)
    if (i == 0 || path[i].at != path[i - 1].at) numbers.push_back(firstNumber + i);
  const auto inLine = [&](const Vertex& vertex) { return sideOf(ring[0].at, ring[1].at, vertex.at) == 0; };
  if (ring.size() < 3 || std::ranges::all_of(ring, inLine)) return;
  if (const std::optional<Point> contact = selfContactOf(ring))
    throw InputError(phrase("the outline crosses or touches itself at {}", *contact).text());

  // The turn at an extreme vertex gives the winding, where a sum of exact areas could grow without bound.
  const auto lowest = std::ranges::min_element(ring, {}, [](const Vertex& v) { return std::tie(v.at.y, v.at.x); });
  const Corner corner(*this, {static_cast<std::size_t>(lowest - ring.begin()), 0});
  winding = cross(corner.ahead, corner.back).sign();
}

ClipOutline ClipOutline::reversed() const {
  ClipOutline result = *this;
  std::reverse(result.ring.begin() + 1, result.ring.end());
  std::reverse(result.numbers.begin() + 1, result.numbers.end());
  result.winding = -winding;
  return result;
}

LinkedOutlines::LinkedOutlines(const ClipOutline& subject, const ClipOutline& window, const IndexedRing& index) {
  const std::vector<IndexedRing::Contact> contacts = index.contactsWith(subject.ring);
  for (const auto& [onSubject, onWindow] : contacts) {
    // Which of the four stretches that meet here bound the overlap. One that both share counts as the subject's.
    const Corner s(subject, onSubject);
    const Corner w(window, onWindow);
    const bool subjectArrives = w.opensTo(s.back) || sameDirection(s.back, w.back);
    const bool subjectGoesOn = w.opensTo(s.ahead) || sameDirection(s.ahead, w.ahead);
    const bool windowArrives = s.opensTo(w.back);
    const bool windowGoesOn = s.opensTo(w.ahead);
    links_.push_back({.enters = windowArrives && subjectGoesOn, .leaves = subjectArrives && windowGoesOn});
    if (subjectGoesOn || windowGoesOn) layout_ = subjectGoesOn ? Layout::SubjectInside : Layout::WindowInside;
  }
  if (std::ranges::any_of(links_, &Link::enters)) layout_ = Layout::Crossing;
  if (links_.empty() && vertexInside(window.ring, subject.ring[0].at)) layout_ = Layout::SubjectInside;
  if (links_.empty() && vertexInside(subject.ring, window.ring[0].at)) layout_ = Layout::WindowInside;
  fill(Subject, subject, contacts);
  fill(Clip, window, contacts);
}

void LinkedOutlines::fill(Side side, const ClipOutline& outline, const std::vector<IndexedRing::Contact>& contacts) {
  const auto placeOf = [&](std::size_t link) -> const RingPlace& {
    return side == Subject ? contacts[link].onOther : contacts[link].onThis;
  };
  std::vector<std::size_t> order(contacts.size());
  std::ranges::iota(order, std::size_t{0});
  std::ranges::stable_sort(order, {}, placeOf);

  const Path& ring = outline.ring;
  std::vector<Node>& list = lists_[side];
  auto next = order.begin();
  for (std::size_t edge = 0; edge < ring.size(); ++edge) {
    list.push_back({ring[edge], outline.numbers[edge], {}});
    for (; next != order.end() && placeOf(*next).edge == edge; ++next) {
      Link& link = links_[*next];
      const Number& t = placeOf(*next).t;
      if (t != 0) list.emplace_back();
      list.back().link = *next;
      list.back().vertex = side == Subject ? lerp(ring[edge], ring[(edge + 1) % ring.size()], t)
                                           : lists_[Subject][link.node[Subject]].vertex;
      link.node[side] = list.size() - 1;
    }
  }
}

std::optional<Vertex> vertexInside(const Path& ring, const Point& point) {
  std::optional<Vertex> left;
  std::optional<Vertex> right;
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vertex& a = ring[i];
    const Vertex& b = ring[(i + 1) % ring.size()];
    if ((a.at.y > point.y) == (b.at.y > point.y)) continue;
    Vertex crossing = lerp(a, b, (point.y - a.at.y) / (b.at.y - a.at.y));
    if (crossing.at.x < point.x) {
      inside = !inside;
      if (!left || crossing.at.x > left->at.x) left = std::move(crossing);
    } else if (!right || crossing.at.x < right->at.x) {
      right = std::move(crossing);
    }
  }
  if (!inside) return std::nullopt;
  return lerp(*left, *right, (point.x - left->at.x) / (right->at.x - left->at.x));
}

} // namespace pixelstep
