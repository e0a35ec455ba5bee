#include "tests/algorithms/area_definitions.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

constexpr PixelBox view{{0, 0}, 40, 40};

Canvas pictureOf(const std::string& members) {
  return trace(R"({"algorithm": "pipeline", "camera": {"eye": [0, 0, 0], "target": [0, 0, -1]},
                   "projection": {"perspective": 90}, "cull": false, )" +
                   members + "}",
               areaSettings(view, true))
      .picture;
}

TEST(ClippedShading, WhatIsLeftOfAFaceKeepsItsColours) {
  for (const std::string shading : {"flat", "gouraud", "phong"}) {
    const std::string scene =
        R"("shading": ")" + shading + R"(", "lights": [{"position": [1, 1, -3]}], "nodes": [{"mesh":
        {"vertices": [[-1.8, -1.5, -2], [1.8, -1.5, -2], [0, 5, -8]], "faces": [[0, 1, 2]]},
        "color": "#e0a800", "material": {"specular": 0.4, "shininess": 3}}], )";
    const Canvas whole = pictureOf(scene + R"("near": 1, "far": 20)");
    const Canvas cut = pictureOf(scene + R"("near": 2.5, "far": 6)");
    const std::set<Pixel> left = pixelsWhere(view, [&](Pixel pixel) { return cut[pixel] != black; });
    EXPECT_GT(left.size(), 100U);
    EXPECT_FALSE(samePixels(whole, cut));
    for (const Pixel pixel : left)
      for (std::size_t c = 0; c < 3; ++c)
        ASSERT_NEAR(cut[pixel].channel(c), whole[pixel].channel(c), 1) << shading << pixel;
  }
}

TEST(ClippedShading, ThePainterSortsByTheCentroidOfTheWholeFace) {
  // The red face's centroid is at depth 11, though what the far plane leaves of it is mostly before the blue.
  const Canvas picture = pictureOf(R"("visibility": "painter", "shading": "none", "near": 1, "far": 6, "nodes": [
      {"mesh": {"vertices": [[-4, -4, -5], [4, -4, -5], [0, 4, -5]], "faces": [[0, 1, 2]]}, "color": "#0000ff"},
      {"mesh": {"vertices": [[-1, -1, -2], [1, -1, -2], [0, 20, -29]], "faces": [[0, 1, 2]]}, "color": "#ff0000"}])");
  EXPECT_EQ((picture[{20, 14}]), Color{0x0000FF});
}

} // namespace
} // namespace pixelstep
