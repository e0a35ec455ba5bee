#include "core/base/text.hpp"
#include "tests/support/answers.hpp"

#include <gtest/gtest.h>

namespace pixelstep::grading {
namespace {

// From (0, 0) to (5, 2), p is −1, 3, −3, 1, −5, and the pixels are (1, 0) (2, 1) (3, 1) (4, 2) (5, 2).
Document line() { return documentOf(R"({"algorithm": "bresenham", "points": [[0, 0], [5, 2]]})"); }
constexpr std::string_view clean = "k,p,x,y\n0,-1,1,0\n1,3,2,1\n2,-3,3,1\n3,1,4,2\n4,-5,5,2\n";

std::string changed(std::string_view from, std::string_view to) { return replaced(std::string(clean), from, to); }

std::string utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) bytes.append({c, '\0'});
  return bytes;
}

std::vector<std::string> savedForms() {
  return {
      std::string(clean),
      "\xEF\xBB\xBF" + changed("\n", "\r\n"),
      "Lab 3: Jos\xE9, (0,0) to (5,2),,,\n,,,\n" + changed("\n", "\n,,,\n"),
      changed(",", ";"),
      changed(",", "\t"),
      changed(",", " "),
      changed(",", " | "),
      utf16(changed(",", "\t")),
      changed("-", "−"),
      changed(",-3,", ",(3),"),
      changed(",-3,", ",\x1B[31m-３\x1B[0m,"),
      changed("k,p,x,y", "Step,P_k,X_{k+1},Y_{k+1}"),
      changed("k,p,x,y", "i,d,xk+1,yk+1"),
      changed("k,p,x,y", "k,Decision parameter (pₖ),(x, y)"),
      changed("k,p,x,y", "Schritt,Fehler,x,y"),
      changed("k,p,x,y\n", ""),
      changed("k,p,x,y\n", "k,p,x,y\n,,0,0\n"),
      "y,x,PK\n0,1,-1\n1,2,3\n1,3,-3\n2,4,1\n2,5,-5\n",
      "k,pk,\"(x, y)\"\n1,-1,\"(1, 0)\"\n2,3,\"(2, 1)\"\n3,-3,\"(3, 1)\"\n4,1,\"(4, 2)\"\n5,-5,\"(5, 2)\"\n",
      "k pk (x,y)\n0 -1 (1, 0)\n1 3 (2, 1)\n2 -3 (3, 1)\n3 1 (4, 2)\n4 -5 (5, 2)\n",
      "k\tp\tPixel\t\n0\t-1\t1\t0\n1\t3\t2\t1\n2\t-3\t3\t1\n3\t1\t4\t2\n4\t-5\t5\t2\n",
      "p\n-1\n3\n-3\n1\n-5\n",
      "-1, 3, -3, 1, -5",
      "k 0 1 2 3 4\np -1 3 -3 1 -5\nx 1 2 3 4 5\ny 0 1 1 2 2\n",
      "p = -1, plot (1, 0)\np = 3, plot (2, 1)\np = -3, plot (3, 1)\np = 1, plot (4, 2)\np = -5, plot (5, 2)\n",
      "xk,yk,pk,pk+1,xk+1,yk+1\n0,0,-1,3,1,0\n1,0,3,-3,2,1\n2,1,-3,1,3,1\n3,1,1,-5,4,2\n4,2,-5,-1,5,2\n",
      "p,Move\n-1 < 0,E\n-1 + 4 = 3,NE\n-3,E\n1,NE\n-5,E\n",
      "```json\n"
      R"([{"p": -1, "x": 1}, {"p": 3, "x": 2}, {"p": -3, "x": 3}, {"p": 1, "x": 4}, {"p": -5, "x": 5}])"
      "\n```",
  };
}

TEST(CheckTable, PassesEachFormThatPeopleSave) {
  Checker checker(line());
  for (const std::string& form : savedForms()) EXPECT_EQ(verdictOf(checker.check(form)), "right") << form;
}

