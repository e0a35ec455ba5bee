#pragma once

#include "core/engine/item.hpp"

#include <array>
#include <vector>

// An item's input as shapes and points on the grid, derived from its fields.

namespace pixelstep {

/// For each corner of a rectangle in turn, which of the two stored corners gives its x and its y.
inline constexpr std::array<std::array<std::size_t, 2>, 4> cornerSources{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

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

} // namespace pixelstep
