#pragma once

#include "core/editor/comparison.hpp"
#include "ui/world/open_gl.hpp"
#include "ui/world/picture_view.hpp"

namespace pixelstep::ui {

/// The document's shaders, with the built-in one for each that it leaves empty.
Shaders shadersOf(const Document& document, const OpenGl& openGl);

/// OpenGL's picture of the world, and where it differs from ours. It draws again only when something has changed.
class GlView {
public:
  void draw(Session& session, const Stage& stage, OpenGl& openGl, Rect area);

  const std::vector<ShaderError>& errors() const { return errors_; }
  /// Whether it is waiting for a pause in the typing.
  bool isBehind() const { return dueAt_.has_value(); }
  /// For another document, which must not be drawn with this one's shaders.
  void startAgain();

  PictureView picture;
  bool editsShaders = false;

private:
  void update(const Session& session, const Stage& stage, OpenGl& openGl);
  void render(const Session& session, const Stage& stage, OpenGl& openGl);
  void drawVerdict() const;
  void drawNotes(const Session& session, const World& world, const OpenGl& openGl) const;

  Shaders typed_;
  std::optional<Shaders> tried_;
  std::vector<ShaderError> errors_;
  std::optional<double> dueAt_;

  std::shared_ptr<const World> drawn_;
  Canvas ours_;
  Canvas theirs_;
  Comparison comparison_;
  Theming theming_ = Theming::None;
  std::string failure_;
  bool marks_ = true;
};

} // namespace pixelstep::ui