TEST(CheckTable, FailsEachFormWithOneWrongNumber) {
  Checker checker(line());
  for (std::string form : savedForms()) {
    const std::size_t last = form.rfind('5');
    form[last] = '7';
    EXPECT_EQ(checker.check(form).result, Report::Result::Wrong) << form;
  }
}

TEST(CheckTable, GivesTheFirstWrongRowWithItsWorking) {
  const Report report = Checker(line()).check("Lab 3\n" + changed("2,-3,", "2,-2,"));
  EXPECT_EQ(report.firstWrongRow, 3);
  EXPECT_EQ(report.summary,
            "The first wrong row is row 3, on line 5: p is -2, and should be -3. In all, 1 of 5 rows differs.");
  ASSERT_FALSE(report.working.empty());
  EXPECT_TRUE(report.working.back().starts_with("p₂ = ") && report.working.back().ends_with("= -3"))
      << report.working.back();
  EXPECT_EQ(report.causeText(), "No other convention, known mistake or usual slip gives this answer.");
}

TEST(CheckTable, NamesTheUsualSlips) {
  const auto verdict = [](std::string_view answer) { return verdictOn(line(), answer); };
  EXPECT_EQ(verdict(changed("4,-5,5,2\n", "")), "wrong: last-row-left-out");
  EXPECT_EQ(verdict(std::string(clean) + "5,-1,6,2\n"), "wrong: row-too-many");
  EXPECT_EQ(verdict(changed("0,-1,1,0\n", "")), "wrong: first-row-left-out");
  EXPECT_EQ(verdict(changed("k,p,x,y", "k,p,y,x")), "wrong: x-y-exchanged");
  EXPECT_EQ(verdict("p\n1\n-3\n3\n-1\n5"), "wrong: p-negated");
  EXPECT_EQ(verdict("k;d\n0;-0,5\n1;1,5\n2;-1,5\n3;0,5\n4;-2,5"), "wrong: p-halved");
  EXPECT_EQ(verdict("p\n-1\n3\n-2\n2\n-4"), "wrong: error-carried");
}

TEST(CheckTable, NamesOtherConventionsAloneAndTogether) {
  EXPECT_EQ(verdictOn(line(), "k,p,x,y\n0,-1,0,0\n1,3,1,0\n2,-3,2,1\n3,1,3,1\n4,-5,4,2\n5,,5,2"),
            "wrong: table_row=current");
  const Document tie = documentOf(R"({"algorithm": "bresenham", "points": [[0, 0], [4, 2]]})");
  const Report report = Checker(tie).check("p,x,y\n0,1,0\n4,2,1\n0,3,1\n4,4,2");
  EXPECT_EQ(report.result, Report::Result::Wrong);
  EXPECT_EQ(report.causeText(), "It is right under another convention, line_tie=straight.");
  const Document circle = documentOf(R"({"algorithm": "midpoint-circle", "radius": 10})");
  EXPECT_EQ(verdictOn(circle, "d\n-17\n-11\n-1\n13\n-5\n17\n11"), "wrong: circle_form=3-2r");
  EXPECT_TRUE(
      verdictOn(circle, "d\n-17\n-7\n7\n-7\n15\n13\n19").starts_with("wrong: circle_form=3-2r + circle_update=after"));
}

TEST(CheckTable, SaysHowFarACauseGoesThatDoesNotGiveItAll) {
  const Document circle = documentOf(R"({"algorithm": "midpoint-circle", "radius": 10})");
  EXPECT_EQ(verdictOn(circle, "d\n-17\n-11\n-1\n13\n-5\n99\n11"), "wrong: circle_form=3-2r up to 5");
  EXPECT_EQ(verdictOn(circle, "d\n-17\n99\n-1\n13\n-5\n17\n11"), "wrong");
}

