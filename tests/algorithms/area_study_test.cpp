// What the fills and triangles ask, say of a pixel, and get wrong on purpose.

#include "core/study/problem.hpp"
#include "tests/algorithms/heard.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using Texts = Heard::Texts;

Document drawing(const std::string& algorithm, const std::string& points, const std::string& more = "") {
  return documentOf(R"({"algorithm": ")" + algorithm + R"(", "points": )" + points + more + "}");
}

Document kite() { return drawing("scanline-fill", "[[4, 0], [8, 2], [4, 4], [0, 2]]"); }
Document wedge(const std::string& more = "") { return drawing("triangle", "[[0, 0], [3, 0], [0, 3]]", more); }

/// A room of 3 × 2 pixels, whose top right corner is open diagonally.
Document room(const std::string& algorithm) {
  return documentOf(R"({"algorithm": "bresenham", "points": [[4, 2], [4, 0], [0, 0], [0, 3], [3, 3]]},
                       {"algorithm": ")" +
                        algorithm + R"(", "seed": [2, 1], "color": "red"})",
                    R"("canvas": {"size": [7, 5]})");
}

Document twoFaces(const std::string& visibility) {
  return documentOf(R"({"algorithm": "pipeline", "camera": {"eye": [0, 0, 5], "target": [0, 0, 0], "up": [0, 1, 0]},
      "projection": {"orthographic": [[0, 0], [8, 8]]}, "near": 1, "far": 11, "shading": "none", "visibility": ")" +
                        visibility + R"(", "nodes": [{"mesh": {"faces": [[0, 1, 2], [3, 4, 5]],
      "vertices": [[0, 0, 2], [4, 0, 2], [0, 4, 2], [0, 0, 0], [4, 0, 0], [0, 4, 0]]}}]})",
                    R"("canvas": {"size": [8, 8]})");
}

TEST(ScanlineStudy, AsksForCrossingsAndSpans) {
  Heard heard(kite());
  EXPECT_EQ(heard.answers["crossings"], (Texts{"2", "2"}));
  EXPECT_EQ(heard.answers["x"], (Texts{"2", "6", "2", "6"}));
  EXPECT_EQ(heard.answers["first"], (Texts{"(2, 1)", "(0, 2)", "(2, 3)"}));
  EXPECT_EQ(heard.answers["last"], (Texts{"(5, 1)", "(7, 2)", "(5, 3)"}));
}

TEST(ScanlineStudy, Mistakes) {
  Heard twice = slipped(kite(), mistakes::vertexCountedTwice);
  EXPECT_EQ(twice.answers["crossings"], (Texts{"2", "4"}));
  EXPECT_FALSE(twice.pixelSet().contains({4, 2}));
  EXPECT_EQ(slipped(kite(), mistakes::slopeNotInverted).answers["x"].at(0), "7/2");

  // The left side bends on row 2, so its new edge joins the list last.
  const Document bent = drawing("scanline-fill", "[[2, 0], [6, 0], [6, 4], [2, 4], [0, 2]]");
  EXPECT_EQ(slipped(bent, mistakes::crossingsNotSorted).pixels.back(), (Pixel{5, 1}));

  const std::string star = "[[0, 6], [10, 6], [2, 0], [5, 10], [8, 0]]";
  EXPECT_EQ(slipped(drawing("scanline-fill", star), mistakes::otherWindingRule).pixels,
            Heard(drawing("scanline-fill", star, R"(, "rule": "nonzero")")).pixels);
}

TEST(ScanlineStudy, ExplainsEveryKindOfPixel) {
  EXPECT_EQ(why(kite(), {3, 1}), Texts{"inside the span from DA at x = 2 to AB at x = 6, which fills 2…5"});
  EXPECT_EQ(why(kite(), {6, 1}), Texts{"exactly on AB at x = 6, the right end of a span, which stops at ⌈xr⌉ − 1 = 5"});
  EXPECT_EQ(why(kite(), {7, 1}),
            Texts{"outside: it has an even number of crossings to its left, 2, up to AB at x = 6"});
  EXPECT_EQ(why(kite(), {1, 3}), Texts{"outside: it is left of the scan line's first crossing, CD at x = 2"});
  EXPECT_EQ(why(kite(), {4, 4}),
            Texts{"on the outline, but an edge that ends at y = 4 does not count on that scan line"});
  EXPECT_EQ(why(kite(), {4, 5}), Texts{"outside: no edge crosses scan line 5"});
}

