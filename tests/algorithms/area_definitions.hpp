#pragma once

// What it means for a pixel to be in a polygon, worked out for each pixel alone.

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

namespace pixelstep {

using Ring = std::vector<Point>;

/// The turns that the rings make around a point. One on an outline counts as being just to its right, then above.
inline int windingNumber(const std::vector<Ring>& rings, const Point& point) {
  int turns = 0;
  for (const Ring& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Point& a = ring[i];
      const Point& b = ring[(i + 1) % ring.size()];
      if ((a.y <= point.y) == (b.y <= point.y)) continue;
      const int rise = a.y < b.y ? 1 : -1;
      if (cross(b - a, point - a).sign() == rise) turns += rise;
    }
  }
  return turns;
}

inline std::set<Pixel> pixelsWhere(const PixelBox& box, const auto& holds) {
  std::set<Pixel> pixels;
  for (Int y = box.origin.y; y <= box.last().y; ++y)
    for (Int x = box.origin.x; x <= box.last().x; ++x)
      if (holds(Pixel{x, y})) pixels.insert({x, y});
  return pixels;
}

inline Point sampleOf(Pixel pixel, bool halves) { return pixel.toPoint() + (halves ? Point{half(), half()} : Point()); }

/// An item's JSON. `more` starts with a comma.
inline std::string areaItem(std::string_view algorithm, const std::vector<Ring>& rings, std::string_view more = "") {
  std::vector<std::string> paths(rings.size());
  std::ranges::transform(rings, paths.begin(), pointsText);
  return formatted(R"({{"algorithm": "{}", "points": [{}]{}}})", algorithm, joined(paths, ", "), more);
}

/// A preset's canvas and conventions. `more` starts with a comma, and adds conventions.
inline std::string areaSettings(const PixelBox& box, bool halves, std::string_view more = "", Int supersample = 1) {
  return formatted(R"("canvas": {{"origin": [{}, {}], "size": [{}, {}], "supersample": {}}}, )"
                   R"("conventions": {{"pixel_center": "{}"{}}})",
                   box.origin.x, box.origin.y, box.width, box.height, supersample, halves ? "half" : "integer", more);
}

struct RandomColors {
  std::vector<Color> colors;
  std::string member; ///< , "colors": […]

  RandomColors(Random& random, std::size_t count) {
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < count; ++i) {
      colors.push_back({static_cast<std::uint32_t>(random.between(0, 0xFFFFFF))});
      texts.push_back('"' + toHex(colors.back()) + '"');
    }
    member = R"(, "colors": [)" + joined(texts, ", ") + "]";
  }
};

} // namespace pixelstep
