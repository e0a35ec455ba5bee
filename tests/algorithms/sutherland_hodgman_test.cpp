#include "tests/support/clipping.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using Texts = std::vector<std::string>;

std::string item(const Ring& points, const Ring& window, const std::string& more = "") {
  return clipItem("sutherland-hodgman", points, window, more);
}

const Ring letterU{{0, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 2}, {2, 2}, {2, 6}, {0, 6}};

TEST(SutherlandHodgman, TabulatesTheFourCases) {
  const Traced traced = trace(item({{2, 0}, {2, 4}, {-2, 4}, {-2, 0}}, {{0, -9}, {9, 9}}));
  const Texts cases = traced.column("case");
  const Texts output = traced.column("output");
  EXPECT_EQ(Texts(cases.begin(), cases.begin() + 4), (Texts{"out → in", "in → in", "in → out", "out → out"}));
  EXPECT_EQ(Texts(output.begin(), output.begin() + 4), (Texts{"(0, 0) (2, 0)", "(2, 4)", "(0, 4)", "none"}));
  EXPECT_EQ(traced.paths(), (Rings{{{0, 0}, {2, 0}, {2, 4}, {0, 4}}}));
}

TEST(SutherlandHodgman, TakesTheSidesInClipOrder) {
  Texts edges = trace(item(letterU, {{1, 1}, {5, 5}}), R"("conventions": {"clip_order": "TLBR"})").column("edge");
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  EXPECT_EQ(edges, (Texts{"top", "left", "bottom", "right"}));
}

TEST(SutherlandHodgman, KeepsJustWhatIsInBothWithNoVertexRepeated) {
  Random random(1);
  std::string order = "BLRT";
  for (int i = 0; i < 400; ++i) {
    const Ring subject = random.points(random.between(1, 8), 4);
    const Ring window = randomConvexWindow(random, 3);
    std::ranges::next_permutation(order);
    SCOPED_TRACE(item(subject, window) + order);
    const Rings result = trace(item(subject, window), R"("conventions": {"clip_order": ")" + order + "\"}").paths();
    for (const Ring& ring : result) ASSERT_FALSE(ring.size() < 3 || hasRepeat(ring));
    for (int probes = 0; probes < 20; ++probes) {
      const Point p = pointOffTheGrid(random, 4);
      ASSERT_EQ(windingAround(result, p), windingAround({outlineOf(window)}, p) != 0 ? windingAround({subject}, p) : 0);
    }
  }
}

TEST(SutherlandHodgman, TakesAWindowInEitherWindingWithRepeatedCorners) {
  const Ring window{{3, -1}, {7, 3}, {7, 3}, {3, 7}, {-1, 3}, {3, -1}};
  const Ring square{{0, 0}, {6, 0}, {6, 6}, {0, 6}};
  const Rings octagon{{{0, 2}, {2, 0}, {4, 0}, {6, 2}, {6, 4}, {4, 6}, {2, 6}, {0, 4}}};
  EXPECT_EQ(normalised(trace(item(square, window)).paths()), octagon);
  EXPECT_EQ(normalised(trace(item(square, Ring(window.rbegin(), window.rend()))).paths()), octagon);
}

TEST(SutherlandHodgman, RefusesAWindowThatIsNotConvexWithTheReason) {
  const auto fault = [](const Ring& window) { return faultOf(R"({"scene": [)" + item(letterU, window) + "]}"); };
  EXPECT_TRUE(fault(letterU).contains("must be convex, but it turns the other way at (4, 2)"));
  EXPECT_TRUE(fault({{0, 10}, {6, -8}, {-9, 3}, {9, 3}, {-6, -8}}).contains("crosses itself"));
  EXPECT_TRUE(fault({{0, 0}, {1, 1}, {2, 2}}).contains("no area"));

  Random random(2);
  for (int i = 0; i < 300; ++i) {
    const Ring window = random.points(random.between(3, 5), 2);
    if (hasRepeat(window)) continue;
    std::set<int> turns;
    for (std::size_t k = 0; k < window.size(); ++k)
      for (const Point& p : window)
        turns.insert(cross(window[(k + 1) % window.size()] - window[k], p - window[k]).sign());
    ASSERT_EQ(fault(window).empty(), isSimple(window) && turns.size() == 2) << pointsText(window);
  }
}

TEST(SutherlandHodgman, ExplainsABridgeOnlyWhereThereIsOne) {
  const std::string bridged = narrationOf(documentOf(item(letterU, {{-1, 3}, {7, 7}}))).back();
  EXPECT_TRUE(bridged.contains("1 bridge") && bridged.contains("from (2, 3) to (4, 3)")) << bridged;
  EXPECT_FALSE(narrationOf(documentOf(item(letterU, {{-1, 1}, {7, 7}}))).back().contains("bridge"));
}

TEST(SutherlandHodgman, DoesNotCallBridgesAlonePieces) {
  const Ring aroundACorner{{-2, -2}, {3, -2}, {3, -1}, {-1, -1}, {-1, 3}, {-2, 3}};
  const Ring aroundThreeSides{{-2, -2}, {6, -2}, {6, 3}, {5, 3}, {5, -1}, {-1, -1}, {-1, 3}, {-2, 3}};
  for (const Ring& subject : {aroundACorner, aroundThreeSides, Ring{{4, -1}, {4, 1}, {4, 3}, {6, 1}}})
    for (const char* order : {"LRBT", "BTLR"}) {
      const Document document = documentOf(item(subject, {{0, 0}, {4, 4}}),
                                           R"("conventions": {"clip_order": ")" + std::string(order) + "\"}");
      EXPECT_EQ(areaOf(traceDocument(document).paths()), 0);
      EXPECT_FALSE(narrationOf(document).back().contains("pieces")) << narrationOf(document).back();
    }
}

TEST(SutherlandHodgman, InterpolatesColoursAndNormalsAtNewVertices) {
  const Traced traced = trace(item({{0, 0}, {8, 0}, {0, 8}}, {{1, 1}, {5, 5}},
                                   R"("colors": ["#000000", "#800000", "#008000"],
                                      "normals": [[0, 0, 1], [8, 0, 1], [0, 8, 1]])"));
  const Shape& shape = *traced.outcome.shape;
  ASSERT_TRUE(shape.closed && shape.hasColors && shape.hasNormals);
  ASSERT_EQ(vertexCount(*shape.paths), 5U);
  for (const auto& [at, shade] : shape.paths->front()) {
    EXPECT_EQ(shade->color, (Triple{16 * at.x, 16 * at.y, 0}));
    EXPECT_EQ(shade->normal, (Triple{at.x, at.y, 1}));
  }
}

TEST(SutherlandHodgman, PassesItsInputOnWhenClippingIsOff) {
  EXPECT_EQ(trace(item(letterU, {{1, 1}, {5, 5}}), R"("conventions": {"clipping": "off"})").paths(), Rings{letterU});
}

} // namespace
} // namespace pixelstep
