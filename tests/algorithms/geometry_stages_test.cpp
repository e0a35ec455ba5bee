#include "core/algorithms/pipeline/geometry.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/io/trace_pass.hpp"
#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using Lines = std::vector<std::string>;

glm::dvec3 somewhere(Random& random, Int reach) {
  const auto part = [&] { return static_cast<double>(random.between(-100 * reach, 100 * reach)) / 100; };
  return {part(), part(), part()};
}

std::string text(const glm::dvec3& v) { return formatted("[{}, {}, {}]", v.x, v.y, v.z); }

void expectNear(const glm::dmat4& a, const glm::dmat4& b) {
  for (int column = 0; column < 4; ++column) EXPECT_LT(glm::distance(a[column], b[column]), 1e-9) << column;
}

Scene pipeline(const std::string& members, const std::string& more = R"("canvas": {"size": [24, 24]})") {
  return prepare(documentOf(R"({"algorithm": "pipeline", )" + members + "}", more)).checked();
}

std::string triangle(const std::string& vertices, const std::string& more = "") {
  return R"("nodes": [{"mesh": {"faces": [[0, 1, 2]], "vertices": [)" + vertices + "]" + more + "}}]";
}

Lines tableOf(const Scene& scene, std::string_view stage) {
  Lines lines;
  bool wanted = false;
  TracePass pass(scene, [&](const Row& row) {
    if (wanted) lines.push_back(joinedPhrase(row.cells, "|").text());
  });
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    wanted = scene.stages[i].part->about().name == stage;
    pass.run(i);
  }
  return lines;
}

TEST(ViewMatrix, IsExactWhereTheBasisIsRational) {
  const std::string item = R"({"algorithm": "view-matrix", "eye": [3, 0, 4]})";
  const Number three = Number::fraction(3, 5);
  const Number four = Number::fraction(4, 5);
  const Matrix expected(4, {four, 0, -three, 0, 0, 1, 0, 0, three, 0, four, -5, 0, 0, 0, 1});
  EXPECT_EQ(trace(item).outcome.matrix, expected);
  EXPECT_EQ(trace(item, R"("conventions": {"vectors": "row"})").outcome.matrix, expected.transposed());
  EXPECT_EQ(trace(item).column("x"), (Lines{"3", "3/5", "4/5", "4/5", "0", "-3", "0"}));
}

TEST(Pipeline, HasTheMatricesOfGlm) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const glm::dvec3 eye = somewhere(random, 50);
    const glm::dvec3 target = somewhere(random, 50);
    const glm::dvec3 up = somewhere(random, 2);
    const glm::dvec3 shift = somewhere(random, 5);
    const auto angle = static_cast<double>(random.between(5, 170));
    const bool perspective = random.coin();
    const Scene scene = pipeline(
        formatted(R"("camera": {{"eye": {}, "target": {}, "up": {}}}, "near": 0.5, "far": 70, "projection": {},
                       "nodes": [{{"ops": [{{"rotate": {}, "axis": {}}}, {{"translate": {}}}],
                                   "children": [{{"ops": [{{"scale": 9}}]}}, {{"mesh": "plane", "ops": [{{"scale": [1, 2, 3]}}]}}]}}])",
                  text(eye), text(target), text(up),
                  perspective ? formatted(R"({{"perspective": {}}})", angle) : R"({"orthographic": [[-1, 2], [6, 5]]})",
                  angle, text(up), text(shift)),
        R"("canvas": {"size": [30, 20]})");
    const World& world = *scene.stages[0].world;
    expectNear(world.view, glm::lookAt(eye, target, up));
    expectNear(world.projection, perspective ? glm::perspective(glm::radians(angle), 1.5, 0.5, 70.0)
                                             : glm::ortho(-1.0, 6.0, 2.0, 5.0, 0.5, 70.0));
    expectNear(world.objects.at(0).model,
               glm::scale(glm::rotate(glm::translate(glm::dmat4(1), shift), glm::radians(angle), up), {1, 2, 3}));
  }
}

