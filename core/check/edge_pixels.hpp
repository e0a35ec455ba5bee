#pragma once

#include "core/engine/scene.hpp"

namespace pixelstep::grading {

/// Adds the pixels of the canvas whose sample point is exactly on the outline of an item's points.
void addOutlinePixels(std::vector<Pixel>& pixels, const Item& item, const Scene& scene);

} // namespace pixelstep::grading
