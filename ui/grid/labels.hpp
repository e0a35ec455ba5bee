#pragma once

#include "core/export/drawing/labels.hpp"
#include "ui/grid/strokes.hpp"

namespace pixelstep::ui {

/// art::Labels on the screen.
class Labels : public art::Labels {
public:
  explicit Labels(Rect area) : art::Labels(toBox(area), Screen().unit) {}

  using art::Labels::avoid;
  void avoid(const Rect& rect) { avoid(toBox(rect)); }
  void draw() {
    Screen screen;
    drawOn(screen);
  }
};

} // namespace pixelstep::ui
