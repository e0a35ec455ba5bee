#pragma once

#include "core/export/drawing/style.hpp"
#include "core/export/drawing/view.hpp"

#include <cmath>
#include <string_view>
#include <vector>

namespace pixelstep::art {

using Polyline = std::vector<Vec>;

/// What figures are drawn on: the window, or a picture for export.
class Medium {
public:
  explicit Medium(const Palette& colors, double scale = 1) : palette(&colors), unit(scale) {}
  Medium(const Medium&) = default;
  Medium& operator=(const Medium&) = default;
  virtual ~Medium() = default;

  virtual void lines(const std::vector<Polyline>& runs, Rgba color, double thickness) = 0;
  virtual void polygon(const Polyline& convex, Rgba color) = 0;
  virtual void fill(const Box& box, Rgba color, double rounding) = 0;
  /// A line just inside the box.
  virtual void frame(const Box& box, Rgba color, double rounding, double thickness) = 0;
  virtual void disc(Vec center, double radius, Rgba color) = 0;
  /// One line. `anchor` says which point of it is at `at`: (0, 0) is its top left, and (½, ½) its middle.
  virtual void text(Vec at, std::string_view words, Rgba color, TextStyle style, Vec anchor) = 0;
  virtual Vec sizeOf(std::string_view words, TextStyle style) const = 0;

  /// A length at this medium's scale, in whole pixels.
  double px(double length) const { return std::round(length * unit); }

  const Palette* palette;
  double unit;
  /// Past this many pixels of line, a path is a solid smear, so only some of its segments are drawn.
  double mostLength = 150'000;
};

} // namespace pixelstep::art
