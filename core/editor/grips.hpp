#pragma once

#include "core/engine/item.hpp"

#include <cstddef>
#include <vector>

// What the mouse can take hold of in an item, and what each kind of drag does to it. All of it derives from the
// item's fields. The functions that change an item take a draft, and keep its colours and normals in step.

namespace pixelstep {

/// Names one path of an item's points, or one of its windows.
struct OutlineId {
  std::size_t field = 0;
  std::size_t path = 0;
  bool operator==(const OutlineId&) const = default;
};

struct Outline {
  OutlineId id;
  std::vector<glm::dvec2> points; ///< a rectangle has all four corners
  bool closed = false;
  bool isWindow = false;
  bool isRectangle = false;
  std::size_t firstName = 0;
};

std::vector<Outline> outlinesOf(Item& draft);
/// Centres, seeds, pivots and the item's own handles.
std::vector<Handle> handlesOf(Item& draft);

Point vertexOf(Item& draft, OutlineId outline, std::size_t vertex);
void moveVertex(Item& draft, OutlineId outline, std::size_t vertex, const Point& to);
/// The new vertex follows `vertex`. A rectangle cannot take one.
void insertVertex(Item& draft, OutlineId outline, std::size_t vertex, const Point& point);
/// Removes a whole path that would be left too short. False if that is the only one, which then stays.
bool removeVertex(Item& draft, OutlineId outline, std::size_t vertex);
/// Moves a window, or all the paths of a shape.
void moveWhole(Item& draft, OutlineId outline, const Point& by);

/// The fewest vertices that a path drawn for this field needs.
std::size_t fewestVertices(const Field& field);
/// Puts a drawn path in place of a field's points or window, or adds it to its points.
void setDrawnPath(Item& draft, std::size_t field, const std::vector<Point>& drawn, bool closed, bool adds);

} // namespace pixelstep
