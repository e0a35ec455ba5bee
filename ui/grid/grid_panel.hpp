#pragma once

#include "ui/grid/grid_mouse.hpp"
#include "ui/grid/run_picture.hpp"

namespace pixelstep::ui {

/// The canvas with all that is drawn over it, and the strip above it with the read-out and the view's buttons.
class GridPanel {
public:
  void draw(Session& session, Rect area);

private:
  void aim(Session& session, Rect area);
  void drawStrip(Session& session, Rect strip) const;

  RunPicture picture_;
  GridMouse mouse_;
  Theming theming_ = Theming::None;
  std::uint64_t runNumber_ = 0;
  Int followedStep_ = -1;
};

} // namespace pixelstep::ui
