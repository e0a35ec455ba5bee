#pragma once

#include "core/math/point.hpp"

#include <algorithm>

namespace pixelstep {

struct Pixel {
  Int x = 0;
  Int y = 0;

  auto operator<=>(const Pixel&) const = default;
  Point toPoint() const { return {x, y}; }
  glm::dvec2 toVec() const { return {static_cast<double>(x), static_cast<double>(y)}; }
};

constexpr Pixel operator+(Pixel a, Pixel b) { return {a.x + b.x, a.y + b.y}; }
constexpr Pixel operator-(Pixel a, Pixel b) { return {a.x - b.x, a.y - b.y}; }
constexpr Pixel operator*(Pixel a, Int k) { return {a.x * k, a.y * k}; }

/// How integer algorithms take a point: halves go up.
inline Pixel nearestPixel(const Point& point) { return {point.x.nearest(), point.y.nearest()}; }

/// A rectangle of whole pixels.
struct PixelBox {
  Pixel origin; ///< the smallest x and y
  Int width = 0;
  Int height = 0;

  bool operator==(const PixelBox&) const = default;
  Pixel last() const { return {origin.x + width - 1, origin.y + height - 1}; }
  bool contains(Pixel pixel) const {
    return static_cast<std::uint64_t>(pixel.x - origin.x) < static_cast<std::uint64_t>(width) &&
           static_cast<std::uint64_t>(pixel.y - origin.y) < static_cast<std::uint64_t>(height);
  }
  PixelBox grown(Int margin) const { return {origin - Pixel{margin, margin}, width + 2 * margin, height + 2 * margin}; }
  /// The pixels that are in both, which may be none.
  PixelBox cutTo(const PixelBox& other) const {
    const Pixel first{std::max(origin.x, other.origin.x), std::max(origin.y, other.origin.y)};
    const Pixel end{std::min(last().x, other.last().x) + 1, std::min(last().y, other.last().y) + 1};
    return first.x < end.x && first.y < end.y ? PixelBox{first, end.x - first.x, end.y - first.y} : PixelBox{};
  }
  PixelBox scaled(Int factor) const { return {origin * factor, width * factor, height * factor}; }
};

} // namespace pixelstep
