// What the clippers ask, say of a point, and get wrong on purpose.

#include "tests/algorithms/heard.hpp"
#include "tests/support/clipping.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using Texts = Heard::Texts;

Document clipping(const std::string& algorithm, const Ring& points) {
  return documentOf(clipItem(algorithm, points, {{2, 2}, {8, 6}}));
}

Document across(const std::string& algorithm) { return clipping(algorithm, {{0, 2}, {12, 8}}); }
Document arrowhead() { return clipping("sutherland-hodgman", {{0, 3}, {6, 3}, {4, 5}}); }
Document notch() { return clipping("weiler-atherton", {{3, 0}, {7, 0}, {7, 4}, {5, 1}, {3, 4}}); }

TEST(ClipQuestions, CohenSutherlandAsksForOutcodesActionsAndCrossings) {
  Heard heard(across("cohen-sutherland"));
  EXPECT_EQ(heard.answers["outcode"], (Texts{"0001", "1010", "0000", "0000"}));
  EXPECT_EQ(heard.answers["action"], (Texts{"clip", "clip", "accept"}));
  EXPECT_EQ(heard.answers["crossing"], (Texts{"(2, 3)", "(8, 6)"}));
  EXPECT_EQ(heard.events["clip"], 2);
}

TEST(ClipQuestions, TheRegionsCodesAreNeverOnShowBeforeAnOutcodeIsAsked) {
  const Scene scene = prepare(clipping("cohen-sutherland", {{0, 2}, {12, 8}, {11, 9}, {4, 4}}));
  Figure before;
  scene.stages[0].part->sketch(before, scene.conventions);
  int asked = 0;
  const auto hear = [&](Int /*step*/, const Explanation& e) {
    if (std::ranges::contains(e.questions, "outcode", &Question::key)) {
      ++asked;
      EXPECT_FALSE(std::ranges::contains(before.marks, Mark::Kind::Caption, &Mark::kind));
    }
    before = e.figure;
  };
  Surface surface;
  Tracer tracer(surface, {}, {.onStep = hear, .explainsFrom = 1, .draws = false});
  traceStage(scene, 0, tracer);
  EXPECT_GT(asked, 3);
}

TEST(ClipQuestions, ParametricClippersAskForEachLimit) {
  for (const char* algorithm : {"liang-barsky", "cyrus-beck"}) {
    Heard heard(across(algorithm));
    EXPECT_EQ(heard.answers["p"], (Texts{"-12", "12", "-6", "6"}));
    EXPECT_EQ(heard.answers["t"], (Texts{"1/6", "2/3", "0", "2/3"}));
    EXPECT_EQ(heard.answers["role"], (Texts{"enters", "leaves", "enters", "leaves"}));
    EXPECT_EQ(heard.answers["bound"], (Texts{"1/6", "2/3", "1/6", "2/3"}));
    EXPECT_EQ(heard.answers["end"], Texts{"(2, 3)"});
  }
}

TEST(ClipQuestions, PolygonClippersAskForCasesAndTheWalk) {
  Heard sides(arrowhead());
  sides.answers["case"].resize(3);
  EXPECT_EQ(sides.answers["case"], (Texts{"in → out", "out → in", "in → in"}));
  EXPECT_EQ(sides.answers["output"], (Texts{"I", "I, then P"}));
  EXPECT_EQ(sides.answers["crossing"], (Texts{"(2, 4)", "(2, 3)"}));

  Heard walk(notch());
  EXPECT_EQ(walk.answers["role"], (Texts{"in", "out", "in", "out"}));
  walk.answers["next"].resize(4);
  EXPECT_EQ(walk.answers["next"], (Texts{"(7, 2)", "(7, 4)", "(17/3, 2)", "(7, 2)"}));
  EXPECT_EQ(walk.events["piece"], 2);
}

