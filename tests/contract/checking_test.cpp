// What checking promises of every algorithm and every preset.

#include "core/base/dice.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/check/report_output.hpp"
#include "core/engine/mistakes.hpp"
#include "core/engine/registry.hpp"
#include "core/engine/run.hpp"
#include "core/io/document_file.hpp"
#include "core/io/trace_output.hpp"
#include "core/study/problem.hpp"
#include "tests/support/answers.hpp"
#include "tests/support/folders.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace pixelstep::grading {
namespace {

std::vector<std::string> tracesOf(const Document& document, Notation notation = {}) {
  std::vector<std::string> traces;
  for (const auto write : {writeTraceText, writeTraceCsv, writeTraceJson}) {
    std::ostringstream out;
    write(prepare(document), notation, out);
    traces.push_back(out.str());
  }
  return traces;
}

bool drawsPixels(const Document& document) { return document.scene.back()->about().output != Output::Geometry; }

std::vector<Document> problemsOf(const Item& algorithm, std::size_t count) {
  std::vector<Document> documents;
  for (Problem& problem : poseProblems({std::string(algorithm.about().name)}, 7, count))
    documents.push_back(std::move(problem.document));
  return documents;
}

TEST(Checking, PassesWhatTraceAndRenderGiveForEveryPreset) {
  int traced = 0;
  for (const auto& file : sourceFiles("presets", ".json")) {
    SCOPED_TRACE(file);
    const Document document = openDocument(file);
    Checker checker(document);
    if (drawsPixels(document)) {
      EXPECT_EQ(verdictOf(checker.check(ppmOf(imageAnswer(document)))), "right");
    }
    Surface scratch;
    if (pixelstep::Run(prepare(document), scratch).steps() > 5000) continue;
    for (const std::string& trace : tracesOf(document, {.decimals = ++traced % 2 == 0})) {
      const Report report = checker.check(trace);
      EXPECT_EQ(report.result, Report::Result::Right) << reportText(report, true) << trace.substr(0, 300);
      EXPECT_EQ(report.notes, std::vector<std::string>());
    }
  }
  EXPECT_GE(traced, 30);
}

TEST(Checking, NamesEveryMistakeThatChangesAnAnswer) {
  std::set<std::string_view> listed;
  std::set<std::string_view> named;
  std::vector<Document> presets{
      documentOf(R"({"algorithm": "scanline-fill", "points": [[0, 0], [9, 6], [0, 6], [9, 0], [4, 10]]})"),
      documentOf(
          R"({"algorithm": "pipeline", "camera": {"eye": [2, 2, 3]}, "cull": false, "nodes": [{"mesh": "cube"}]})",
          R"("canvas": {"size": [16, 12]})")};
  for (const auto& file : sourceFiles("presets", ".json"))
    if (Document preset = openDocument(file); preset.canvas.box.width <= 64) presets.push_back(std::move(preset));
  for (const ItemPtr& algorithm : algorithms()) {
    std::vector<Document> documents = problemsOf(*algorithm, 6);
    for (const Document& preset : presets)
      if (preset.scene.size() == 1 && preset.scene[0]->about().name == algorithm->about().name)
        documents.push_back(preset);
    for (const Document& document : documents) {
      Checker checker(document);
      for (const Mistake* mistake : prepare(document).stages.back().part->listing(document.conventions).mistakes) {
        listed.insert(mistake->name);
        if (prepare(document, {}, mistake).fault) continue;
        const auto expectNamed = [&](const std::string& answer, const std::string& right) {
          if (answer == right || answer.empty()) return;
          const Report report = checker.check(answer);
          const bool isNamed = std::ranges::contains(report.causes, mistake->name, &Cause::name);
          if (isNamed) named.insert(mistake->name);
          // A ring may only have begun elsewhere.
          const bool isHarmless = report.result == Report::Result::Right && answer.starts_with('(');
          EXPECT_TRUE(isNamed || isHarmless || report.causes.size() == 4)
              << algorithm->about().name << ", " << mistake->name << ": " << reportText(report, true)
              << answer.substr(0, 600);
        };
        expectNamed(tableAnswer(document, mistake), tableAnswer(document));
        expectNamed(listAnswer(document, mistake), listAnswer(document));
        if (drawsPixels(document)) expectNamed(ppmOf(imageAnswer(document, mistake)), ppmOf(imageAnswer(document)));
      }
    }
  }
  for (const std::string_view name : listed) EXPECT_TRUE(named.contains(name)) << name;
}

TEST(Checking, FailsEveryTableWithOneNumberChanged) {
  Dice dice(3);
  for (const ItemPtr& algorithm : algorithms()) {
    const Document document = problemsOf(*algorithm, 1)[0];
    Checker checker(document);
    const std::string right = tableAnswer(document);
    EXPECT_EQ(verdictOf(checker.check(right)), "right") << right;
    for (int round = 0; round < 12; ++round) {
      const auto from = static_cast<std::size_t>(dice.between(static_cast<Int>(right.find('\n')), std::ssize(right)));
      const std::size_t at = right.find_first_of("0123456789", from);
      if (at == std::string::npos || !std::string_view(",(-\n").contains(right[at - 1])) continue;
      const std::string wrong = std::string(right).insert(at, "77");
      EXPECT_NE(verdictOf(checker.check(wrong)), "right") << wrong;
    }
  }
}

TEST(Checking, GivesAReportOnAnyDamagedAnswer) {
  Dice dice(11);
  const TemporaryFolder folder;
  const std::vector<std::string> scraps{",",
                                        ";",
                                        "\t",
                                        "\n",
                                        "(",
                                        ")",
                                        "[",
                                        "\"",
                                        "|",
                                        "-",
                                        "/0",
                                        "e999",
                                        "9e300",
                                        "√",
                                        "\xFF",
                                        "=",
                                        "  ",
                                        "x,y\n",
                                        "Matrix\n",
                                        "Result\n",
                                        "null",
                                        "{}",
                                        "99999999999999999999",
                                        std::string(1, '\0')};
  for (const ItemPtr& algorithm : algorithms()) {
    const Document document = problemsOf(*algorithm, 1)[0];
    Checker checker(document, {.overlays = true});
    std::vector<std::string> samples = tracesOf(document);
    saveImage(imageAnswer(document), folder.path() / "a.png");
    samples.insert(samples.end(), {listAnswer(document), ppmOf(imageAnswer(document)), folder.read("a.png")});
    for (int round = 0; round < 60; ++round) {
      std::string answer = samples[static_cast<std::size_t>(round) % samples.size()];
      for (Int changes = dice.between(1, 4); changes > 0; --changes) {
        const auto at = static_cast<std::size_t>(dice.between(0, std::ssize(answer)));
        const auto cut = static_cast<std::size_t>(dice.pick<Int>({0, 0, 1, 3, 40, 100'000}));
        answer.replace(at, cut, scraps[static_cast<std::size_t>(dice.between(0, std::ssize(scraps) - 1))]);
      }
      EXPECT_NO_THROW({
        const Report report = checker.check(answer);
        EXPECT_FALSE(report.summary.empty());
        EXPECT_FALSE((reportJson(report) + reportCsv(report) + reportText(report, true)).empty());
      }) << answer;
    }
  }
}

} // namespace
} // namespace pixelstep::grading
