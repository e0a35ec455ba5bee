#pragma once

// What Pixelstep and its peers are each asked to draw.

#include "core/raster/canvas.hpp"
#include "tests/support/random.hpp"

#include <array>
#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace pixelstep {

struct LineBatch {
  Color color;
  std::vector<std::array<Pixel, 2>> lines;
};

struct Oval {
  Color color;
  Pixel center;
  Pixel radii;
};

struct Polygon {
  Color color;
  std::vector<Pixel> corners;
};

struct Flood {
  Color color;
  Pixel seed;
};

struct ShadedCorner {
  Color color;
  Pixel at;
  double depth; ///< from 0 to 1
};

using Lines = std::vector<LineBatch>;
using Ovals = std::vector<Oval>;
using Polygons = std::vector<Polygon>;
using Triangles = std::vector<ShadedCorner>; ///< three to each

using Shapes = std::variant<Lines, Ovals, Polygons, Flood, Triangles>;

struct DrawingJob {
  std::string name;
  std::string algorithm;
  double target; ///< how many times as fast as the fastest peer
  std::function<Shapes(Random&)> shapes;
  std::function<void(Canvas&, Random&)> underlay{}; ///< what is on the canvas beforehand
};

std::vector<DrawingJob> drawings();

/// The preset that draws them.
std::string presetOf(const Shapes& shapes, std::string_view algorithm);

} // namespace pixelstep
