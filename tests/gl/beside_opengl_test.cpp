// Our pictures against those of llvmpipe, Mesa's software OpenGL.

#include "app/gl_context.hpp"
#include "app/gl_renderer.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/editor/comparison.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using Triangle = std::array<Pixel, 3>; // in 256ths of a pixel

class BesideOpenGl : public testing::Test {
protected:
  void SetUp() override { ASSERT_TRUE(gl.driverName().contains("llvmpipe")) << gl.driverName(); }

  Comparison compared(const std::string& item, const std::string& more) {
    const Scene scene = prepare(documentOf(item, more)).checked();
    return compare(pictureOfItem(scene, 0), gl.draw(*scene.stages[0].world, scene.conventions.pixelCenter, 0));
  }

  /// Each has a colour of its own, so a pixel that goes to the wrong one of two neighbours shows as well.
  void expectSamePixels(const std::vector<Triangle>& triangles, std::string_view pixelCenter) {
    std::vector<std::string> nodes;
    for (const Triangle& triangle : triangles) {
      std::vector<std::string> corners;
      for (const Pixel corner : triangle)
        corners.push_back(formatted(R"(["{}/256", "{}/256", -1])", corner.x, corner.y));
      nodes.push_back(formatted(R"({{"mesh": {{"vertices": [{}], "faces": [[0, 1, 2]]}}, "color": "#{:02x}80ff"}})",
                                joined(corners, ", "), nodes.size() * 40));
    }
    const Comparison result = compared(
        R"({"algorithm": "pipeline", "camera": {"eye": [0, 0, 0], "target": [0, 0, -1], "up": [0, 1, 0]},
            "projection": {"orthographic": [[-16, -16], [16, 16]]}, "near": 0.5, "far": 2.5, "cull": false,
            "shading": "none", "nodes": [)" +
            joined(nodes, ", ") + "]}",
        formatted(R"("canvas": {{"origin": [-16, -16], "size": [32, 32]}}, "conventions": {{"pixel_center": "{}"}})",
                  pixelCenter));
    EXPECT_EQ(result.otherCoverage, std::vector<Pixel>()) << joined(nodes, "\n");
    EXPECT_EQ(result.otherColor, std::vector<Pixel>()) << joined(nodes, "\n");
    pixelsCompared += result.covered;
  }

  Comparison comparedInPerspective(const std::string& settings, const std::string& conventions = "") {
    return compared(R"({"algorithm": "pipeline", "camera": {"eye": [2, 2.5, 5], "target": [0, 0, 0], "up": [0, 1, 0]},
        "projection": {"perspective": 45}, "near": 1, "far": 20,
        "lights": [{"ambient": "#303030"}, {"direction": [1, 2, 3], "color": "#b0a090"}, {"position": [-3, 2, 2], "color": "#4060a0"}],
        "nodes": [{"mesh": "torus", "color": "#d6456b", "material": {"specular": 0.6, "shininess": 12},
                   "ops": [{"scale": [1.5, 2, 1]}, {"rotate": 40, "axis": "x"}]},
                  {"mesh": "cube", "color": "#2f6fde", "ops": [{"scale": [-0.8, 0.8, 0.8]}, {"translate": [1, 0, 0.3]}]}], )" +
                        settings + "}",
                    R"("canvas": {"origin": [3, -7], "size": [120, 90]}, "conventions": {)" + conventions + "}");
  }

  GlContext context{Pixel{16, 16}, true};
  GlRenderer gl{sourceFolder() / "assets/shaders"};
  Int pixelsCompared = 0;
};

