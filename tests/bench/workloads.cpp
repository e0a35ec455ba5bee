#include "tests/bench/workloads.hpp"

#include "core/base/text.hpp"

#include <cmath>
#include <format>
#include <functional>
#include <numbers>

namespace pixelstep {
namespace {

std::string text(Pixel pixel) { return std::format("[{}, {}]", pixel.x, pixel.y); }

std::string repeated(Int count, const std::function<std::string(Int)>& part) {
  std::vector<std::string> parts;
  parts.reserve(static_cast<std::size_t>(count));
  for (Int i = 0; i < count; ++i) parts.push_back(part(i));
  return joined(parts, ", ");
}

struct Maker {
  Random& random;

  Pixel anywhere(Int margin = 0) const {
    return {random.between(margin, 2047 - margin), random.between(margin, 2047 - margin)};
  }
  std::string color() const { return std::format("\"#{:06x}\"", random.between(1, 0xFFFFFF)); }
  std::string colors(Int count) const {
    return R"("colors": [)" + repeated(count, [&](Int) { return color(); }) + "]";
  }

  /// `count` paths of `size` points each, within `reach` of a random place.
  std::string paths(Int count, Int size, Int reach) const {
    const auto path = [&](Int) {
      const Pixel middle = anywhere(std::min<Int>(reach, 1023));
      return "[" + repeated(size, [&](Int) { return text(middle + random.pixel(reach)); }) + "]";
    };
    return R"("points": [)" + repeated(count, path) + "]";
  }

  /// A simple polygon whose vertices lie between two radii.
  std::string star(Int vertices, Int inner, Int outer) const {
    const auto vertex = [&](Int i) {
      const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(vertices);
      const auto radius = static_cast<double>(random.between(1000 * inner, 1000 * outer)) / 1000;
      return std::format("[{:.3f}, {:.3f}]", 1024 + radius * std::cos(angle), 1024 + radius * std::sin(angle));
    };
    return R"("points": [)" + repeated(vertices, vertex) + "]";
  }
};

/// A lumpy ball of 2 · rings · slices triangles, as a typed mesh.
std::string ball(Int rings, Int slices) {
  const auto vertex = [&](Int i) {
    const Int ring = i / slices;
    const double down = std::numbers::pi * static_cast<double>(ring) / static_cast<double>(rings);
    const double round = 2 * std::numbers::pi * static_cast<double>(i % slices) / static_cast<double>(slices);
    const double radius = 1 + 0.1 * std::sin(6 * down) * std::sin(5 * round);
    return std::format("[{:.6f}, {:.6f}, {:.6f}]", radius * std::sin(down) * std::cos(round), radius * std::cos(down),
                       radius * std::sin(down) * std::sin(round));
  };
  const auto face = [&](Int i) {
    const Int next = i - i % slices + (i + 1) % slices;
    return std::format("[{}, {}, {}, {}]", i, next, next + slices, i + slices);
  };
  return R"({"vertices": [)" + repeated((rings + 1) * slices, vertex) + R"(], "faces": [)" +
         repeated(rings * slices, face) + "]}";
}

} // namespace

std::vector<Workload> workloads(Random& random) {
  const Maker make{random};
  std::vector<Workload> all;
  const auto item = [](const std::string& algorithm, const std::string& members) {
    return R"({"algorithm": ")" + algorithm + "\", " + members + "}";
  };
  const auto add = [&](const std::string& algorithm, const std::string& name, Int items,
                       const std::function<std::string()>& members, const std::string& before = "",
                       const std::string& canvas = R"("size": [2048, 2048])") {
    const std::string scene = before + repeated(items, [&](Int) { return item(algorithm, members()); });
    all.push_back({name, algorithm, R"({"canvas": {)" + canvas + R"(}, "scene": [)" + scene + "]}"});
  };
  const auto inked = [&](const std::string& members) { return members + R"(, "color": )" + make.color(); };