TEST(SeedFillStudy, AsksAndCounts) {
  Heard flood(room("flood-fill"));
  EXPECT_EQ(flood.answers["pushed"], (Texts{"3", "2", "0", "0", "0", "0"}));
  EXPECT_EQ(flood.answers["next"], (Texts{"(2, 2)", "(1, 2)", "(3, 2)", "(1, 1)", "(3, 1)"}));
  EXPECT_EQ(flood.events["test"], 1 + 6 * 4);
  EXPECT_EQ(flood.deepest, 4);

  Heard spans(room("span-fill"));
  EXPECT_EQ(spans.answers["xl"], (Texts{"(1, 1)", "(1, 2)"}));
  EXPECT_EQ(spans.answers["next"], Texts{"(1, 2)"});
  EXPECT_EQ(spans.events["test"], 1 + 2 * (5 + 3 + 3));
  EXPECT_EQ(spans.deepest, 1);
}

TEST(SeedFillStudy, Mistakes) {
  for (const char* algorithm : {"flood-fill", "boundary-fill", "span-fill"})
    EXPECT_TRUE(slipped(room(algorithm), mistakes::otherConnectivity).pixelSet().contains({6, 4})) << algorithm;
  EXPECT_EQ(slipped(room("flood-fill"), mistakes::oldestTakenFirst).pixels,
            (std::vector<Pixel>{{2, 1}, {3, 1}, {1, 1}, {2, 2}, {3, 2}, {1, 2}}));
  const Document open = documentOf(R"({"algorithm": "span-fill", "seed": [0, 1]})", R"("canvas": {"size": [1, 3]})");
  EXPECT_EQ(slipped(open, mistakes::oldestTakenFirst).pixels, (std::vector<Pixel>{{0, 1}, {0, 2}, {0, 0}}));
}

TEST(SeedFillStudy, SaysWhatStoppedTheFill) {
  EXPECT_EQ(why(room("boundary-fill"), {6, 1}), Texts{"not reached: the boundary stops the fill at (4, 1)"});
  EXPECT_EQ(why(room("boundary-fill"), {4, 1}),
            Texts{"not pushed from (3, 1): it holds the boundary colour, (255, 255, 255)"});
  EXPECT_EQ(why(room("span-fill"), {6, 1}),
            Texts{"not reached: the fill stops at (4, 1), which holds (255, 255, 255) and not the old colour"});
  EXPECT_EQ(why(room("span-fill"), {3, 3}),
            Texts{"passed over in the search from row 2: it holds (255, 255, 255), not the old colour (0, 0, 0)"});
  EXPECT_EQ(why(room("span-fill"), {3, 2}), Texts{"in the span from x = 1 to 3, which grows from the seed (1, 2)"});
}

TEST(TriangleStudy, ExplainsAlikeInBothTraversals) {
  for (const char* more : {"", R"(, "traversal": "spans")"}) {
    EXPECT_EQ(why(wedge(more), {2, 2}), Texts{"outside: edge BC gives -3"});
    EXPECT_EQ(why(wedge(more), {2, 1}), Texts{"on BC, a right edge, which this triangle does not own"});
    EXPECT_EQ(why(wedge(more), {1, 0}), Texts{"on AB, the edge at the smallest y, which this triangle owns"});
    EXPECT_EQ(why(wedge(more), {1, 1}), Texts{"inside: edges BC, CA and AB give 3, 3 and 3"});
    EXPECT_EQ(why(wedge(more), {-1, 1}), Texts{"outside: edge CA gives -3"});
  }
}