TEST(Pipeline, TablesOneTriangleAsWorkedByHand) {
  const Scene scene = pipeline(R"("camera": {"eye": [0, 0, 4]}, "projection": {"perspective": 90}, "far": 9,
      "nodes": [{"name": "a", "ops": [{"translate": [1, 0, 0]}],
                 "mesh": {"vertices": [[-4, -3, 0], [2, -2, 0], [1, 6, -4]], "faces": [[0, 1, 2]]}}])");
  EXPECT_EQ(tableOf(scene, "scene-graph"), (Lines{"a|push|2", "a|× T(1, 0, 0)|2", "a|draw|2", "a|pop|1"}));
  EXPECT_EQ(tableOf(scene, "model").at(2), "V₂|(1, 6, -4)|2|6|-4");
  EXPECT_EQ(tableOf(scene, "view").at(2), "V₂|2|6|-8");
  EXPECT_EQ(tableOf(scene, "culling"), Lines{"0|(-4, 24, 49)|-256|kept"});
  EXPECT_EQ(tableOf(scene, "projection").at(2), "V₂|2|6|31/4|8|");
  EXPECT_EQ(tableOf(scene, "viewport"), (Lines{"V₀|4|3|3|27/32", "V₁|4|21|6|27/32", "V₂|8|15|21|63/64"}));
}

TEST(Pipeline, CutsAtTheNearPlaneAndCarriesColours) {
  const Scene scene =
      pipeline(R"("camera": {"eye": [0, 0, 0], "target": [0, 0, -1]}, "near": 2,
      "projection": {"perspective": 120}, )" +
               triangle("[0, -1, 2], [2, -1, -6], [-2, -1, -6]", R"(, "colors": [[1, 0, 0], [0, 1, 0], [0, 0, 1]])"));
  const Geometry geometry(scene.stages[0].world, "LRBT");
  ASSERT_EQ(geometry.screen().triangles.size(), 2U);
  const ScreenVertex& crossing = geometry.screen().vertices.at(0);
  EXPECT_LT(glm::distance(crossing.position, {-1, -1, -2}), 1e-12);
  EXPECT_LT(glm::distance(crossing.color, {0.5, 0, 0.5}), 1e-12);
  EXPECT_EQ(crossing.depth, 0);
  EXPECT_EQ(tableOf(scene, "clipping").at(1), "0|near|V₂ → V₀|in → out|I₁");
}

TEST(Pipeline, KeepsATriangleThatLiesInTheNearOrFarPlane) {
  for (const char* z : {"4.7", "-2.7"}) {
    const Scene scene =
        pipeline(R"("near": 0.3, "far": 7.7, )" + triangle(replaced("[0, 0, z], [0.1, 0, z], [0, 0.1, z]", "z", z)));
    EXPECT_EQ(tableOf(scene, "clipping"), Lines{"0|||inside|kept"}) << z;
  }
}

TEST(Pipeline, CullsByTheLineOfSightInPerspective) {
  // A wall to the left of the eye, turned a little away from the view direction but still facing the eye.
  const std::string wall = triangle("[-2, 0, 0], [-2.1, 0, -2], [-2, 1, 0]");
  EXPECT_TRUE(tableOf(pipeline(wall), "culling").at(0).ends_with("kept"));
  EXPECT_TRUE(tableOf(pipeline(R"("projection": {"orthographic": [[-3, -3], [3, 3]]}, )" + wall), "culling")
                  .at(0)
                  .ends_with("culled"));
}

TEST(Pipeline, KeepsNormalsAtRightAnglesToAStretchedFace) {
  const Scene scene = pipeline(R"("cull": false, "nodes": [{"ops": [{"scale": [-2, 1, 0.5]}],
      "mesh": {"vertices": [[1, 0, 0], [0, 1, 0], [0, 0, 1]], "faces": [[0, 1, 2]]}}])");
  const Geometry geometry(scene.stages[0].world, "LRBT");
  EXPECT_LT(glm::distance(geometry.screen().vertices.at(0).normal, glm::normalize(glm::dvec3(-0.5, 1, 2))), 1e-12);
}

/// How many of the screen mesh's triangles hold a point.
int layersAt(const ScreenMesh& screen, const glm::dvec2& point) {
  return static_cast<int>(std::ranges::count_if(screen.triangles, [&](const ScreenTriangle& piece) {
    int sides = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const glm::dvec2 a = screen.vertices[piece.corners.at(i)].at - point;
      const glm::dvec2 b = screen.vertices[piece.corners.at((i + 1) % 3)].at - point;
      sides += a.x * b.y > a.y * b.x ? 1 : -1;
    }
    return std::abs(sides) == 3;
  }));
}