TEST_F(BesideOpenGl, TrianglesOnA256thGridCoverExactlyTheSamePixels) {
  Random random(1);
  for (const char* pixelCenter : {"half", "integer"}) {
    for (int i = 0; i < 300; ++i) {
      // On the coarser grids, many samples fall exactly on edges and corners, and many edges are level or upright.
      const Int grid = std::array{1, 32, 128, 128}[random.index(4)];
      const Int reach = (random.coin() ? 15 : 3) * Int{256} / grid;
      expectSamePixels({{random.pixel(reach) * grid, random.pixel(reach) * grid, random.pixel(reach) * grid}},
                       pixelCenter);
    }
  }
  EXPECT_GT(pixelsCompared, 15'000);
}

TEST_F(BesideOpenGl, ASampleOnASharedEdgeGoesToTheSameTriangle) {
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    // A fan around a sample, whose spokes run through other samples, and end anywhere on the grid.
    const Pixel hub = random.pixel(3) * 256 + Pixel{128, 128};
    const auto spoke = [&](Pixel direction) { return hub + direction * random.between(300, 900); };
    const Int slant = random.between(-2, 2);
    const std::array rim{spoke({3, slant}), spoke({slant, 3}), spoke({-3, random.between(-2, 2)}), spoke({0, -3})};
    std::vector<Triangle> fan;
    for (std::size_t k = 0; k < 4; ++k) {
      fan.push_back({hub, rim[k], rim[(k + 1) % 4]});
      if (random.coin()) std::swap(fan.back()[0], fan.back()[1]);
    }
    expectSamePixels(fan, "half");
  }
  EXPECT_GT(pixelsCompared, 15'000);
}

TEST_F(BesideOpenGl, EveryShadingAndVisibilityAgreesButForAFewPixelsAtEdges) {
  for (const char* shading : {"none", "flat", "gouraud", "phong"}) {
    for (const char* more :
         {R"("cull": true)", R"("cull": false)", R"("visibility": "painter")", R"("perspective_correct": false)"}) {
      const std::string settings = formatted(R"("shading": "{}", {})", shading, more);
      const Comparison result = comparedInPerspective(settings);
      EXPECT_GT(result.covered, 1000) << settings;
      // OpenGL moves each vertex to the nearest 256th of a pixel.
      EXPECT_LE(result.otherCoverage.size(), 3U) << settings;
      EXPECT_LE(result.otherColor.size(), 12U) << settings;
    }
  }
  EXPECT_LE(comparedInPerspective(R"("shading": "phong")", R"("y_axis": "down", "lighting": "off")").otherColor.size(),
            12U);
}

TEST_F(BesideOpenGl, AShaderChangesThePictureAndABrokenOneDoesNot) {
  ui::Shaders shaders = gl.builtInShaders();
  shaders[1] = "#version 330 core\nout vec4 pixel;\nvoid main() { pixel = vec4(0); }\n";
  EXPECT_TRUE(gl.use(shaders).empty());
  const Comparison black = comparedInPerspective(R"("shading": "none")");
  EXPECT_LE(black.otherCoverage.size(), 3U);
  EXPECT_GT(black.otherColor.size(), 1000U);

  shaders[1] = "#version 330 core\nout vec4 pixel;\nvoid main() { pixel = missing; }\n";
  const std::vector<ui::ShaderError> errors = gl.use(shaders);
  ASSERT_FALSE(errors.empty());
  EXPECT_EQ(errors[0].shader, 1U);
  EXPECT_EQ(errors[0].line, 3);
  EXPECT_EQ(errors[0].message, "`missing' undeclared");
  EXPECT_EQ(comparedInPerspective(R"("shading": "none")").otherColor, black.otherColor);

  shaders[1] = "#version 330 core\nin vec4 weight;\nout vec4 pixel;\nvoid main() { pixel = weight; }\n";
  EXPECT_EQ(gl.use(shaders).at(0).shader, std::nullopt);
}

TEST(DriverLog, GivesLineNumbersInEachMakersStyle) {
  for (const char* log : {"0:7(3): error: no such name\n", "0(7) : error C1008: no such name\n",
                          "WARNING: 0:2: unused\nERROR: 0:7: no such name\n"}) {
    const std::vector<ui::ShaderError> errors = errorsInLog(log, 0);
    ASSERT_EQ(errors.size(), 1U) << log;
    EXPECT_EQ(errors[0].line, 7) << log;
    EXPECT_EQ(errors[0].message, "no such name");
  }
  EXPECT_EQ(errorsInLog("", 0).size(), 1U);
}

} // namespace
} // namespace pixelstep
