#include "ui/grid/figure_painter.hpp"

#include "core/export/drawing/marks.hpp"

namespace pixelstep::ui {

Pen penOf(Tone tone) { return art::penOf(tone, Screen()); }

ImU32 textColorOf(Tone tone) { return art::textColorOf(tone, Screen()); }

FigureSpace spaceOf(const Camera& camera, const About& item, const Conventions& conventions, Int samples) {
  const art::FigureSpace space = art::spaceOf(camera.view(), item, conventions, samples);
  return {Camera::of(space.cells), Camera::of(space.geometry)};
}

void drawFigure(const Figure& figure, const FigureSpace& space, Labels* labels, Notation notation) {
  Screen screen;
  art::drawFigure(screen, figure,
                  {space.cells.view(), space.geometry.view(), toBox(space.frame), space.canvas, space.idealOpacity},
                  labels, notation);
}

} // namespace pixelstep::ui