TEST(CheckTable, JudgesDecimalsAtThePlacesTyped) {
  const Document dda = documentOf(R"({"algorithm": "dda", "points": [[0, 0], [3, 2]]})");
  const auto verdict = [&](const std::string& second, const std::string& third) {
    return verdictOn(dda, "x;y;Pixel\n0;0;(0, 0)\n1;" + second + ";(1, 1)\n2;" + third + ";(2, 1)\n3;2.0;(3, 2)");
  };
  EXPECT_EQ(verdict("2/3", "1 1/3"), "right");
  EXPECT_EQ(verdict("0,67", "1,3"), "right");
  EXPECT_EQ(verdict("0.66666669", "1.33333337"), "right");
  EXPECT_EQ(verdict("0.66", "1.33"), "wrong: last-digit");
  EXPECT_NE(verdict("0.670", "1.333"), "right");
  EXPECT_NE(verdict("1", "1"), "right");
}

TEST(CheckTable, NeverPassesWhatAnswersNothing) {
  for (const char* answer :
       {"", "k\n0\n1\n2\n3\n4", "k,p,x,y\n", "k,p\n0,\n1,\n2,\n3,\n4,", "k,choice\n0,a\n1,a\n2,a\n3,a\n4,a",
        "p,Move\n-1,NE\n3,NE\n-3,E\n1,NE\n-5,E", "{}", R"({"items": []})", R"({"table": []})"})
    EXPECT_NE(verdictOn(line(), answer), "right") << answer;
}

TEST(CheckTable, DoesNotPassOnTheColumnsThatItHappensToKnow) {
  const Document gentle = documentOf(R"({"algorithm": "bresenham", "points": "0,0 3,1"})");
  EXPECT_EQ(verdictOn(gentle, "k,Pk value,x,Y-coordinate\n0,-1,1,0\n1,1,2,1\n2,-3,3,1"), "right");
  EXPECT_EQ(
      verdictOn(gentle, "k & p & x & y \\\\ \\hline\n0 & -1 & 1 & 0 \\\\\n1 & 1 & 2 & 1 \\\\\n2 & -3 & 3 & 1 \\\\"),
      "right");
  for (const char* answer : {"k,x\n0,1\n1,2\n2,3", "k,p,x,Y-coordinate\n0,-1,1,5\n1,1,2,5\n2,-3,3,5",
                             "k,p,x,height\n0,-1,1,5\n1,1,2,5\n2,-3,3,5", "k,Pk value,x,y\n0,9,1,0\n1,9,2,1\n2,9,3,1"})
    EXPECT_NE(verdictOn(gentle, answer), "right") << answer;
  EXPECT_TRUE(verdictOn(gentle, "k,p\n0,\x96"
                                "1\n1,1\n2,\x96"
                                "3")
                  .starts_with("unreadable"));
}

TEST(CheckTable, RefusesARowWithTooManyNumbers) {
  EXPECT_EQ(verdictOn(line(), changed("1,3,", "1,3,0,")),
            R"(unreadable: line 3: "1,3,0,2,1" has 5 cells, but there are 4 headings. Put a cell that holds the )"
            "separator in quotes");
}

TEST(CheckTable, ReadsOutcodesThatASpreadsheetHasShortened) {
  const Document clip =
      documentOf(R"({"algorithm": "cohen-sutherland", "points": [[-2, 1], [9, 5]], "window": [[0, 0], [6, 4]]})");
  EXPECT_EQ(verdictOn(clip, "code1,code2,action\n1,1010,clip left\n0,1010,clip right\n0,0,Accepted"), "right");
  EXPECT_NE(verdictOn(clip, "code1,code2,action\n1,1010,clip left\n0,1010,clip top\n0,0,Accepted"), "right");
  EXPECT_TRUE(verdictOn(clip, "code1,code2\n1000,0101\n0000,0101\n0000,0000").starts_with("wrong: outcode_bits=LRBT"));
}

} // namespace
} // namespace pixelstep::grading
