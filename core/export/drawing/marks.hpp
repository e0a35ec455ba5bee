#pragma once

#include "core/engine/scene.hpp"
#include "core/export/drawing/labels.hpp"

namespace pixelstep::art {

Pen penOf(Tone tone, const Medium& medium);
Rgba textColorOf(Tone tone, const Medium& medium);

/// Where an item's cells and its other marks go on the screen.
struct FigureSpace {
  View cells;
  View geometry;
  Box frame = cells.screen;       ///< where endless lines and half-planes stop
  const Canvas* canvas = nullptr; ///< what the cells hold, if that is known
  double idealOpacity = 1;        ///< less where the true shape would hide the pixels that stand for it
};

/// `samples` is more than 1 for the marks of a step that draws into a supersampled buffer.
FigureSpace spaceOf(const View& view, const About& item, const Conventions& conventions, Int samples = 1);

/// Text is left out where `labels` is null.
void drawFigure(Medium& medium, const Figure& figure, const FigureSpace& space, Labels* labels, Notation notation);

} // namespace pixelstep::art