  add("bresenham", "400,000 short lines", 40, [&] { return inked(make.paths(10'000, 2, 14)); });
  for (const char* line : {"bresenham", "midpoint-line", "dda"})
    add(line, "5,500 long lines", 11, [&] { return inked(make.paths(500, 2, 1023)); });
  add("wu-line", "2,750 long lines", 11, [&] { return inked(make.paths(250, 2, 1023)); });
  add("bresenham", "1,000 lines from 1e9 away", 1000, [&] {
    const Pixel far = random.pixel(999'000'000);
    return inked(R"("points": [)" + text(far) + ", " + text(make.anywhere() - far) + "]");
  });
  add("midpoint-circle", "10,000 circles", 10'000, [&] {
    return inked(std::format(R"("center": {}, "radius": {})", text(make.anywhere(700)), random.between(250, 700)));
  });
  add("midpoint-ellipse", "5,000 ellipses", 5000, [&] {
    return inked(std::format(R"("center": {}, "radii": [{}, {}])", text(make.anywhere(700)), random.between(250, 700),
                             random.between(250, 700)));
  });
  add("text", "2,000 lines of text", 2000, [&] {
    return inked(R"("text": "The quick brown fox jumps over the lazy dog", "height": 21, "at": )" +
                 text(make.anywhere()));
  });
  add("scanline-fill", "5 stars of 1,000 vertices", 5, [&] { return inked(make.star(1000, 300, 1000)); });
  add("scanline-fill", "20,000 small polygons", 20'000, [&] { return inked(make.paths(1, 6, 24)); });
  add("scanline-fill", "20 coloured polygons", 20, [&] { return make.paths(1, 6, 1023) + ", " + make.colors(6); });
  add("edge-walk", "4 coloured triangles", 4,
      [&] { return make.paths(1, 3, 1023) + R"(, "alpha": "1/3000", )" + make.colors(3); });

  const std::string rings =
      repeated(60,
               [&](Int) { return item("midpoint-circle", R"("radius": 90, "center": )" + text(make.anywhere(100))); }) +
      ", ";
  add("flood-fill", "around 60 circles", 1, [&] { return inked(R"("seed": [0, 0])"); }, rings);
  add("boundary-fill", "around 60 circles", 1, [&] { return inked(R"("seed": [0, 0], "boundary": "white")"); }, rings);
  add("span-fill", "3 times around 60 circles", 3, [&] { return inked(R"("seed": [0, 0])"); }, rings);

  add("triangle", "10 large, by box", 1, [&] { return make.paths(10, 3, 1023) + ", " + make.colors(30); });
  add("triangle", "100,000 small, by spans", 1,
      [&] { return make.paths(100'000, 3, 18) + R"(, "traversal": "spans", )" + make.colors(300'000); });
  add(
      "triangle", "100 large, supersampled 2 × 2", 1,
      [&] { return make.paths(100, 3, 500) + R"(, "traversal": "spans", )" + make.colors(300); }, "",
      R"("size": [1024, 1024], "supersample": 2)");

  const std::string window = R"(, "window": [[200, 200], [1850, 1850]])";
  for (const char* clipper : {"cohen-sutherland", "liang-barsky", "cyrus-beck"})
    add(clipper, "100,000 segments", 1, [&] { return make.paths(100'000, 2, 1023) + window; });
  for (const char* clipper : {"sutherland-hodgman", "weiler-atherton"})
    add(clipper, "100,000 vertices", 1, [&] { return make.star(100'000, 990, 1000) + window; });
  add("transform", "100,000 vertices", 1,
      [&] { return make.star(100'000, 990, 1000) + R"(, "ops": [{"rotate": 30, "pivot": [1024, 1024]}])"; });
  add("viewport", "100,000 vertices", 1,
      [&] { return make.star(100'000, 990, 1000) + window + R"(, "viewport": [[0, 0], [1000, 700]])"; });
  add("de-casteljau", "100 cubics of 1,000 segments", 100,
      [&] { return make.paths(1, 4, 1023) + R"(, "segments": 1000)"; });

  add("view-matrix", "10,000 cameras", 10'000, [&] {
    return std::format(R"("eye": [{}, {}, {}])", random.between(1, 99), random.between(-99, 99),
                       random.between(-99, 99));
  });
  const auto addBall = [&](const std::string& name, const std::string& mesh, const std::string& shading) {
    const std::string members = R"("camera": {"eye": [1, 1, 3]}, "projection": {"perspective": 45}, "shading": ")" +
                                shading + R"(", "nodes": [{"mesh": )" + mesh + "}]";
    add("pipeline", name, 1, [&] { return std::string(members); }, "", R"("size": [1280, 720])");
  };
  addBall("6,000 triangles at 1280 × 720, Gouraud", ball(50, 60), "gouraud");
  addBall("6,000 triangles at 1280 × 720, Phong", ball(50, 60), "phong");
  addBall("1,000,000 triangles at 1280 × 720", ball(500, 1000), "gouraud");
  return all;
}

} // namespace pixelstep
