#include "core/base/text.hpp"
#include "tests/support/answers.hpp"

#include <gtest/gtest.h>

namespace pixelstep::grading {
namespace {

Document line() { return documentOf(R"({"algorithm": "bresenham", "points": [[1, 1], [4, 2]]})"); }

TEST(CheckPixels, PassesAListHoweverItIsPrinted) {
  for (const char* answer :
       {"(1, 1) (2, 1) (3, 2) (4, 2)", "4 2\n3 2\n1 1\n2 1\n2 1\n", "[[1,1],[2,1],[3,2],[4,2]]",
        "4\n1,1\n2,1\n3,2\n4,2", "Y;X\n1;1\n1;2\n2;3\n2;4", "x 1 2 3 4\ny 1 1 2 2",
        "Line from (1,1) to (4,2)\ndx = 3 dy = 1\nx=1 y=1\nx=2 y=1\nx=3 y=2\nx=4 y=2\nDone in 3 ms",
        "putpixel(1, 1);\nputpixel(2, 1);\nputpixel(3, 2);\nputpixel(4, 2);", "0: 1 1\n1: 2 1\n2: 3 2\n3: 4 2",
        R"({"pixels": [[1, 1], [2, 1], [3, 2], [4.0, 2]]})"})
    EXPECT_EQ(verdictOn(line(), answer), "right") << answer;
}

TEST(CheckPixels, NamesTheUsualSlips) {
  EXPECT_EQ(verdictOn(line(), "Line from (1,1) to (4,2)\n1 1\n2 1\n3 2"), "wrong: last-pixel-left-out");
  EXPECT_EQ(verdictOn(line(), "x,y\n2,1\n3,2\n4,2"), "wrong: first-pixel-left-out");
  EXPECT_EQ(verdictOn(line(), "(2,1) (3,2)"), "wrong: ends-left-out");
  EXPECT_EQ(verdictOn(line(), "(1,2) (2,2) (3,3) (4,3)"), "wrong: off-by-one");
  EXPECT_EQ(verdictOn(line(), "(1,-1) (2,-1) (3,-2) (4,-2)"), "wrong: y-flipped");
  EXPECT_EQ(verdictOn(line(), "(1,1) (1,2) (2,3) (2,4)"), "wrong: x-y-exchanged");
  EXPECT_EQ(verdictOn(line(), "(1,1) (2,1) (3,2) (4,2) (9,9)"), "wrong");
}

TEST(CheckPixels, SaysWhichLineIsNoPixel) {
  EXPECT_EQ(verdictOn(line(), "(1, 1)\n(2, 1.33)"),
            R"x(unreadable: line 2: "(2, 1.33)" is not a pixel, whose x and y are whole numbers within ±1e12)x");
  EXPECT_TRUE(verdictOn(line(), "(1,1) (2,1) (3,2) (4,2)\n(5, 5, 5)").starts_with("unreadable: line 2"));
}

TEST(CheckPixels, PassesOneOctantOnlyIfItSaysSo) {
  const Document circle = documentOf(R"({"algorithm": "midpoint-circle", "radius": 5})");
  EXPECT_EQ(verdictOn(circle, "(0,5) (1,5) (2,5) (3,4)"), "wrong: one-octant");
  EXPECT_EQ(verdictOn(circle, "First octant:\n(0,5) (1,5) (2,5) (3,4) (4,3)"), "right");
  EXPECT_NE(verdictOn(circle, "First octant:\n(0,5) (1,5) (3,4)"), "right");
  EXPECT_EQ(verdictOn(circle, "(0,5) (1,5) (2,5) (3,4) (4,3) (5,2) (5,1) (5,0)"), "wrong: one-quadrant");
}

TEST(CheckPixels, CountsPixelsOnAnEdgeApart) {
  const Document square = documentOf(R"({"algorithm": "scanline-fill", "points": [[0, 0], [3, 0], [3, 3], [0, 3]]})");
  const Report report = Checker(square).check("0 0\n1 0\n2 0\n0 1\n2 1\n0 2\n1 2\n2 2\n3 2\n3 3\n4 4");
  EXPECT_EQ(report.summary, "4 pixels differ: 1 missing, 1 extra, 2 exactly on an edge.");
  EXPECT_EQ(report.differences.at(0).pixel, (Pixel{1, 1}));
  EXPECT_FALSE(report.working.empty());
}

TEST(CheckPixels, TakesPixelsThatTheCanvasCutsOff) {
  const Document cut =
      documentOf(R"({"algorithm": "bresenham", "points": [[0, 0], [3, 0]]})", R"("canvas": {"size": [2, 2]})");
  EXPECT_EQ(verdictOn(cut, "(0,0) (1,0)"), "right");
  EXPECT_EQ(verdictOn(cut, "(0,0) (1,0) (2,0) (3,0)"), "right");
  EXPECT_NE(verdictOn(cut, "(0,0) (1,0) (2,0) (3,1)"), "right");
}

TEST(CheckPixels, WantsEveryItemUnlessOneIsNamed) {
  const Document two = documentOf(
      R"({"algorithm": "dda", "points": [[0, 0], [1, 0]]}, {"algorithm": "dda", "points": [[0, 2], [1, 2]]})");
  EXPECT_NE(verdictOn(two, "(0,2) (1,2)"), "right");
  EXPECT_EQ(verdictOn(two, "(0,2) (1,2)", {.item = 1}), "right");
}

TEST(CheckVertices, TakesARingFromAnyVertexInEitherDirection) {
  const Document clip = documentOf(
      R"({"algorithm": "sutherland-hodgman", "points": [[-1, 0], [2, 0], [2, 2]], "window": [[0, -5], [5, 5]]})");
  for (const char* answer : {"(0,0) (2,0) (2,2) (0,2/3)", "2 2\n2 0\n0 0\n0 0.67\n2 2", "x;y\n2;0\n2;2\n0;0,7\n0;0",
                             "Original: (-1,0) (2,0) (2,2)\nClipped polygon: A(0; 0,667) B(0; 0) C(2; 0) D(2; 2)"})
    EXPECT_EQ(verdictOn(clip, answer), "right") << answer;
  EXPECT_EQ(verdictOn(clip, "(0,0) (2,0) (2,2) (0,0.66)"), "wrong: last-digit");
  EXPECT_EQ(verdictOn(clip, "(0,0) (2,0) (2,2) (0,1)"), "wrong: whole-numbers");
  EXPECT_EQ(verdictOn(clip, "(0,0) (2,0) (2,2.0) (0.04,1)"), "wrong");
  EXPECT_EQ(Checker(clip).check("(0,0) (2,2) (2,0) (0,2/3)").summary,
            "The vertex list has the right vertices, but not in the order of the result.");
  EXPECT_NE(verdictOn(clip, "rejected"), "right");
}

TEST(CheckVertices, JudgesTheImagesWhereTheInputIsBesideThem) {
  const Document turn =
      documentOf(R"({"algorithm": "transform", "points": "3,2 5,2 4,6", "ops": "rotate 90 pivot 1,1"})");
  for (const std::string right :
       {"x,y,x',y'\n3,2,0,3\n5,2,0,5\n4,6,-4,4", "Vertex;x;y;X′;Y′\nA;3;2;0;3\nB;5;2;0;5\nC;4;6;-4;4",
        "A (3,2) -> (0,3)\nB (5,2) -> (0,5)\nC (4,6) -> (-4,4)"}) {
    EXPECT_EQ(verdictOn(turn, right), "right") << right;
    EXPECT_NE(verdictOn(turn, replaced(right, "-4", "4")), "right") << right;
  }
}

TEST(CheckVertices, TakesAWordForARejectedLine) {
  const Document clip =
      documentOf(R"({"algorithm": "liang-barsky", "points": [[7, 1], [9, 5]], "window": [[0, 0], [6, 4]]})");
  EXPECT_EQ(verdictOn(clip, "The line is rejected."), "right");
  EXPECT_EQ(verdictOn(clip, "Lab 3\nClipped line: none"), "right");
  for (const char* wrong : {"The line is not rejected.", "It cannot be rejected",
                            "Line is accepted, nothing is clipped", "TypeError: expected a pair, got None"})
    EXPECT_NE(verdictOn(clip, wrong), "right") << wrong;
  EXPECT_NE(verdictOn(clip, "(7, 1) (9, 5)"), "right");
}

TEST(CheckMatrix, ReadsItAsBooksAndProgramsWriteIt) {
  const Document turn =
      documentOf(R"({"algorithm": "transform", "points": [[2, 0]], "ops": [{"rotate": 30}, {"translate": [4, 1]}]})");
  for (const char* answer :
       {"0.87 -0.5 4\n0.5 0.87 1\n0 0 1", "M = [[0.866, -0.5, 4],\n [0.5, 0.866, 1],\n [0, 0, 1]]",
        "√3/2;−1/2;4\n0,5;0,866;1", "cos(30°) -sin(30°) 4\nsin(30°) cos(30°) 1\n0 0 1",
        "[0.87 -0.5 4; 0.5 0.87 1; 0 0 1]",
        "T =\n1 0 4\n0 1 1\n0 0 1\nM =\n| 0.87 -0.5 4 |\n| 0.5 0.87 1 |\n| 0 0 1 |\nP' = (5.73, 2)"})
    EXPECT_EQ(verdictOn(turn, answer), "right") << answer;
  EXPECT_EQ(verdictOn(turn, "0.87 0.5 0\n-0.5 0.87 0\n4 1 1"), "wrong: vectors=row");
  EXPECT_EQ(verdictOn(turn, "0.87 0.5 -3.96\n-0.5 0.87 1.13\n0 0 1"), "wrong: inverse");
  EXPECT_NE(verdictOn(turn, "0.87 -0.5 4\n0.5 0.87 1\n0 0 1\n(5.73, 3)"), "right");
  EXPECT_EQ(Checker(turn).check("0.87 -0.5 9\n0.5 0.87 1\n0 0 1").summary,
            "The matrix has 1 wrong entry: row 1, column 3 is 9, and should be 4.");
}

} // namespace
} // namespace pixelstep::grading
