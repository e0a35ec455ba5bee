#pragma once

#include "core/raster/canvas.hpp"

#include <concepts>

namespace pixelstep {

struct Mistake;

/// Writes `count` pixels from x rightwards. `paint` is a colour, or a function called once for each x, in order,
/// that gives a colour or an optional one.
template <class Paint> void paintRow(Color* pixels, Int x, Int count, Paint& paint) {
  if constexpr (std::same_as<Paint, Color>) {
    fillRun(pixels, count, paint);
  } else if constexpr (std::same_as<decltype(paint(x)), Color>) {
    for (Int i = 0; i < count; ++i) pixels[i] = paint(x + i);
  } else {
    for (Int i = 0; i < count; ++i) pixels[i] = paint(x + i).value_or(pixels[i]);
  }
}

/// Turns an algorithm into a plain rasterizer: all but the drawing compiles to nothing.
/// It has the same members as Tracer, where they are described.
class Painter {
public:
  explicit Painter(Canvas& canvas) : canvas_(&canvas) {}

  const PixelBox& bounds() const { return canvas_->box(); }
  const Canvas& canvas() const { return *canvas_; }

  /// The pixel at the origin, for a loop that works out its own addresses.
  Color* pixels() { return &(*canvas_)[bounds().origin]; }

  void plot(Pixel pixel, Color color) {
    if (bounds().contains(pixel)) (*canvas_)[pixel] = color;
  }

  template <class Paint> void span(Int y, Int first, Int last, Paint paint, const auto& /*explain*/) {
    if (first <= last) paintRow(&(*canvas_)[{first, y}], first, last - first + 1, paint);
  }

  Color* depthRow(Pixel first, Int /*count*/) {
    if (depth_.box().width == 0) depth_ = Canvas(bounds(), farDepth);
    return &depth_[first];
  }
  void clearDepth(const PixelBox& box) {
    if (depth_.box().width > 0) depth_.fill(box, farDepth);
  }
  Color depthAt(Pixel pixel) { return *depthRow(pixel, 1); }

  void reject(Pixel /*pixel*/) {}
  void reject(const PixelBox& /*pixels*/) {}
  static constexpr bool slips(const Mistake& /*mistake*/) { return false; }
  void step(const auto& /*explain*/) {}
  void row(const auto& /*describe*/) {}
  template <int Site = 0> void checkpoint(auto&... /*locals*/) {}
  static bool resumesAfter(int /*site*/) { return false; }
  auto cached(const auto& compute) { return compute(); }

private:
  Canvas* canvas_;
  Canvas depth_;
};

} // namespace pixelstep
