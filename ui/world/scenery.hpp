#pragma once

#include "core/trace/explanation.hpp"
#include "ui/grid/labels.hpp"
#include "ui/world/viewer.hpp"

// All that the world view draws besides the objects.

namespace pixelstep::ui {

/// The corners of the view volume in the world: four on the near plane, and then four on the far.
Points3 frustumOf(const World& world);

/// The ground and the axes of the space on show. `reach` is about half the width of what is in sight.
void drawGround(const Viewer& viewer, Space space, glm::dvec3 middle, double reach, Labels& labels);
void drawLights(const Viewer& viewer, const World& world, double reach, Labels& labels);
void drawCamera(const Viewer& viewer, Space space, const World& world, double reach, Labels& labels);
void drawMarks(const Viewer& viewer, const std::vector<WorldMark>& marks, Notation notation, Labels& labels);

} // namespace pixelstep::ui
