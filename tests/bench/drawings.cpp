#include "tests/bench/drawings.hpp"

#include "core/base/format.hpp"
#include "core/base/shared.hpp"
#include "tests/bench/preset_text.hpp"

#include <cmath>
#include <numbers>

namespace pixelstep {
namespace {

constexpr double turn = 2 * std::numbers::pi;

Color anyColor(Random& random) { return {static_cast<std::uint32_t>(random.between(0x101010, 0xFFFFFF))}; }
double anyShare(Random& random) { return static_cast<double>(random.between(0, 999'999)) / 1e6; }
Pixel anywhere(Random& random, Int margin) {
  return {random.between(margin, benchSide - 1 - margin), random.between(margin, benchSide - 1 - margin)};
}
Pixel polar(Int radius, double turns) {
  const auto length = static_cast<double>(radius);
  return {std::lround(length * std::cos(turn * turns)), std::lround(length * std::sin(turn * turns))};
}

/// In a hundred colours, and in all directions. Those of 20 and 1,000 pixels are wholly on the canvas.
auto lines(Int count, Int length) {
  return [=](Random& random) -> Shapes {
    Lines batches(100);
    for (LineBatch& batch : batches) {
      batch.color = anyColor(random);
      for (Int i = 0; i < count / std::ssize(batches); ++i) {
        const Pixel middle = anywhere(random, std::min<Int>(length / 2 + 1, 512));
        const Pixel half = polar(length / 2, anyShare(random));
        batch.lines.push_back({middle - half, middle + half});
      }
    }
    return batches;
  };
}

auto ovals(std::size_t count, Int least, Int most, bool round) {
  return [=](Random& random) -> Shapes {
    Ovals all(count);
    for (Oval& oval : all) {
      const Int across = random.between(least, most);
      oval = {anyColor(random), anywhere(random, most), {across, round ? across : random.between(least, most)}};
    }
    return all;
  };
}

/// Each is simple, with its corners between two radii.
auto stars(std::size_t count, Int corners, Int inner, Int outer) {
  return [=](Random& random) -> Shapes {
    Polygons all(count);
    for (Polygon& polygon : all) {
      polygon.color = anyColor(random);
      const Pixel middle = anywhere(random, outer);
      const double first = anyShare(random);
      for (Int i = 0; i < corners; ++i)
        polygon.corners.push_back(middle + polar(random.between(inner, outer),
                                                 first + static_cast<double>(i) / static_cast<double>(corners)));
    }
    return all;
  };
}

auto triangles(Int count, Int reach) {
  return [=](Random& random) -> Shapes {
    Triangles corners;
    for (Int i = 0; i < count; ++i) {
      const Pixel middle = anywhere(random, reach);
      for (int corner = 0; corner < 3; ++corner)
        corners.push_back({anyColor(random), middle + random.pixel(reach), 0.01 + 0.98 * anyShare(random)});
    }
    return corners;
  };
}

Shapes flood(Random& random) { return Flood{anyColor(random), {1, 1}}; }

/// Corridors and walls one pixel wide, dug depth first.
void digMaze(Canvas& canvas, Random& random) {
  canvas = Canvas(canvas.box(), white);
  const PixelBox rooms = canvas.box().grown(-1);
  std::vector<Pixel> trail{rooms.origin};
  canvas[rooms.origin] = black;
  while (!trail.empty()) {
    const Pixel here = trail.back();
    std::vector<Pixel> ways;
    for (const Pixel way : {Pixel{1, 0}, Pixel{-1, 0}, Pixel{0, 1}, Pixel{0, -1}})
      if (rooms.contains(here + way * 2) && canvas[here + way * 2] == white) ways.push_back(way);
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Pixel way = ways[random.index(ways.size())];
    canvas[here + way] = canvas[here + way * 2] = black;
    trail.push_back(here + way * 2);
  }
}

std::string eachAsText(const auto& entries, const auto& text) {
  return repeated(std::ssize(entries), [&](Int i) { return text(entries[static_cast<std::size_t>(i)]); });
}
std::string pathText(const auto& pixels) { return "[" + eachAsText(pixels, pixelText) + "]"; }
std::string colorText(Color color) { return '"' + toHex(color) + '"'; }

std::string meshMembers(const Triangles& corners) {
  const auto position = [](const ShadedCorner& c) {
    return formatted("[{}, {}, {:.6f}]", c.at.x, c.at.y, -1 - c.depth);
  };
  const auto face = [](Int i) { return formatted("[{}, {}, {}]", 3 * i, 3 * i + 1, 3 * i + 2); };
  return formatted(R"("camera": {{"eye": [0, 0, 0], "target": [0, 0, -1]}}, "near": 1, "far": 2, "cull": false,
      "projection": {{"orthographic": [[0, 0], [{0}, {0}]]}}, "shading": "none",
      "nodes": [{{"mesh": {{"vertices": [{1}], "colors": [{2}], "faces": [{3}]}}}}])",
                   benchSide, eachAsText(corners, position),
                   eachAsText(corners, [](const ShadedCorner& corner) { return colorText(corner.color); }),
                   repeated(std::ssize(corners) / 3, face));
}

} // namespace

std::vector<DrawingJob> drawings() {
  return {{"100,000 lines of 20 px", "bresenham", 2, lines(100'000, 20)},
          {"2,000 lines of 1,000 px", "bresenham", 2, lines(2000, 1000)},
          {"1,000 lines with ends 1e9 away", "bresenham", 2, lines(1000, 1'999'000'000)},
          {"20,000 small circles", "midpoint-circle", 3, ovals(20'000, 4, 20, true)},
          {"500 large circles", "midpoint-circle", 3, ovals(500, 250, 700, true)},
          {"20,000 small ellipses", "midpoint-ellipse", 3, ovals(20'000, 4, 20, false)},
          {"500 large ellipses", "midpoint-ellipse", 3, ovals(500, 250, 700, false)},
          {"A star of 1,000 vertices", "scanline-fill", 2.5, stars(1, 1000, 600, 1000)},
          {"10,000 small polygons", "scanline-fill", 2.5, stars(10'000, 6, 10, 24)},
          {"The open canvas", "span-fill", 4, flood},
          {"A one-pixel maze", "span-fill", 1.5, flood, digMaze},
          {"100,000 small triangles with depth", "pipeline", 2.5, triangles(100'000, 12)},
          {"1,000 large triangles with depth", "pipeline", 2.5, triangles(1000, 400)}};
}

std::string presetOf(const Shapes& shapes, std::string_view algorithm) {
  const auto members = Overloaded{
      [](const LineBatch& batch) {
        return R"("points": [)" + eachAsText(batch.lines, [](const auto& ends) { return pathText(ends); }) + "]";
      },
      [&](const Oval& oval) {
        return R"("center": )" + pixelText(oval.center) +
               (algorithm.contains("circle") ? R"(, "radius": )" + std::to_string(oval.radii.x)
                                             : R"(, "radii": )" + pixelText(oval.radii));
      },
      [](const Polygon& polygon) { return R"("points": )" + pathText(polygon.corners); },
      [](const Flood& fill) { return R"("seed": )" + pixelText(fill.seed); }};
  const auto item = [&](const auto& shape) {
    return itemText(algorithm, members(shape) + R"(, "color": )" + colorText(shape.color));
  };
  return presetText(
      std::visit(Overloaded{[&](const Triangles& corners) { return itemText(algorithm, meshMembers(corners)); },
                            [&](const Flood& fill) { return item(fill); },
                            [&](const auto& list) { return eachAsText(list, item); }},
                 shapes));
}

} // namespace pixelstep
