#pragma once

#include "core/base/format.hpp"
#include "tests/bench/preset_text.hpp"
#include "tests/support/random.hpp"

#include <cmath>
#include <filesystem>
#include <numbers>

namespace pixelstep {

/// Writes random parts of presets.
struct Maker {
  Random& random;

  Pixel anywhere(Int margin = 0) const {
    return {random.between(margin, 2047 - margin), random.between(margin, 2047 - margin)};
  }
  std::string color() const { return formatted("\"#{:06x}\"", random.between(1, 0xFFFFFF)); }
  std::string inked(const std::string& members) const { return members + R"(, "color": )" + color(); }
  std::string colors(Int count) const {
    return R"("colors": [)" + repeated(count, [&](Int) { return color(); }) + "]";
  }

  /// `count` paths of `size` points each, within `reach` of a random place.
  std::string paths(Int count, Int size, Int reach) const {
    const auto path = [&](Int) {
      const Pixel middle = anywhere(std::min<Int>(reach, 1023));
      return "[" + repeated(size, [&](Int) { return pixelText(middle + random.pixel(reach)); }) + "]";
    };
    return R"("points": [)" + repeated(count, path) + "]";
  }

  /// A simple polygon whose vertices lie between two radii.
  std::string star(Int vertices, Int inner, Int outer) const {
    const auto vertex = [&](Int i) {
      const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(vertices);
      const auto radius = static_cast<double>(random.between(1000 * inner, 1000 * outer)) / 1000;
      return formatted("[{:.3f}, {:.3f}]", 1024 + radius * std::cos(angle), 1024 + radius * std::sin(angle));
    };
    return R"("points": [)" + repeated(vertices, vertex) + "]";
  }

  /// Each is an item.
  std::string smallCircles(Int count) const {
    return repeated(count, [&](Int) {
      return itemText("midpoint-circle", inked(formatted(R"("center": {}, "radius": {})", pixelText(anywhere(60)),
                                                         random.between(30, 60))));
    });
  }
};

/// A fat torus of 2 · around · across triangles, as an OBJ file of quads with no normals.
inline std::string torusFile(int around, int across) {
  constexpr double turn = 2 * std::numbers::pi;
  std::string text;
  const auto out = std::back_inserter(text);
  for (int i = 0; i < around; ++i)
    for (int j = 0; j < across; ++j) {
      const double radius = 1 + 0.6 * std::cos(turn * j / across);
      std::format_to(out, "v {:.6f} {:.6f} {:.6f}\n", radius * std::cos(turn * i / around),
                     0.6 * std::sin(turn * j / across), radius * std::sin(turn * i / around));
    }
  const auto number = [&](int i, int j) { return i % around * across + j % across + 1; };
  for (int i = 0; i < around; ++i)
    for (int j = 0; j < across; ++j)
      std::format_to(out, "f {} {} {} {}\n", number(i, j), number(i, j + 1), number(i + 1, j + 1), number(i + 1, j));
  return text;
}

/// The camera circles the mesh as time runs from 0 to 199.
inline std::string presetAround(const std::filesystem::path& file, std::string_view shading) {
  return formatted(R"json({{"canvas": {{"size": [1280, 720]}}, "scene": [{{"algorithm": "pipeline",
      "camera": {{"eye": ["2.8 * cos(t / 30)", 2, "2.8 * sin(t / 30)"], "target": [0, -0.3, 0]}},
      "projection": {{"perspective": 40}}, "near": 0.5, "far": 10, "shading": "{}",
      "nodes": [{{"mesh": {{"file": "{}"}}, "color": "#2f6fde", "material": {{"specular": 0.5}}}}]}}]}})json",
                   shading, file.filename().string());
}

} // namespace pixelstep
