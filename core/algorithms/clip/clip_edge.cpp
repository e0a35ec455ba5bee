#include "core/algorithms/clip/clip_edge.hpp"

#include "core/base/error.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

ClipEdge sideOfBox(const Bounds& box, char side) {
  // Each takes its direction from the side, so that a window of no width still has four.
  const auto& [low, high, empty] = box;
  const auto edge = [&](const Point& from, const Point& to, const Point& direction, const char* name) {
    return ClipEdge{from, from == to ? from + direction : to, name, side};
  };
  switch (side) {
  case 'L': return edge({low.x, high.y}, low, {0, -1}, "left");
  case 'R': return edge({high.x, low.y}, high, {0, 1}, "right");
  case 'B': return edge(low, {high.x, low.y}, {1, 0}, "bottom");
  default: return edge(high, {low.x, high.y}, {-1, 0}, "top");
  }
}

} // namespace

bool ClipEdge::contains(const Point& point) const {
  switch (side) {
  case 'L': return point.x >= from.x;
  case 'R': return point.x <= from.x;
  case 'B': return point.y >= from.y;
  case 'T': return point.y <= from.y;
  default: return sideOf(from, to, point) >= 0;
  }
}

Number ClipEdge::crossingOf(const Point& a, const Point& b) const {
  if (isUpright()) return (from.x - a.x) / (b.x - a.x);
  if (side == 'B' || side == 'T') return (from.y - a.y) / (b.y - a.y);
  return cross(to - from, from - a) / cross(to - from, b - a);
}

std::optional<Point> ClipEdge::crossingUpsideDown(const Point& a, const Point& b) const {
  const Point run = b - a;
  if (side == 0 || run.x.sign() == 0 || run.y.sign() == 0) return std::nullopt;
  return isUpright() ? Point{from.x, a.y + (from.x - a.x) * run.x / run.y}
                     : Point{a.x + (from.y - a.y) * run.y / run.x, from.y};
}

Point ClipEdge::outwardNormal() const {
  const Point normal{to.y - from.y, from.x - to.x};
  return side == 0 ? normal : Point{normal.x.sign(), normal.y.sign()};
}

Value ClipEdge::insideText() const {
  switch (side) {
  case 'L': return phrase("x ≥ {}", from.x);
  case 'R': return phrase("x ≤ {}", from.x);
  case 'B': return phrase("y ≥ {}", from.y);
  case 'T': return phrase("y ≤ {}", from.y);
  default: return phrase("the window's side of the line through {} and {}", from, to);
  }
}

void ClipEdge::mark(Figure& figure) const {
  figure.halfPlane(from, to, Tone::Window);
  figure.line(from, to, Tone::Window);
}

std::vector<ClipEdge> clipEdges(const Window& window, std::string_view order) {
  std::vector<ClipEdge> edges;
  if (window.isRectangle()) {
    for (const char side : order) edges.push_back(sideOfBox(window.bounds(), side));
    return edges;
  }
  const std::vector<Point>& corners = window.corners;
  const bool clockwise = signedArea(onePath(corners).front()).sign() < 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const std::size_t j = (i + 1) % corners.size();
    if (corners[i] == corners[j]) continue;
    edges.push_back({corners[clockwise ? j : i], corners[clockwise ? i : j],
                     "W" + std::to_string(i + 1) + "W" + std::to_string(j + 1)});
  }
  return edges;
}

Value sideOfWindow(const std::vector<ClipEdge>& edges, const Point& point) {
  const ClipEdge& edge = *std::ranges::max_element(edges, {}, [&](const ClipEdge& each) { return each.beyond(point); });
  const Number beyond = edge.beyond(point);
  if (beyond.sign() == 0) return phrase("{} is on the window's {} edge, which counts as inside", point, edge.name);
  if (edge.side == 0)
    return beyond.sign() > 0
               ? phrase("{} is outside the window: its edge {} gives N·(P − E) = {} > 0", point, edge.name, beyond)
               : phrase("{} is inside the window: no edge gives more than N·(P − E) = {}", point, beyond);
  return beyond.sign() > 0 ? phrase("{} is outside the window, {} beyond its {} edge, where inside is {}", point,
                                    beyond, edge.name, edge.insideText())
                           : phrase("{} is inside the window, {} from its {} edge", point, -beyond, edge.name);
}

void requireConvex(const Window& window) {
  if (window.isRectangle()) return;
  const Path ring = window.ring();
  const auto refuse = [](const Value& reason) {
    throw InputError("window: it must be convex, but " + reason.text() +
                     ". Each of its edges clips as an endless line, which would cut away part of the window itself");
  };
  int laps = 0;
  bool turns = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point& corner = ring[(i + 1) % ring.size()].at;
    const Point in = corner - ring[i].at;
    const Point out = ring[(i + 2) % ring.size()].at - corner;
    const int turn = cross(in, out).sign();
    if (turn < 0) refuse(phrase("it turns the other way at {}", corner));
    turns = turns || turn > 0;
    const auto rises = [](const Point& d) { return d.y.sign() > 0 || (d.y.sign() == 0 && d.x.sign() > 0); };
    laps += !rises(in) && rises(out) ? 1 : 0;
    if (turn == 0 && dot(in, out).sign() < 0) laps += 2;
  }
  if (!turns) throw InputError("window: it has no area; give two opposite corners, or a convex polygon");
  if (laps != 1) refuse("its outline crosses itself or doubles back");
}

Window asRectangle(const Window& window) {
  const Bounds box = window.bounds();
  Window rectangle{{box.low, box.high}};
  if (!std::ranges::is_permutation(window.ring(), rectangle.ring(), {}, &Vertex::at, &Vertex::at) ||
      signedArea(window.ring()) != signedArea(rectangle.ring()))
    throw InputError("window: it must be an upright rectangle, such as two opposite corners give. To clip lines to "
                     "any convex polygon, use cyrus-beck");
  return rectangle;
}

} // namespace pixelstep
