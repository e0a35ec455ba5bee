#pragma once

#include "core/engine/world.hpp"

#include <optional>

namespace pixelstep {

/// One point at each stop on its way to the canvas.
struct PointInSpaces {
  glm::dvec4 model;
  glm::dvec4 world;
  glm::dvec4 view;
  std::optional<glm::dvec4> clip;   ///< none in a world with no projection
  std::optional<glm::dvec3> device; ///< these two are none unless w is positive
  std::optional<glm::dvec3> screen; ///< on the canvas, with the depth as z
  bool inViewVolume = false;
};

PointInSpaces journeyOf(const World& world, const glm::dmat4& model, glm::dvec3 position);

/// At most three decimal places. As in the tables, a value that had to be rounded keeps its trailing zeros.
std::string coordinateText(double value);

} // namespace pixelstep
