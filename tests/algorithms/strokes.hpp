#pragma once

#include "core/base/format.hpp"
#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

// For building the presets of the line and curve tests.

namespace pixelstep::strokes {

/// `more` is further members, each with a comma in front.
inline std::string line(std::string_view algorithm, const std::vector<Pixel>& vertices, std::string_view more = "") {
  std::vector<Point> points;
  points.reserve(vertices.size());
  for (const Pixel vertex : vertices) points.push_back(vertex.toPoint());
  return formatted(R"({{"algorithm": "{}", "points": {}{}}})", algorithm, pointsText(points), more);
}

inline std::string circle(Int radius, std::string_view more = "") {
  return formatted(R"({{"algorithm": "midpoint-circle", "radius": {}{}}})", radius, more);
}

inline std::string ellipse(Int rx, Int ry, std::string_view more = "") {
  return formatted(R"({{"algorithm": "midpoint-ellipse", "radii": [{}, {}]{}}})", rx, ry, more);
}

inline std::string canvas(const PixelBox& box, Int samples = 1) {
  return formatted(R"("canvas": {{"origin": [{}, {}], "size": [{}, {}], "supersample": {}}})", box.origin.x,
                   box.origin.y, box.width, box.height, samples);
}

inline std::string convention(std::string_view key, std::string_view value) {
  return formatted(R"("conventions": {{"{}": "{}"}})", key, value);
}

inline PixelBox around(Int reach) { return justPixel({}).grown(reach); }

inline bool writesEachOnce(const Traced& traced) { return traced.pixelSet().size() == traced.pixels.size(); }

inline std::vector<Pixel> within(const PixelBox& box, std::vector<Pixel> pixels) {
  std::erase_if(pixels, [&](Pixel pixel) { return !box.contains(pixel); });
  return pixels;
}

inline std::vector<Pixel> pixelsOf(const PixelBox& box) {
  std::vector<Pixel> pixels;
  for (Int y = 0; y < box.height; ++y)
    for (Int x = 0; x < box.width; ++x) pixels.push_back(box.origin + Pixel{x, y});
  return pixels;
}

/// How many pixels' worth of white a picture on black holds.
inline double inkOf(const Canvas& picture) {
  double sum = 0;
  for (const Pixel pixel : pixelsOf(picture.box())) sum += picture[pixel].channel(0);
  return sum / 255;
}

} // namespace pixelstep::strokes
