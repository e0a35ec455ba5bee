#pragma once

#include "core/engine/outlines.hpp"

#include <cstddef>
#include <vector>

// What the mouse can take hold of in an item, and what each kind of drag does to it. All of it derives from the
// item's fields. The functions that change an item take a draft, and keep its colours and normals in step.

namespace pixelstep {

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
