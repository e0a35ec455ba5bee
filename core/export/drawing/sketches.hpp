#pragma once

#include "core/engine/outlines.hpp"
#include "core/engine/stepper.hpp"
#include "core/export/drawing/labels.hpp"

// What a figure shows besides the marks of its step.

namespace pixelstep::art {

inline constexpr std::size_t mostItemsInSmallScene = 6;
inline constexpr std::size_t mostVerticesDrawn = 300;
inline constexpr std::size_t mostVerticesNamed = 26;
inline constexpr std::size_t mostVerticesWithNumbers = 4;

/// The shown stage, and then those whose results lead to it.
std::vector<std::size_t> sketchedStages(const Scene& scene, std::size_t shown);
/// Any stage but the shown one gives only its outlines, faintly.
Figure sketchOf(const Scene& scene, std::size_t stage, std::size_t shown);

/// Where cells are no wider than a pen, the true shape would cover its own pixels, so it fades and then gives way.
/// `roominess` is a cell's width over the least that is enough.
float idealOpacityOf(const Stepper& stepper, std::size_t stage, double roominess);

/// A scene of many items that has run to its end is a picture, which marks would only spoil.
bool isFinishedPicture(const Stepper& stepper);

/// What the limits above are held against: a window's own corners, or else the vertices of all the paths.
std::size_t verticesBeside(const Outline& outline, const std::vector<Outline>& all);

/// "B", "W2", or nothing for a rectangle's corner.
std::string nameOfVertex(const Outline& outline, std::size_t vertex);

struct Knob {
  double radius;
  Rgba rim;
  Rgba face;
  double thickness = 2;
  bool square = false;
};

/// The mark on a vertex or a handle, which labels then keep clear of. Its sizes are before the medium's scale.
void drawKnob(Medium& medium, const View& view, Vec at, const Knob& knob, Labels& labels);

} // namespace pixelstep::art
