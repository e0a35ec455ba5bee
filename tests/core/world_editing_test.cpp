#include "core/editor/comparison.hpp"
#include "core/editor/spaces.hpp"
#include "core/editor/thinned_mesh.hpp"
#include "tests/support/traced.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace pixelstep {
namespace {

/// The eye is at z = 5, with a right angle of view, and planes at 1 and 3.
World simpleWorld() {
  World world;
  world.view = glm::translate(glm::dmat4(1), {0, 0, -5});
  world.projection = glm::frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 3.0);
  world.viewport = {{10, 20}, 40, 80};
  return world;
}

TEST(Journey, FollowsAVertexThroughEverySpace) {
  const PointInSpaces journey = journeyOf(simpleWorld(), glm::translate(glm::dmat4(1), {0, 0, 2}), {1, -0.5, 1});
  EXPECT_EQ(journey.model, glm::dvec4(1, -0.5, 1, 1));
  EXPECT_EQ(journey.world, glm::dvec4(1, -0.5, 3, 1));
  EXPECT_EQ(journey.view, glm::dvec4(1, -0.5, -2, 1));
  EXPECT_EQ(journey.clip, glm::dvec4(1, -0.5, 1, 2));
  EXPECT_EQ(journey.device, glm::dvec3(0.5, -0.25, 0.5));
  EXPECT_EQ(journey.screen, glm::dvec3(40, 50, 0.75));
  EXPECT_TRUE(journey.inViewVolume);
}

TEST(Journey, StopsWhereThereIsNoFurtherToGo) {
  World world = simpleWorld();
  const PointInSpaces tooFar = journeyOf(world, glm::dmat4(1), {0, 0, 0});
  EXPECT_TRUE(tooFar.screen && !tooFar.inViewVolume);
  for (const double z : {5, 6}) {
    const PointInSpaces behind = journeyOf(world, glm::dmat4(1), {0, 0, z});
    EXPECT_TRUE(behind.clip && !behind.device && !behind.screen && !behind.inViewVolume);
  }
  world.hasProjection = false;
  EXPECT_FALSE(journeyOf(world, glm::dmat4(1), {0, 0, 3}).clip);
}

TEST(Journey, ARoundedCoordinateKeepsItsZeros) {
  EXPECT_EQ(coordinateText(-2.5), "−2.5");
  EXPECT_EQ(coordinateText(2.50002), "2.500");
  EXPECT_EQ(coordinateText(-1e-17), "0");
  EXPECT_EQ(coordinateText(1234.5678), "1234.6");
}

TEST(ThinnedMesh, KeepsToItsAllowanceAndToTheShape) {
  constexpr std::uint32_t side = 120;
  Mesh sheet;
  for (std::uint32_t y = 0; y < side; ++y) {
    for (std::uint32_t x = 0; x < side; ++x) {
      sheet.positions.emplace_back(x, y, 3);
      const std::uint32_t i = y * side + x;
      if (x == 0 || y == 0) continue;
      sheet.triangles.push_back({i, i - 1, i - side});
      sheet.triangles.push_back({i - 1, i - side - 1, i - side});
    }
  }
  const Mesh likeness = thinned(sheet, 3000);
  EXPECT_LE(likeness.triangles.size(), 3000U);
  double area = 0;
  for (const auto& [a, b, c] : likeness.triangles) {
    const std::vector<glm::dvec3>& at = likeness.positions;
    area += glm::cross(at[b] - at[a], at[c] - at[a]).z / 2;
  }
  EXPECT_NEAR(area / (side * side), 0.93, 0.07);
}

TEST(Comparison, TellsCoverageFromColourAndBlackFromNothing) {
  Canvas a({{-1, 5}, 5, 1}, uncovered);
  Canvas b = a;
  a[{0, 5}] = black;
  a[{1, 5}] = a[{2, 5}] = {0x808080};
  b[{1, 5}] = {0x827E80};
  b[{2, 5}] = {0x808083};
  const Comparison comparison = compare(a, b);
  EXPECT_EQ(comparison.covered, 3);
  EXPECT_EQ(comparison.otherCoverage, (std::vector<Pixel>{{0, 5}}));
  EXPECT_EQ(comparison.otherColor, (std::vector<Pixel>{{2, 5}}));
}

} // namespace
} // namespace pixelstep