TEST(TriangleStudy, AsksAndSlips) {
  Heard heard(wedge());
  EXPECT_EQ(heard.answers["area2"], Texts{"9"});
  EXPECT_EQ(std::ranges::count(heard.answers["inside"], "drawn"), 6);
  EXPECT_EQ(heard.events["test"], 16);
  EXPECT_EQ(heard.answers["e"].back(), "-9");
  EXPECT_EQ(slipped(wedge(), mistakes::edgeFunctionNegated).answers["e"].back(), "9");
  EXPECT_EQ(slipped(wedge(), mistakes::everyEdgeOwned).pixels.size(), 10U);
  EXPECT_EQ(slipped(wedge(R"(, "traversal": "spans")"), mistakes::noEdgeOwned).pixels, (std::vector<Pixel>{{1, 1}}));
}

TEST(EdgeWalkStudy, AsksExplainsAndSlips) {
  const Document walk = drawing("edge-walk", "[[0, 0], [8, 0], [0, 8]]", R"(, "alpha": "1/4")");
  EXPECT_EQ(Heard(walk).answers["Q"], (Texts{"(2, 0)", "(4, 0)", "(6, 0)"}));
  EXPECT_EQ(Heard(walk).answers["holes"], Texts{"20"});
  EXPECT_EQ(slipped(walk, mistakes::weightsSwapped).answers["R"], (Texts{"(0, 6)", "(0, 4)", "(0, 2)"}));
  EXPECT_EQ(why(walk, {2, 1}), Texts{"a hole: it lies at t = 3/8, between the lines for t = 1/4 and 1/2"});
  EXPECT_EQ(why(walk, {1, 1}), Texts{"the nearest pixel at x = 1 to the line for t = 1/4, from Q (2, 0) to R (0, 2)"});
}

TEST(RasterStudy, TellsWhichFragmentWins) {
  const Document scene = twoFaces("z-buffer");
  EXPECT_EQ(why(scene, {1, 1}),
            (Texts{"face 0 passed the depth test, 0.2 against 1", "face 1 failed the depth test, 0.4 against 0.2"}));
  EXPECT_EQ(why(scene, {6, 0}), Texts{"no triangle covers its sample: the nearest, face 0, is 2 away"});
  EXPECT_EQ(Heard(scene).answers["winner"], Texts(10, "the old one"));
  EXPECT_EQ(slipped(scene, mistakes::fartherKept).answers["winner"], Texts(10, "the new one"));
  EXPECT_EQ(Heard(twoFaces("painter")).answers["first"], Texts{"face 1"});
  EXPECT_EQ(slipped(twoFaces("painter"), mistakes::fartherKept).answers["first"], Texts{"face 0"});
}

TEST(BoxFilterStudy, GivesTheAverage) {
  const Document scene = documentOf(R"({"algorithm": "scanline-fill", "points": [[0, -1], [1, -1], [1, 1], [0, 1]]})",
                                    R"("canvas": {"size": [1, 1], "supersample": 2})");
  EXPECT_EQ(why(scene, {0, 0}), Texts{"the average of its 4 samples: (510, 510, 510) / 4 gives (128, 128, 128)"});
  EXPECT_EQ(Heard(scene).answers["average"], Texts{"128"});
}

class AreaProblems : public testing::TestWithParam<const char*> {};

TEST_P(AreaProblems, AreSmallAndMeetEveryConstraint) {
  for (const Problem& problem : poseProblems({GetParam()}, 3, 100)) {
    const Traced traced = traceDocument(problem.document);
    EXPECT_GE(traced.rows.size(), 2U) << problem.document.notes;
    EXPECT_LE(traced.rows.size(), 25U) << problem.document.notes;
    EXPECT_LE(std::max(problem.document.canvas.box.width, problem.document.canvas.box.height), 17);
  }
  for (const Trait& trait : traitsOf(GetParam()))
    EXPECT_EQ(poseProblems({GetParam(), {}, {std::string(trait.name)}}, 4, 10).size(), 10U) << trait.name;
}

INSTANTIATE_TEST_SUITE_P(Each, AreaProblems,
                         testing::Values("scanline-fill", "edge-walk", "flood-fill", "boundary-fill", "span-fill",
                                         "triangle", "cohen-sutherland", "liang-barsky", "cyrus-beck",
                                         "sutherland-hodgman", "weiler-atherton"));

} // namespace
} // namespace pixelstep
