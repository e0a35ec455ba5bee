#pragma once

#include "ui/grid/grip_layer.hpp"

#include <string>

namespace pixelstep::ui {

/// What the mouse does on the grid: pan, zoom, drag, insert, delete, draw, and go to a pixel's step.
class GridMouse {
public:
  /// Makes the camera's rectangle an item, and acts on it.
  void update(Session& session);
  void drawOverlay(const Session& session, Labels& labels);
  /// What can be done where the mouse is.
  std::string hint(const Session& session) const;

private:
  struct Drag {
    std::optional<Grip> grip; ///< none pans
    ItemPtr original{};
    glm::dvec2 from{0};
    Point reached{};
    bool moved = false;
  };

  void press(Session& session);
  void drag(Session& session);
  void click(Session& session);
  void draft(Session& session, bool clicked);
  void contextMenu(Session& session);

  GripLayer grips_;
  std::optional<Grip> hot_;
  std::optional<Drag> drag_;
  std::optional<Grip> menuGrip_;
  ImVec2 menuAt_;
  Int stepBeforeClick_ = 0;
};

} // namespace pixelstep::ui
