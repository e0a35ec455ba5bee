#include "core/editor/world_grips.hpp"

#include <algorithm>
#include <cmath>

namespace pixelstep {

glm::dvec3 WorldGrip::at() const {
  return {slot.parts[0]->toDouble(), slot.parts[1]->toDouble(), slot.parts[2]->toDouble()};
}

void WorldGrip::moveTo(glm::dvec3 to) const {
  int axis = 0;
  for (Number* part : slot.parts)
    *part =
        Number::fraction(std::llround(100 * std::clamp(to[axis++], slot.least.toDouble(), slot.most.toDouble())), 100);
}

std::vector<WorldGrip> worldGripsOf(Item& item) {
  std::vector<WorldGrip> grips;
  forEachField(item.fields(), [&](const Field& field) {
    const auto* slot = std::get_if<NumbersSlot>(&field.slot);
    if (slot != nullptr && slot->inWorld && (slot->given == nullptr || *slot->given))
      grips.push_back({std::string(field.label), *slot});
  });
  return grips;
}

} // namespace pixelstep
