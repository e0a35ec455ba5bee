#pragma once

#include "ui/world/picture_view.hpp"

namespace pixelstep::ui {

/// The depth plane at the current step, with its shades stretched over the depths that it holds.
class DepthView {
public:
  void draw(const Session& session, const World& world, Rect area);

  PictureView picture;

private:
  struct Range {
    std::uint32_t least = ~0U;
    std::uint32_t most = 0;

    bool empty() const { return least > most; }
    bool operator==(const Range&) const = default;
  };
  struct TileState {
    std::uint64_t stamp = 0;
    Range range;
  };

  void update(const Surface& depths);
  void shade(const Canvas& depths, const PixelBox& tile);
  void drawLegend() const;

  std::vector<TileState> tiles_;
  Range range_;
};

} // namespace pixelstep::ui
