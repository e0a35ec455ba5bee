#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/engine/registry.hpp"
#include "core/export/formats/tikz_output.hpp"
#include "core/export/worksheet.hpp"
#include "core/export/worksheet_parts.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

/// All that a reader would see, as lines.
struct Transcript final : Handout {
  std::string text;
  std::string pictures;

  void say(Voice /*voice*/, const std::string& words) override { text += words + '\n'; }
  void table(const ReportTable& table) override {
    if (table.blank) text += formatted("[{} blank rows]\n", table.rows);
    if (table.blank || table.columns.empty()) return;
    table.forEachRow([&](const Row& row) { text += joinedPhrase(row.cells, " | ").text() + '\n'; });
  }
  void matrix(std::size_t /*size*/, const std::vector<Value>& cells, Notation /*notation*/) override {
    text += "[" + joinedPhrase(cells, " ").text() + "]\n";
  }
  void figure(const art::Picture& picture, const ReportTable& beside) override {
    pictures += art::tikzOf(picture, 1);
    table(beside);
  }
  void blankLines(int count) override { text += formatted("[{} lines]\n", count); }
};

std::string textOf(const WorksheetRequest& request, Worksheet::Part part) {
  Transcript out;
  Worksheet(request).write(part, out);
  return out.text;
}

TEST(Worksheet, OneSeedAlwaysGivesThisSheet) {
  EXPECT_EQ(textOf({{"cohen-sutherland"}, 2024, 2}, Worksheet::Part::Questions),
            "Cohen-Sutherland\n"
            "Name: ______________________________________\n"
            "Conventions. y grows upwards (y_axis=up).\n"
            "Outcode bits: TBRL (outcode_bits=TBRL). The sides that an outcode's bits stand for, from left to right.\n"
            "Clip order: LRBT (clip_order=LRBT). The order in which a rectangle's sides are clipped against. Top is "
            "the largest y.\n"
            "A table may have more rows than you need.\n"
            "Question 1\n"
            "Clip the line from P₁ (4, 3) to P₂ (10, 12) against the window from (4, 3) to (10, 9), by "
            "Cohen-Sutherland. Give both ends and their outcodes in each round, and what is left of the line.\n"
            "[5 blank rows]\n"
            "Result\n"
            "[1 lines]\n"
            "Question 2\n"
            "Clip the line from P₁ (3, 5) to P₂ (12, 11) against the window from (3, 4) to (10, 10), by "
            "Cohen-Sutherland. Give both ends and their outcodes in each round, and what is left of the line.\n"
            "[5 blank rows]\n"
            "Result\n"
            "[1 lines]\n");
}

TEST(Worksheet, TheKeyHasEachRowAndOnlyTheKeyHasTheSeedAndConstraints) {
  const WorksheetRequest request{{"bresenham", {}, {"tie"}}, 98765, 3};
  const std::string key = textOf(request, Worksheet::Part::Key);
  for (const Problem& problem : poseProblems(request.problems, request.seed, request.count)) {
    const Traced answer = traceDocument(problem.document);
    EXPECT_TRUE(std::ranges::contains(answer.numbers("p"), 0));
    for (const Row& row : answer.rows) EXPECT_TRUE(key.contains(joinedPhrase(row.cells, " | ").text()));
  }
  EXPECT_TRUE(key.contains("p₁ = p₀"));
  EXPECT_TRUE(key.contains("--seed 98765 --require tie"));
  for (const char* name : {"q.pdf", "q.tex"}) {
    const std::string sheet = Worksheet(request).files(name, {}).at(0).second;
    EXPECT_FALSE(sheet.contains("seed") || sheet.contains("require")) << name;
    EXPECT_EQ(sheet, Worksheet(request).files(name, "key.pdf").at(1).second);
  }
}

TEST(Worksheet, TheRoomForAnAnswerIsEnoughAndDoesNotDependOnIt) {
  for (const ItemPtr& algorithm : algorithms()) {
    const ProblemRequest request{std::string(algorithm->about().name)};
    SCOPED_TRACE(request.algorithm);
    const std::vector<ReportTable> blanks = blankTablesFor(request);
    std::set<std::string> rooms;
    for (const Problem& problem : poseProblems(request, 5, 25)) {
      Transcript room;
      writeRoomForAnswer(problem, blanks, room);
      rooms.insert(room.text);
      EXPECT_FALSE(room.pictures.contains("0E8567")); // the colour of a result
      if (const std::size_t at = room.text.find(" blank rows"); at != std::string::npos) {
        EXPECT_GE(std::stoul(room.text.substr(1, at)), traceDocument(problem.document).rows.size());
      }
    }
    EXPECT_LE(rooms.size(), std::max<std::size_t>(blanks.size(), 1));
  }
}

TEST(Worksheet, TheGridSaysNothingOfWhereTheAnswerLies) {
  const auto gridOf = [](const std::string& item) {
    Transcript room;
    writeRoomForAnswer({documentOf(R"({"points": [[1, 1], [4, 1], [2, 3]], )" + item + "}"), {}}, {}, room);
    EXPECT_FALSE(room.pictures.empty());
    return room.pictures;
  };
  EXPECT_EQ(gridOf(R"("algorithm": "transform", "ops": [{"rotate": 180}])"),
            gridOf(R"("algorithm": "transform", "ops": [{"translate": [6, 2]}])"));
  EXPECT_EQ(gridOf(R"("algorithm": "de-casteljau", "t": 0.5)"), gridOf(R"("algorithm": "de-casteljau", "t": 0.25)"));
}

TEST(Worksheet, WhatCannotBeAskedIsRefused) {
  EXPECT_THROW(Worksheet({{"bresenham", {}, {"tie", "no-tie"}}}), InputError);
  EXPECT_THROW(Worksheet({{"bresenham"}, 1, 0}), InputError);
  EXPECT_THROW(subjectOf({}), InputError);
  EXPECT_THROW(Worksheet::checkNames("a.pdf", "./a.pdf"), InputError);
  EXPECT_THROW(Worksheet::checkNames("a.pdf", "a.docx"), InputError);
}

} // namespace
} // namespace pixelstep
