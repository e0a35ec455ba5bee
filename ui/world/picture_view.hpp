#pragma once

#include "ui/grid/canvas_image.hpp"
#include "ui/look.hpp"
#include "ui/session.hpp"

namespace pixelstep::ui {

/// A picture of the canvas's pixels that can be zoomed and panned, with a margin for text beside or below it.
class PictureView {
public:
  /// Its colours are shown as they are.
  Surface surface;
  bool fitted = true;

  /// `samples` is how many pixels of the surface there are to one of the canvas, each way. Gives the margin.
  Rect draw(const Session& session, Rect area, Int samples, Theming theming);
  /// The pixel of the surface under the mouse, here or on the grid.
  std::optional<Pixel> pointed() const { return pointed_; }
  /// Small squares on these pixels.
  void mark(const std::vector<Pixel>& pixels, ImU32 color) const;

private:
  CanvasImage image_;
  Camera camera_;
  std::optional<Pixel> pointed_;
};

/// Lays out what is drawn in its lifetime within a margin, which scrolls if that is too much.
class MarginScope {
public:
  explicit MarginScope(Rect margin);
  MarginScope(const MarginScope&) = delete;
  MarginScope& operator=(const MarginScope&) = delete;
  ~MarginScope();
};

/// A paragraph that whoever drives the window can read, as the landmark "says: …".
void say(const std::string& text, ImU32 color, TextStyle style = smallText);

} // namespace pixelstep::ui
