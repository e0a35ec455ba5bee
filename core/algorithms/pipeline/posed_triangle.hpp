#pragma once

#include "core/algorithms/pipeline/lens.hpp"
#include "core/algorithms/pipeline/scene_graph.hpp"
#include "core/algorithms/pipeline/view_basis.hpp"
#include "core/base/dice.hpp"

namespace pixelstep {

/// Sets up one moved triangle in front of a camera, with numbers that stay tidy in every space.
std::optional<Posed> poseTriangle(Dice& dice, Camera& camera, Lens& lens, std::vector<Node>& nodes);

} // namespace pixelstep
