#pragma once

#include "ui/world/depth_view.hpp"
#include "ui/world/gl_view.hpp"
#include "ui/world/shader_editor.hpp"
#include "ui/world/world_view.hpp"

namespace pixelstep::ui {

/// What goes beside the grid while the selected item has a world: that world, its depths, or OpenGL's picture of it.
class WorldPane {
public:
  enum class Tab : std::uint8_t { World, Depth, OpenGl };

  Tab tab = Tab::World;

  /// Without this there is no OpenGL tab.
  void connect(OpenGl& openGl) { openGl_ = &openGl; }

  /// Takes its share of `area`, if any, and gives the rest, if any.
  std::optional<Rect> draw(Session& session, Rect area);
  /// Whether the shaders want the place of the grid.
  bool editsShaders() const { return showsOpenGl_ && gl_.editsShaders; }
  void drawShaders(Session& session, Rect area);
  /// Whether it needs another frame soon, even with no input.
  bool isBehind() const { return showsOpenGl_ && gl_.isBehind(); }

private:
  void follow(const Session& session);
  void drawHeader(Session& session, const World& world, Rect strip);
  void drawSplitter(Rect pane, Rect area, bool stacked);

  OpenGl* openGl_ = nullptr;
  std::optional<Stage> stage_;
  std::uint64_t openings_ = 0;
  float share_ = 0.5F;
  bool showsOpenGl_ = false;

  WorldView world_;
  DepthView depth_;
  GlView gl_;
  ShaderEditor shaders_;
};

} // namespace pixelstep::ui
