#pragma once

#include "core/engine/scene.hpp"
#include "core/trace/figure.hpp"
#include "ui/grid/labels.hpp"

// core/export/drawing/marks.hpp, on the screen.

namespace pixelstep::ui {

Pen penOf(Tone tone);
ImU32 textColorOf(Tone tone);

/// Where an item's cells and its other marks go on the screen.
struct FigureSpace {
  Camera cells;
  Camera geometry;
  Rect frame = cells.screen;      ///< where endless lines and half-planes stop
  const Canvas* canvas = nullptr; ///< what the cells hold, if that is known
  float idealOpacity = 1;         ///< less where the true shape would hide the pixels that stand for it
};

/// `samples` is more than 1 for the marks of a step that draws into a supersampled buffer.
FigureSpace spaceOf(const Camera& camera, const About& item, const Conventions& conventions, Int samples = 1);

/// Text is left out where `labels` is null.
void drawFigure(const Figure& figure, const FigureSpace& space, Labels* labels, Notation notation);

} // namespace pixelstep::ui
