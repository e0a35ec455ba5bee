#include "core/editor/spaces.hpp"

#include "core/base/format.hpp"
#include "core/base/text.hpp"

#include <cmath>

namespace pixelstep {

PointInSpaces journeyOf(const World& world, const glm::dmat4& model, glm::dvec3 position) {
  PointInSpaces journey{};
  journey.model = {position, 1};
  journey.world = model * journey.model;
  journey.view = world.view * journey.world;
  if (!world.hasProjection) return journey;

  const glm::dvec4 clip = world.projection * journey.view;
  journey.clip = clip;
  if (clip.w <= 0) return journey;
  const glm::dvec3 device = glm::dvec3(clip) / clip.w;
  const glm::dvec3 share = (device + 1.0) / 2.0;
  const glm::dvec2 size = Pixel{world.viewport.width, world.viewport.height}.toVec();
  journey.device = device;
  journey.screen = {world.viewport.origin.toVec() + glm::dvec2(share) * size, share.z};
  journey.inViewVolume = std::max({std::abs(device.x), std::abs(device.y), std::abs(device.z)}) <= 1 + 1e-12;
  return journey;
}

std::string coordinateText(double value) {
  const double rounded = std::round(value * 1000) / 1000 + 0.0; // the sum turns −0 into 0
  std::string text = formatted("{:.3f}", rounded);
  if (std::abs(value) >= 1e5)
    text = formatted("{:.1e}", value);
  else if (std::abs(value - rounded) < 1e-9)
    text = formatted("{}", rounded);
  else if (std::abs(value) >= 1000)
    text = formatted("{:.1f}", value);
  return replaced(text, "-", "−");
}

} // namespace pixelstep
