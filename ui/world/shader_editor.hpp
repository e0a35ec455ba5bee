#pragma once

#include "ui/session.hpp"
#include "ui/world/open_gl.hpp"

namespace pixelstep::ui {

/// The text of the two shaders, with their errors. It writes into the document as the user types.
class ShaderEditor {
public:
  /// False once the user closes it.
  bool draw(Session& session, const OpenGl& openGl, const std::vector<ShaderError>& errors, Rect area);

private:
  void drawCode(Session& session, const OpenGl& openGl, const std::vector<ShaderError>& errors, Rect box);
  void drawErrors(const std::vector<ShaderError>& errors, Rect box);
  void write(Session& session, std::string text) const;

  std::size_t shader_ = 1;
  std::optional<int> lineToShow_;
  float height_ = 0;
  bool emptied_ = false; // an empty text means the built-in one, but not while it is being typed
};

} // namespace pixelstep::ui
