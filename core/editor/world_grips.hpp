#pragma once

#include "core/engine/item.hpp"

#include <glm/vec3.hpp>

#include <string>
#include <vector>

namespace pixelstep {

/// A position in space among an item's fields. It points into that item.
struct WorldGrip {
  std::string label;
  NumbersSlot slot;

  glm::dvec3 at() const;
  /// To two decimal places, and no further than the field allows.
  void moveTo(glm::dvec3 to) const;
};

std::vector<WorldGrip> worldGripsOf(Item& item);

} // namespace pixelstep
