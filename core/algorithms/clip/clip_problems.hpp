#pragma once

// Tidy input for the clippers' questions.

#include "core/algorithms/clip/clip_edge.hpp"
#include "core/algorithms/fill/polygons.hpp"

namespace pixelstep {

/// The questions' points all lie in this.
inline constexpr PixelBox clipProblemBox{{0, 0}, 15, 13};

/// A rectangle with room on every side.
Window rolledRectangle(Dice& dice);

/// A line of a simple slope that neither lies within the window, nor wholly beyond one of its edges.
/// Most of them pass through the window.
std::optional<std::vector<Point>> rolledLine(Dice& dice, const Window& window);

/// "the window from (2, 3) to (9, 8)", or its corners.
Value windowText(const Window& window);

} // namespace pixelstep
