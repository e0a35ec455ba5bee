// Answers set out as books and students set them out, where a near miss of the same form must still fail.

#include "tests/support/answers.hpp"

#include <gtest/gtest.h>

namespace pixelstep::grading {
namespace {

void expectVerdicts(const std::string& item, std::initializer_list<const char*> right,
                    std::initializer_list<const char*> notRight) {
  const Document document = documentOf(item);
  for (const char* answer : right) EXPECT_EQ(verdictOn(document, answer), "right") << answer;
  for (const char* answer : notRight) EXPECT_NE(verdictOn(document, answer), "right") << answer;
}

TEST(BookForms, AListWhoseLinesStartWithAWordNeedsItsFirstPixel) {
  expectVerdicts(R"({"algorithm": "bresenham", "points": [[0, 0], [3, 1]]})",
                 {"Plot (0,0)\nPlot (1,0)\nPlot (2,1)\nPlot (3,1)", "E 1 0\nNE 2 1\nE 3 1",
                  "x,y,p,p>=0\n1,0,-1,no\n2,1,1,yes\n3,1,-3,no"},
                 {"Plot (1,0)\nPlot (2,1)\nPlot (3,1)", "pixel: 1 0\npixel: 2 1\npixel: 3 1"});
}

TEST(BookForms, ATransformsVerticesKeepTheirOrder) {
  expectVerdicts(R"({"algorithm": "transform", "points": [[1, 1], [-1, 1], [-1, -1], [1, -1]], "closed": true,
                     "ops": [{"rotate": 90}]})",
                 {"(-1,1) (-1,-1) (1,-1) (1,1)", "(-1,1) (-1,-1) (1,-1) (1,1) (-1,1)", "-1 -1 1 1\n1 -1 -1 1\n1 1 1 1"},
                 {"(1,-1) (1,1) (-1,1) (-1,-1)", "(1,1) (1,-1) (-1,-1) (-1,1)"});
}

TEST(BookForms, HomogeneousVerticesAreNoMatrix) {
  expectVerdicts(R"({"algorithm": "transform", "points": [[0, 0], [3, 0], [0, 4]], "ops": [{"translate": [2, 3]}]})",
                 {"Matrix\n1 0 2\n0 1 3\n0 0 1\nA' = (2,3,1)\nB' = (5,3,1)\nC' = (2,7,1)", "(2,3,1)\n(5,3,1)\n(2,7,1)",
                  "2 5 2\n3 3 7\n1 1 1"},
                 {"1 0 3\n0 1 3\n0 0 1\nA' = (2,3,1)\nB' = (5,3,1)\nC' = (2,7,1)", "(2,3,1)\n(5,3,1)\n(2,8,1)",
                  "2 5 2\n3 3 8\n1 1 1"});
  expectVerdicts(R"({"algorithm": "transform", "points": [[0, 0], [3, 0]], "ops": [{"translate": [1, 1]}]})",
                 {"1 0 1\n0 1 1\n0 0 1", "1 0 1\n0 1 1"}, {"1 0 0\n0 1 0\n1 1 1"});
}

TEST(BookForms, AnAngleInAMatrixIsInDegrees) {
  expectVerdicts(R"({"algorithm": "transform", "points": [[0, 0], [3, 0]], "ops": [{"rotate": 30}]})",
                 {"cos30 -sin30 0\nsin30 cos30 0\n0 0 1", "cos 30°, -sin 30°, 0\nsin(30), cos(30), 0\n0, 0, 1"},
                 {"cos30 sin30 0\n-sin30 cos30 0\n0 0 1"});
}

TEST(BookForms, CrossingsMayBeLeftAndRight) {
  expectVerdicts(
      R"({"algorithm": "scanline-fill", "points": [[0, 0], [4, 0], [2, 2]]})",
      {"y,xl,xr\n0,0,4\n1,1,3", "y  x1  x2  count\n0  0   4   4\n1  1   3   2", "y;spans\n0;[0,4)\n1;[1,3)"},
      {"y,xl,xr,count\n0,0,70,4\n1,1,3,2", "y,edges,foo\n0,CA BC,5 5\n1,CA BC,5 5", "y;spans\n0;[0,3)\n1;[1,2)"});
  expectVerdicts(R"({"algorithm": "scanline-fill", "points": [[0, 0], [8, 0], [8, 2], [4, 0.5], [0, 2]]})",
                 {"y,xl,xr\n0,0,8\n1,0,8/3\n1,16/3,8"}, {"y,xl,xr\n0,0,8\n1,0,8"});
}

TEST(BookForms, AColumnThatIsNotKnownHidesNoAnswer) {
  expectVerdicts(R"({"algorithm": "dda", "points": [[0, 0], [2, 1]]})",
                 {"k;x;y;Pixel drawn\n0;0;0;(0,0)\n1;1;0.5;(1,1)\n2;2;1;(2,1)"},
                 {"k;x;y;Pixel drawn\n0;0;0;(9,9)\n1;1;0.5;(9,9)\n2;2;1;(9,9)",
                  "k;x;y;Lit\n0;0;0;(9,9)\n1;1;0.5;(9,9)\n2;2;1;(9,9)"});
}

TEST(BookForms, OtherColumnsAreNotCalledWrong) {
  const Document fill = documentOf(R"({"algorithm": "scanline-fill", "points": [[0, 0], [8, 0], [4, 4]]})");
  EXPECT_TRUE(verdictOn(fill, "scanline,from,to\n0,0,8\n1,1,7\n2,2,6\n3,3,5").starts_with("unreadable: its headings"));
}

TEST(BookForms, ClippingTables) {
  expectVerdicts(R"({"algorithm": "liang-barsky", "points": [[-5, 3], [15, 3]], "window": [[0, 0], [10, 10]]})",
                 {"edge,p,q,ratio\nleft,-20,-5,1/4\nright,20,15,3/4\nbottom,0,3,∞\ntop,0,7,undefined"},
                 {"edge,p,q,ratio\nleft,-20,-5,4\nright,20,15,4/3\nbottom,0,3,\ntop,0,7,",
                  "edge,p,q,foo\nleft,-20,-5,4\nright,20,15,4/3\nbottom,0,3,0\ntop,0,7,0",
                  "edge,p,q,t\nleft,-20,-5,1/4\nright,20,15,3/4\nbottom,0,3,+\ntop,0,7,",
                  "edge,p,q,t\nleft,-20,-5,inf\nright,20,15,3/4\nbottom,0,3,\ntop,0,7,"});
  expectVerdicts(
      R"({"algorithm": "cohen-sutherland", "points": [[-5, 3], [5, 3]], "window": [[0, 0], [10, 10]]})",
      {"x0,y0,outcode0,x1,y1,outcode1,action\n-5,3,0001,5,3,0000,left\n0,3,0000,5,3,0000,both inside - accept"},
      {"x0,y0,outcode0,x1,y1,outcode1\n-5,3,0001,5,3,0000\n0,3,0000,6,3,0000", "Line is completely outside"});
  expectVerdicts(R"({"algorithm": "cohen-sutherland", "points": [[-5, 3], [-2, 3]], "window": [[0, 0], [10, 10]]})",
                 {"Line is completely outside"}, {"Line is not completely outside"});
}

} // namespace
} // namespace pixelstep::grading
