#pragma once

#include "core/check/solution.hpp"

#include <cstdlib>

namespace pixelstep::grading {

/// In the channel that differs most.
inline int distanceBetween(Color a, Color b) {
  return std::max({std::abs(a.channel(0) - b.channel(0)), std::abs(a.channel(1) - b.channel(1)),
                   std::abs(a.channel(2) - b.channel(2))});
}
inline bool isNear(Color a, Color b, int tolerance) {
  return a == b || (tolerance > 0 && distanceBetween(a, b) <= tolerance);
}

struct Recolored {
  Image image;
  std::string note;
};

/// An image that seems to have another background, or another ink where the scene has only one, in the scene's own.
/// Colours are only exchanged, so pixels that differ from each other still do.
std::vector<Recolored> inSceneColors(const Image& image, Solution& solution, int tolerance);

} // namespace pixelstep::grading
