#pragma once

#include "core/export/drawing/theming.hpp"
#include "core/trace/surface.hpp"
#include "ui/grid/camera.hpp"

#include <cstdint>
#include <list>
#include <vector>

namespace pixelstep::ui {

using art::Theming;
using art::themingOf;

ImU32 shownColor(Color color, Theming theming);

/// A surface on the screen. It keeps textures for the visible part alone, at the detail that the zoom needs,
/// and refreshes only the tiles that changed, so a frame costs the same on any size of canvas.
class CanvasImage {
public:
  CanvasImage() = default;
  CanvasImage(const CanvasImage&) = delete;
  CanvasImage& operator=(const CanvasImage&) = delete;
  ~CanvasImage();

  /// Always the same surface.
  void draw(const Surface& surface, const Camera& camera, Theming theming);

private:
  struct Page {
    ImTextureData texture;
    PixelBox box;
    Int shrink = 0; ///< canvas pixels to a texel, each way
    std::vector<std::uint64_t> stamps;
    int lastFrame = 0;
  };

  Page& pageFor(const PixelBox& box, Int shrink);
  void refresh(Page& page, const Surface& surface) const;

  std::list<Page> pages_;
  PixelBox box_;
  ImU32 background_ = 0;
  Theming theming_ = Theming::None;
};

} // namespace pixelstep::ui
