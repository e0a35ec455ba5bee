#include "tests/bench/peers/peer.hpp"
#include "tests/bench/preset_text.hpp"

#include <cairo.h>

namespace pixelstep {
namespace {

void setColor(cairo_t* cairo, Color color) {
  cairo_set_source_rgb(cairo, color.channel(0) / 255.0, color.channel(1) / 255.0, color.channel(2) / 255.0);
}

void addPath(cairo_t* cairo, std::span<const Pixel> pixels) {
  cairo_new_sub_path(cairo);
  for (const Pixel pixel : pixels) cairo_line_to(cairo, pixel.toVec().x + 0.5, pixel.toVec().y + 0.5);
}

void draw(cairo_t* cairo, const Lines& batches) {
  for (const LineBatch& batch : batches) {
    setColor(cairo, batch.color);
    for (const auto& ends : batch.lines) {
      addPath(cairo, ends);
      cairo_stroke(cairo);
    }
  }
}

void draw(cairo_t* cairo, const Polygons& polygons) {
  for (const Polygon& polygon : polygons) {
    setColor(cairo, polygon.color);
    addPath(cairo, polygon.corners);
    cairo_fill(cairo);
  }
}

std::optional<Attempt> attempt(const Shapes& shapes, Canvas& canvas) {
  cairo_surface_t* surface = cairo_image_surface_create_for_data(bytesOf(canvas), CAIRO_FORMAT_RGB24, benchSide,
                                                                 benchSide, rowBytesOf(canvas));
  const std::shared_ptr<cairo_t> cairo(cairo_create(surface), cairo_destroy);
  cairo_surface_destroy(surface);
  cairo_set_antialias(cairo.get(), CAIRO_ANTIALIAS_NONE);
  cairo_set_operator(cairo.get(), CAIRO_OPERATOR_SOURCE);
  cairo_set_fill_rule(cairo.get(), CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_width(cairo.get(), 1);
  cairo_surface_mark_dirty(surface);
  if (const auto* polygons = std::get_if<Polygons>(&shapes)) return Attempt{[=] { draw(cairo.get(), *polygons); }};
  // Its coordinates have 24 whole bits, which far lines overflow.
  if (const auto* lines = std::get_if<Lines>(&shapes);
      lines != nullptr && canvas.box().contains(lines->at(0).lines[0][0]))
    return Attempt{[=] { draw(cairo.get(), *lines); }};
  return std::nullopt;
}

} // namespace

Peer cairoPeer() { return {"Cairo", cairo_version_string(), attempt}; }

} // namespace pixelstep
