#include "tests/bench/peers/peer.hpp"

#if __has_include(<agg_basics.h>)

#include "tests/bench/preset_text.hpp"

#include <agg_clip_liang_barsky.h>
#include <agg_pixfmt_rgba.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_primitives.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_bin.h>

namespace pixelstep {
namespace {

constexpr int side = benchSide;

agg::rgba8 aggColor(Color color) { return {(color.rgb >> 16U) & 255U, (color.rgb >> 8U) & 255U, color.rgb & 255U}; }

/// Its aliased primitives, and for polygons its rasterizer with binary scanlines.
class AggDrawer {
public:
  explicit AggDrawer(Canvas& canvas) : rows_(bytesOf(canvas), side, side, rowBytesOf(canvas)) {}

  void draw(const Lines& batches) {
    const auto middleOf = [](int pixel) { return pixel * 256 + 128; };
    for (const LineBatch& batch : batches) {
      primitives_.line_color(aggColor(batch.color));
      for (const auto& [from, to] : batch.lines) {
        auto x1 = static_cast<int>(from.x);
        auto y1 = static_cast<int>(from.y);
        auto x2 = static_cast<int>(to.x);
        auto y2 = static_cast<int>(to.y);
        if (agg::clip_line_segment(&x1, &y1, &x2, &y2, base_.clip_box()) < 4)
          primitives_.line(middleOf(x1), middleOf(y1), middleOf(x2), middleOf(y2), true);
      }
    }
  }

  void draw(const Ovals& ovals) {
    for (const auto& [color, center, radii] : ovals) {
      primitives_.line_color(aggColor(color));
      primitives_.ellipse(static_cast<int>(center.x), static_cast<int>(center.y), static_cast<int>(radii.x),
                          static_cast<int>(radii.y));
    }
  }

  void draw(const Polygons& polygons) {
    agg::rasterizer_scanline_aa<> rasterizer;
    rasterizer.gamma(agg::gamma_threshold(0.5));
    rasterizer.filling_rule(agg::fill_even_odd);
    agg::scanline_bin scanline;
    for (const auto& [color, corners] : polygons) {
      rasterizer.reset();
      for (const Pixel& corner : corners)
        rasterizer.add_vertex(corner.toVec().x + 0.5, corner.toVec().y + 0.5,
                              &corner == corners.data() ? agg::path_cmd_move_to : agg::path_cmd_line_to);
      agg::render_scanlines_bin_solid(rasterizer, scanline, base_, aggColor(color));
    }
  }

private:
  agg::rendering_buffer rows_;
  agg::pixfmt_bgra32 format_{rows_};
  agg::renderer_base<agg::pixfmt_bgra32> base_{format_};
  agg::renderer_primitives<agg::renderer_base<agg::pixfmt_bgra32>> primitives_{base_};
};

std::optional<Attempt> attempt(const Shapes& shapes, Canvas& canvas) {
  const auto attemptAt = [&](const auto& list) -> std::optional<Attempt> {
    if constexpr (requires { AggDrawer(canvas).draw(list); })
      return Attempt{[&] { AggDrawer(canvas).draw(list); }};
    else
      return std::nullopt;
  };
  return std::visit(attemptAt, shapes);
}

} // namespace
} // namespace pixelstep

pixelstep::Peer pixelstep::aggPeer() { return {"AGG", "from libagg-dev", attempt}; }

#else

pixelstep::Peer pixelstep::aggPeer() { return {"AGG", "is skipped, since Debian's libagg-dev is not installed"}; }

#endif