TEST(Pipeline, LeavesExactlyWhatARayFromTheEyeWouldHit) {
  Random random(2);
  int hits = 0;
  for (int round = 0; round < 300; ++round) {
    const glm::dvec3 a = somewhere(random, 8);
    const glm::dvec3 b = somewhere(random, 8);
    const glm::dvec3 c = somewhere(random, 8);
    const Scene scene = pipeline(R"("camera": {"eye": [0, 0, 0], "target": [0, 0, -1]}, "far": 5,
        "projection": {"perspective": 90}, )" +
                                 triangle(text(a) + ", " + text(b) + ", " + text(c)));
    const Geometry geometry(scene.stages[0].world, random.coin() ? "LRBT" : "TLBR");
    for (int sample = 0; sample < 100; ++sample) {
      const glm::dvec3 ray(glm::dvec2(somewhere(random, 1)) * 0.98765 + 0.00123, -1);
      const glm::dvec3 solved = glm::inverse(glm::dmat3(a - b, a - c, ray)) * a; // two weights, and the distance
      const bool hit = solved.x > 0 && solved.y > 0 && solved.x + solved.y < 1 && solved.z > 1 && solved.z < 5 &&
                       glm::dot(glm::cross(b - a, c - a), ray) < 0;
      hits += static_cast<int>(hit);
      ASSERT_EQ(layersAt(geometry.screen(), (glm::dvec2(ray) + 1.0) * 12.0), static_cast<int>(hit)) << round;
    }
  }
  EXPECT_GT(hits, 500);
}

TEST(Pipeline, CutsASharedEdgeAtTheSamePointFromBothSides) {
  Random random(3);
  for (int round = 0; round < 50; ++round) {
    const Scene scene = pipeline(R"("cull": false, "near": 2.5, "far": 6, "nodes": [{"mesh": "torus", "ops": [
        {"scale": 4}, {"rotate": 50, "axis": )" +
                                 text(somewhere(random, 1)) + "}]}]");
    const Geometry geometry(scene.stages[0].world, "LRBT");
    const std::vector<ScreenVertex>& vertices = geometry.screen().vertices;
    ASSERT_GT(geometry.count(Geometry::Fate::Cut), 0U);
    for (const ScreenVertex& one : vertices)
      for (const ScreenVertex& other : vertices)
        if (glm::distance(one.position, other.position) < 1e-9) {
          ASSERT_EQ(one.at, other.at);
        }
  }
}

TEST(Pipeline, RefusesWithTheReason) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"("camera": {"eye": [0, 5, 0]})", "camera: up (0, 1, 0) is parallel"},
      {R"("camera": {"eye": [1, 2, 3], "target": [1, 2, 3]})", "the eye is at the target"},
      {R"("camera": {"eye": [1, 2, 3], "up": [0, 0, 0]})", "up is (0, 0, 0)"},
      {R"("near": 0)", "near: 0 is not allowed"},
      {R"("near": 5, "far": 5)", "far: 5 must be greater"},
      {R"("projection": {"perspective": 180})", "perspective: 180 is not allowed"},
      {R"("projection": {"orthographic": [[0, 0], [0, 4]]})", "no area"},
      {R"("viewport": [[0, 0], [2.5, 4]])", "whole numbers"},
      {R"("lights": [{"direction": [0, 0, 0]}])", "light 1: direction"}};
  const auto faultWith = [](const std::string& members) {
    return faultOf(R"({"scene": [{"algorithm": "pipeline", )" + members + "}]}");
  };
  for (const auto& [members, cause] : faults)
    EXPECT_TRUE(faultWith(members + R"(, "nodes": [])").contains(cause)) << faultWith(members + R"(, "nodes": [])");
  EXPECT_TRUE(faultWith(R"("nodes": [{"mesh": "cube", "ops": [{"scale": 1e9}, {"scale": 2}]}])").contains("limit"));
}

TEST(Pipeline, ASupersampledWallFillsEverySample) {
  for (const std::string center : {"integer", "half"}) {
    const Traced traced = trace(
        R"({"algorithm": "pipeline", "shading": "none", "nodes": [{"mesh": "cube", "ops": [{"scale": [20, 20, 1]}]}]})",
        R"("canvas": {"origin": [-3, 2], "size": [8, 8], "supersample": 4}, "conventions": {"pixel_center": ")" +
            center + "\"}");
    EXPECT_EQ(traced.pixelSet().size(), 1024U) << center;
  }
}

} // namespace
} // namespace pixelstep