TEST(ClipMistakes, CohenSutherland) {
  const Document line = across("cohen-sutherland");
  EXPECT_EQ(slipped(line, mistakes::topAndBottomSwapped).answers["outcode"].at(1), "0110");
  EXPECT_EQ(slipped(line, mistakes::edgeCountedOutside).answers["outcode"], (Texts{"0101", "1010", "0001", "1010"}));
  EXPECT_EQ(slipped(line, mistakes::rejectedOnOr).result.paths(), Rings());
  // y = 2 + (2 − 0)·2, where the slope is 1/2.
  EXPECT_EQ(slipped(clipping("cohen-sutherland", {{0, 2}, {6, 5}}), mistakes::crossingSlopeInverted).result.paths(),
            (Rings{{{2, 6}, {6, 5}}}));
}

TEST(ClipMistakes, ParametricClippers) {
  const Document line = across("liang-barsky");
  EXPECT_EQ(slipped(line, mistakes::parameterNegated).answers["t"], (Texts{"-1/6", "-2/3", "0", "-2/3"}));
  EXPECT_EQ(slipped(line, mistakes::enteringAndLeavingSwapped).answers["bound"], (Texts{"1/6", "2/3", "0", "2/3"}));
  const Document alongEdge = clipping("cyrus-beck", {{0, 2}, {5, 2}});
  EXPECT_EQ(Heard(alongEdge).result.paths(), (Rings{{{2, 2}, {5, 2}}}));
  EXPECT_EQ(slipped(alongEdge, mistakes::edgeCountedOutside).result.paths(), Rings());
}

TEST(ClipMistakes, PolygonClippers) {
  const auto result = [](const Mistake& mistake) { return normalised(slipped(arrowhead(), mistake).result.paths()); };
  EXPECT_EQ(result(mistakes::crossingLeftOut), (Rings{{{2, 4}, {6, 3}, {4, 5}}}));
  EXPECT_EQ(result(mistakes::outsideVertexKept), (Rings{{{0, 3}, {2, 3}, {6, 3}, {4, 5}, {2, 4}}}));
  EXPECT_EQ(slipped(arrowhead(), mistakes::crossingSlopeInverted).answers["crossing"].at(0), "(2, 1)");
  EXPECT_EQ(slipped(clipping("sutherland-hodgman", {{2, 3}, {6, 3}, {4, 5}}), mistakes::edgeCountedOutside)
                .answers["case"]
                .at(0),
            "in → out");
  EXPECT_EQ(slipped(notch(), mistakes::enteringAndLeavingSwapped).answers["role"], (Texts{"out", "in", "out", "in"}));
}

TEST(ClipMistakes, AlwaysEndOnOutlinesThatTouch) {
  Random random(11);
  for (int round = 0; round < 60; ++round) {
    for (const char* name : {"cohen-sutherland", "liang-barsky", "sutherland-hodgman", "weiler-atherton"}) {
      const Ring polygon = randomSimplePolygon(random, 3);
      const Ring window = name[0] == 'w' ? randomSimplePolygon(random, 3) : randomRectangle(random, 3);
      const Document document = documentOf(clipItem(name, polygon, window));
      const Scene scene = prepare(document);
      if (scene.fault) continue;
      for (const Mistake* mistake : scene.stages[0].part->listing({}).mistakes)
        EXPECT_TRUE(Heard(document, {.mistake = mistake, .mistakeAfter = round % 7}).result.outcome.shape) << name;
    }
  }
}

TEST(ClipRemarks, PlaceThePoint) {
  EXPECT_EQ(why(across("cohen-sutherland"), {1, 7}),
            Texts{"(1, 7) has the outcode 1001: it is beyond the left and the top of the window"});
  EXPECT_EQ(why(across("liang-barsky"), {11, 4}),
            Texts{"(11, 4) is outside the window, 3 beyond its right edge, where inside is x ≤ 8"});
  EXPECT_EQ(why(documentOf(clipItem("cyrus-beck", {{0, 0}, {1, 1}}, {{0, 0}, {4, 0}, {0, 4}})), {3, 3}),
            Texts{"(3, 3) is outside the window: its edge W2W3 gives N·(P − E) = 8 > 0"});
  EXPECT_EQ(why(arrowhead(), {2, 3}),
            Texts{"(2, 3) is on the window's left edge, which counts as inside; it is on the outline of the polygon"});
  EXPECT_EQ(why(notch(), {5, 3}), Texts{"(5, 3) is outside the polygon and inside the window, so it is in no piece"});
}

} // namespace
} // namespace pixelstep
