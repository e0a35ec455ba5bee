#pragma once

#include "ui/grid/canvas_image.hpp"
#include "ui/grid/grid_mouse.hpp"

#include <vector>

namespace pixelstep::ui {

/// The canvas with all that is drawn over it, and the strip above it with the read-out and the view's buttons.
class GridPanel {
public:
  void draw(Session& session, Rect area);

private:
  struct Sketch {
    std::size_t stage;
    Figure figure;
  };

  void aim(Session& session, Rect area);
  void updateSketches(const Session& session);
  void drawFigures(const Session& session, Labels& labels) const;
  void drawStrip(Session& session, Rect strip) const;

  CanvasImage image_;
  GridMouse mouse_;
  Theming theming_ = Theming::None;
  std::vector<Sketch> sketches_;
  std::uint64_t runNumber_ = 0;
  Int followedStep_ = -1;
};

} // namespace pixelstep::ui
