#include "tests/bench/workloads.hpp"

#include "core/base/format.hpp"
#include "tests/bench/maker.hpp"

#include <cmath>
#include <functional>
#include <numbers>

namespace pixelstep {
namespace {

/// A lumpy ball of 2 · rings · slices triangles, as a typed mesh.
std::string ball(Int rings, Int slices) {
  const auto vertex = [&](Int i) {
    const Int ring = i / slices;
    const double down = std::numbers::pi * static_cast<double>(ring) / static_cast<double>(rings);
    const double round = 2 * std::numbers::pi * static_cast<double>(i % slices) / static_cast<double>(slices);
    const double radius = 1 + 0.1 * std::sin(6 * down) * std::sin(5 * round);
    return formatted("[{:.6f}, {:.6f}, {:.6f}]", radius * std::sin(down) * std::cos(round), radius * std::cos(down),
                     radius * std::sin(down) * std::sin(round));
  };
  const auto face = [&](Int i) {
    const Int next = i - i % slices + (i + 1) % slices;
    return formatted("[{}, {}, {}, {}]", i, next, next + slices, i + slices);
  };
  return R"({"vertices": [)" + repeated((rings + 1) * slices, vertex) + R"(], "faces": [)" +
         repeated(rings * slices, face) + "]}";
}

} // namespace

std::vector<Workload> workloads() {
  std::vector<Workload> all;
  using Text = std::function<std::string(Maker)>;
  const auto add = [&](const std::string& algorithm, const std::string& name, Int items, const Text& members,
                       const Text& before = {}, const std::string& canvas = R"("size": [2048, 2048])") {
    all.push_back({name, algorithm, [=](Random& random) {
                     const std::string first = before ? before({random}) + ", " : "";
                     return presetText(
                         first + repeated(items, [&](Int) { return itemText(algorithm, members({random})); }), canvas);
                   }});
  };

  add("bresenham", "400,000 short lines", 40, [](Maker make) { return make.inked(make.paths(10'000, 2, 14)); });
  for (const char* line : {"bresenham", "midpoint-line", "dda"})
    add(line, "5,500 long lines", 11, [](Maker make) { return make.inked(make.paths(500, 2, 1023)); });
  add("bresenham", "55,000 long lines", 110, [](Maker make) { return make.inked(make.paths(500, 2, 1023)); });
  add("wu-line", "2,750 long lines", 11, [](Maker make) { return make.inked(make.paths(250, 2, 1023)); });
  add("bresenham", "1,000 lines from 1e9 away", 1000, [](Maker make) {
    const Pixel far = make.random.pixel(999'000'000);
    return make.inked(R"("points": [)" + pixelText(far) + ", " + pixelText(make.anywhere() - far) + "]");
  });
  add("midpoint-circle", "10,000 circles", 10'000, [](Maker make) {
    return make.inked(
        formatted(R"("center": {}, "radius": {})", pixelText(make.anywhere(700)), make.random.between(250, 700)));
  });
  add("midpoint-ellipse", "5,000 ellipses", 5000, [](Maker make) {
    return make.inked(formatted(R"("center": {}, "radii": [{}, {}])", pixelText(make.anywhere(700)),
                                make.random.between(250, 700), make.random.between(250, 700)));
  });
  add("text", "2,000 lines of text", 2000, [](Maker make) {
    return make.inked(R"("text": "The quick brown fox jumps over the lazy dog", "height": 21, "at": )" +
                      pixelText(make.anywhere()));
  });
  add("scanline-fill", "5 stars of 1,000 vertices", 5,
      [](Maker make) { return make.inked(make.star(1000, 300, 1000)); });
  add("scanline-fill", "20,000 small polygons", 20'000, [](Maker make) { return make.inked(make.paths(1, 6, 24)); });
  add("scanline-fill", "20 coloured polygons", 20,
      [](Maker make) { return make.paths(1, 6, 1023) + ", " + make.colors(6); });
  add("scanline-fill", "200,000 small polygons", 200'000, [](Maker make) { return make.inked(make.paths(1, 6, 24)); });
  add("edge-walk", "4 coloured triangles", 4,
      [](Maker make) { return make.paths(1, 3, 1023) + R"(, "alpha": "1/3000", )" + make.colors(3); });

  const auto rings = [](Maker make) {
    return repeated(60, [&](Int) {
      return itemText("midpoint-circle", R"("radius": 90, "center": )" + pixelText(make.anywhere(100)));
    });
  };
  add("flood-fill", "around 60 circles", 1, [](Maker make) { return make.inked(R"("seed": [0, 0])"); }, rings);
  add(
      "boundary-fill", "around 60 circles", 1,
      [](Maker make) { return make.inked(R"("seed": [0, 0], "boundary": "white")"); }, rings);
  add("span-fill", "3 times around 60 circles", 3, [](Maker make) { return make.inked(R"("seed": [0, 0])"); }, rings);

  add("triangle", "10 large, by box", 1, [](Maker make) { return make.paths(10, 3, 1023) + ", " + make.colors(30); });
  add("triangle", "100,000 small, by spans", 1,
      [](Maker make) { return make.paths(100'000, 3, 18) + R"(, "traversal": "spans", )" + make.colors(300'000); });
  add(
      "triangle", "100 large, supersampled 2 × 2", 1,
      [](Maker make) { return make.paths(100, 3, 500) + R"(, "traversal": "spans", )" + make.colors(300); }, {},
      R"("size": [1024, 1024], "supersample": 2)");

  const std::string window = R"(, "window": [[200, 200], [1850, 1850]])";
  for (const char* clipper : {"cohen-sutherland", "liang-barsky", "cyrus-beck"})
    add(clipper, "100,000 segments", 1, [=](Maker make) { return make.paths(100'000, 2, 1023) + window; });
  for (const char* clipper : {"sutherland-hodgman", "weiler-atherton"})
    add(clipper, "100,000 vertices", 1, [=](Maker make) { return make.star(100'000, 990, 1000) + window; });
  add("transform", "100,000 vertices", 1,
      [](Maker make) { return make.star(100'000, 990, 1000) + R"(, "ops": [{"rotate": 30, "pivot": [1024, 1024]}])"; });
  add("viewport", "100,000 vertices", 1,
      [=](Maker make) { return make.star(100'000, 990, 1000) + window + R"(, "viewport": [[0, 0], [1000, 700]])"; });
  add("de-casteljau", "100 cubics of 1,000 segments", 100,
      [](Maker make) { return make.paths(1, 4, 1023) + R"(, "segments": 1000)"; });

  add("view-matrix", "10,000 cameras", 10'000, [](Maker make) {
    return formatted(R"("eye": [{}, {}, {}])", make.random.between(1, 99), make.random.between(-99, 99),
                     make.random.between(-99, 99));
  });
  const auto addBall = [&](const std::string& name, Int bands, Int slices, const std::string& shading) {
    const auto members = [=](Maker /*make*/) {
      return R"("camera": {"eye": [1, 1, 3]}, "projection": {"perspective": 45}, "shading": ")" + shading +
             R"(", "nodes": [{"mesh": )" + ball(bands, slices) + "}]";
    };
    add("pipeline", name, 1, members, {}, R"("size": [1280, 720])");
  };
  addBall("6,000 triangles at 1280 × 720, Gouraud", 50, 60, "gouraud");
  addBall("6,000 triangles at 1280 × 720, Phong", 50, 60, "phong");
  return all;
}

} // namespace pixelstep
