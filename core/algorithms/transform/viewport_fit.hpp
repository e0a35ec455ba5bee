#pragma once

#include "core/engine/ops.hpp"
#include "core/engine/parameters.hpp"
#include "core/trace/figure.hpp"

namespace pixelstep {

/// Where the window lands in the tile with the smallest x and y.
struct Fit {
  Bounds window;
  Point tileSize;
  Point stretch; ///< the scales that would fill a tile
  Point scale;
  Point corner;

  /// `upsideDown` is the mistake of dividing the sizes the other way round.
  Fit(const Window& from, const Window& to, const Point& tiles, bool keepAspect, bool upsideDown = false)
      : window(from.bounds()) {
    const Bounds viewport = to.bounds();
    const Point size = window.high - window.low;
    tileSize = {(viewport.high.x - viewport.low.x) / tiles.x, (viewport.high.y - viewport.low.y) / tiles.y};
    stretch = {tileSize.x / size.x, tileSize.y / size.y};
    if (upsideDown && tileSize.x != 0 && tileSize.y != 0) stretch = {1 / stretch.x, 1 / stretch.y};
    const Number smaller = std::min(stretch.x, stretch.y);
    scale = keepAspect ? Point{smaller, smaller} : stretch;
    corner = keepAspect ? viewport.low + (tileSize - imageSize()) * half() : viewport.low;
  }

  Point imageSize() const {
    return {(window.high.x - window.low.x) * scale.x, (window.high.y - window.low.y) * scale.y};
  }

  std::vector<Factor> factors() const {
    std::vector<Factor> factors =
        factorsOf({Op{.kind = Op::Kind::Translate, .amount = Point() - window.low},
                   Op{.kind = Op::Kind::Scale, .amount = scale}, Op{.kind = Op::Kind::Translate, .amount = corner}});
    factors[0].meaning = phrase("moves the window's corner {} to the origin", window.low);
    factors[2].meaning = phrase("moves that corner to {}, in the viewport", corner);
    return factors;
  }

  void mark(Figure& figure, const Point& offset, Tone tone) const {
    figure.path(Window{{corner + offset, corner + offset + imageSize()}}.ring(), true, tone);
  }
};

} // namespace pixelstep
