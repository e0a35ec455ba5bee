#include "tests/support/clipping.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

std::string item(const Ring& points, const Ring& window, const Ring& viewport, const std::string& more = "") {
  return clipItem("viewport", points, window,
                  R"("viewport": )" + pointsText(viewport) + (more.empty() ? "" : ", ") + more);
}

const Ring window{{0, 0}, {4, 4}};

TEST(Viewport, KeepsEachPointsShareOfTheWidthAndTheHeight) {
  Random random(1);
  const auto pointIn = [](const Ring& box, const Point& share) {
    const auto [left, right] = std::minmax(box[0].x, box[1].x);
    const auto [bottom, top] = std::minmax(box[0].y, box[1].y);
    return Point{lerp(left, right, share.x), lerp(bottom, top, share.y)};
  };
  for (int i = 0; i < 100; ++i) {
    const Ring from = randomRectangle(random, 20);
    const Ring to = randomRectangle(random, 20);
    const Point share{Number::fraction(random.between(0, 5), 5), Number::fraction(random.between(0, 5), 5)};
    const Traced traced = trace(item({pointIn(from, share)}, from, to));
    ASSERT_EQ(traced.paths().at(0), Ring{pointIn(to, share)});
    ASSERT_EQ(traced.outcome.matrix->map(pointIn(from, share)), pointIn(to, share));
  }
}

TEST(Viewport, ClipsOpenPathsAsLinesAndClosedOnesAsPolygons) {
  const Ring corner{{2, 2}, {6, 2}, {6, 6}, {2, 6}};
  const Ring doubled{{0, 0}, {8, 8}};
  EXPECT_EQ(trace(item(corner, window, doubled)).paths(), (Rings{{{4, 4}, {8, 4}}}));
  EXPECT_EQ(normalised(trace(item(corner, window, doubled, R"("closed": true)")).paths()),
            (Rings{{{4, 4}, {8, 4}, {8, 8}, {4, 8}}}));
  EXPECT_EQ(trace(item(corner, window, doubled), R"("conventions": {"clipping": "off"})").paths(),
            (Rings{{{4, 4}, {12, 4}, {12, 12}, {4, 12}}}));
}

TEST(Viewport, RenamesTheVerticesOnlyIfClippingChangedThem) {
  EXPECT_EQ(trace(item({{1, 1}, {3, 1}}, window, window)).column("of").back(), "B′");
  EXPECT_EQ(trace(item({{1, 1}, {9, 1}}, window, window)).column("of").back(), "V₂′");
}

TEST(Viewport, CentresThePictureWhenItKeepsTheAspect) {
  const std::string keep = R"("keep_aspect": true)";
  EXPECT_EQ(trace(item(window, window, {{0, 0}, {20, 8}}, keep)).paths(), (Rings{{{6, 0}, {14, 8}}}));
  EXPECT_EQ(trace(item(window, window, {{0, 0}, {8, 20}}, keep)).paths(), (Rings{{{0, 6}, {8, 14}}}));
}

TEST(Viewport, SharesItselfOutAmongTilesRowByRow) {
  const Traced traced = trace(item(window, window, {{10, 0}, {16, 2}}, R"("tiles": [2, 2])"));
  EXPECT_EQ(traced.paths(), (Rings{{{10, 0}, {13, 1}}, {{13, 0}, {16, 1}}, {{10, 1}, {13, 2}}, {{13, 1}, {16, 2}}}));
  EXPECT_EQ(traced.outcome.matrix, Matrix(3, {Number::fraction(3, 4), 0, 10, 0, Number::fraction(1, 4), 0, 0, 0, 1}));
}

TEST(Viewport, RefusesAFlatWindowAndTooManyVertices) {
  const auto fault = [](const std::string& text) { return faultOf(R"({"scene": [)" + text + "]}"); };
  EXPECT_TRUE(fault(item(window, {{0, 1}, {4, 1}}, window)).contains("window: it has no area"));
  EXPECT_TRUE(fault(item(Ring(6, {1, 1}), window, window, R"("tiles": [1000, 1000])")).contains("5,000,000"));
}

} // namespace
} // namespace pixelstep
