// A shape that is wholly on the canvas is drawn with no test of bounds, so these fit the canvas as tightly as they can.

#include "core/base/format.hpp"
#include "core/engine/run.hpp"
#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

/// Painting, skimming and tracing must leave one picture, and take the same steps.
void expectAllAgree(const std::string& item, const PixelBox& box, const std::string& conventions = "") {
  const Document document =
      documentOf(item, formatted(R"("canvas": {{"origin": [{}, {}], "size": [{}, {}]}}, "conventions": {{{}}})",
                                 box.origin.x, box.origin.y, box.width, box.height, conventions));
  const Scene scene = prepare(document).checked();
  const Traced traced = traceDocument(document);
  Canvas painted(box, scene.background);
  paint(scene, painted);
  Surface skimmed;
  const Run run(scene, skimmed);
  EXPECT_TRUE(samePixels(painted, traced.picture)) << item;
  EXPECT_TRUE(samePixels(skimmed.canvas(), traced.picture)) << item;
  EXPECT_EQ(run.extentOf(0).rows, std::ssize(traced.rows)) << item;
}

TEST(Nib, DrawsThePixelsOfLinesThatTouchOrCrossTheEdges) {
  Random random(7);
  for (int i = 0; i < 400; ++i) {
    const std::string algorithm = std::array{"bresenham", "midpoint-line", "dda", "wu-line"}.at(random.index(4));
    const Int reach = std::array<Int, 4>{4, 5, 90, 1'000'000'000}.at(random.index(4));
    std::vector<Point> points = random.points(3, reach);
    points[1] = Point() - points[0] + random.point(reach < 100 ? 1 : 0);
    expectAllAgree(
        formatted(R"({{"algorithm": "{}", "points": {}, "closed": {}}})", algorithm, pointsText(points), i % 2 == 0),
        {{-4, -4}, 9, 9}, i % 3 == 0 ? R"("line_order": "left-to-right", "line_tie": "straight")" : "");
  }
}

TEST(Nib, CurvesStayInTheBoxOfTheirRadii) {
  for (Int rx = 0; rx <= 24; ++rx) {
    for (Int ry = 0; ry <= 24; ++ry) {
      const std::string ellipse = formatted(R"({{"algorithm": "midpoint-ellipse", "radii": [{}, {}]}})", rx, ry);
      const PixelBox box{{-rx, -ry}, 2 * rx + 1, 2 * ry + 1};
      ASSERT_TRUE(std::ranges::all_of(trace(ellipse).pixels, [&](Pixel pixel) { return box.contains(pixel); }))
          << ellipse;
      expectAllAgree(ellipse, box);
    }
    for (const char* form : {"", R"("circle_form": "3-2r", "circle_update": "after", "circle_start": "right")"})
      for (const Int cut : {0, 1})
        expectAllAgree(formatted(R"({{"algorithm": "midpoint-circle", "radius": {}}})", rx),
                       {{cut - rx, -rx}, 2 * rx + 1, 2 * rx + 1}, form);
  }
}

} // namespace
} // namespace pixelstep
