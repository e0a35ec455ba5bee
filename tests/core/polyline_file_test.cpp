#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/document_file.hpp"
#include "core/io/polyline_file.hpp"
#include "tests/support/clipping.hpp"
#include "tests/support/folders.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

const std::string counted = "2\n3\n0 0\n4 0\n4 3\n2\n1 1\n2.5 2\n";
const std::string marked = "0 0\n4 0\n4 3\n-1 -1\n1 1\n2.5 2\n-1.0 -1.0\n";
const Rings expected{{{0, 0}, {4, 0}, {4, 3}}, {{1, 1}, {Number::fraction(5, 2), 2}}};

Rings pathsOf(const std::string& text) {
  Traced read;
  read.outcome.shape = Shape{parsePolylines(text).paths};
  return read.paths();
}

std::string refusalOf(const std::string& text) {
  const TemporaryFolder folder;
  folder.write("bad.dat", text);
  return faultOf(R"({"scene": [{"algorithm": "bresenham", "points": {"file": "bad.dat"}}]})", folder.path());
}

TEST(PolylineFile, ReadsEachHeaderWithCountsOrEndMarks) {
  for (const std::string header : {"", "a boat, 1995\n7 8\n*****\n0 3 4 0\n", "0 3 4 0\n", "*****\n0 3 4 0\n", "***\n",
                                   "****\n* a banner *\n****\n\n0 3 4 0\n"})
    for (const std::string& body : {counted, marked}) {
      EXPECT_EQ(pathsOf(header + body), expected) << header + body;
      EXPECT_EQ(parsePolylines(header + body).extents.empty, !header.contains("0 3 4 0"));
    }
}

TEST(PolylineFile, ReadsTheSameHoweverItIsLaidOut) {
  for (const std::string& body : {counted, marked}) {
    for (const char* lineEnd : {"\r\n", "\r", " \n\n", " ", " # note\n"})
      EXPECT_EQ(pathsOf(replaced(body, "\n", lineEnd)), expected) << lineEnd;
    for (const char* separator : {"\t", ",", ", ", ";"}) EXPECT_EQ(pathsOf(replaced(body, " ", separator)), expected);
  }
  EXPECT_EQ(pathsOf(replaced(counted, " ", "\n")), expected);
  EXPECT_EQ(pathsOf("0 0\n4 0\n4 3\n-1 -1\n1 1\n25E-1 +2"), expected);
}

TEST(PolylineFile, TakesMinusOneMinusOneAsAPointWhereThereAreCounts) {
  EXPECT_EQ(pathsOf("1\n2\n1 1\n-1 -1\n"), (Rings{{{1, 1}, {-1, -1}}}));
}

TEST(PolylineFile, NamesTheFileTheLineAndTheCauseOfAFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "it has no numbers"},
      {"My boat\n1\n1\n0 0", "line 1: \"My\" is not a number. Comments go above"},
      {"1\r\n\r\n2\r\n0 0\r\n4 O\r\n", "line 5: \"O\" is not a number"},
      {"1\n3\n0 0\n4 0\n", "line 4: the file ends before point 3 of the 3 in polyline 1"},
      {"2\n3\n0 0\n4 0\n2\n1 1\n2 2\n", "line 5: point 3 of the 3 in polyline 1 has no y"},
      {"2\n1\n0 0\n4 0\n2\n1 1\n2 2\n", "line 4: it holds a point where the number of points in polyline 2"},
      {"1\n1\n0 0\n1\n5 5\n", "line 4: \"1\" comes after the last polyline"},
      {"5000000\n5000000\n0 0\n", "line 3: the file ends before point 2 of the 5000000"},
      {"99999999999999\n", "line 1: the number of polylines is \"99999999999999\""},
      {"1\n-2\n", "line 2: the number of points in polyline 1 of 1 is \"-2\""},
      {"1\n1\n0 2e9\n", "line 3: 2000000000 is past the limit"},
      {"1\n2\n0,5 1,5\n", "line 3: \"1,5\" could be one number or two"},
      {"0 0\n4\n-1 -1\n", "line 2: \"4\" has no y"},
      {"0 0\n4 0\n", "line 1: it holds a point where the number of polylines should be"}};
  for (const auto& [text, cause] : cases) EXPECT_TRUE(refusalOf(text).contains("bad.dat: " + cause)) << refusalOf(text);
}

TEST(PolylineFile, OpensFinishedAndFittedToACanvas) {
  const TemporaryFolder folder;
  for (const char* text : {"1\n2\n-0.004 0.001\n0.004 0.005", "0 0 1 1\n1\n2\n-8e8 0\n8e8 8e8"}) {
    const Document document = openDocument(folder.write("slope.GRS", text));
    const std::vector<Pixel> pixels = traceDocument(document).pixels;
    EXPECT_EQ(document.canvas.box, (PixelBox{{0, 0}, 641, 329}));
    EXPECT_EQ(pixels.front(), (Pixel{8, 8}));
    EXPECT_EQ(pixels.back(), (Pixel{632, 320}));
    EXPECT_EQ(document.view.item, document.scene.size());
  }
  EXPECT_EQ(traceDocument(openDocument(folder.write("dot.dat", "1\n1\n7 7"))).pixels.size(), 1U);
  EXPECT_EQ(traceDocument(openDocument(folder.write("level.dat", "1\n2\n0 7\n1 7"))).pixels.size(), 625U);
}

TEST(PolylineFile, SavesAsAPresetThatNamesItAndIsNeverOverwritten) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.write("boat.dat", "\xEF\xBB\xBF" + counted);
  const Document document = openDocument(file);
  EXPECT_FALSE(isPresetFile(file));
  EXPECT_THROW(saveDocument(document, file), InputError);
  saveDocument(document, folder.path() / "boat.json");
  EXPECT_TRUE(folder.read("boat.json").contains(R"("file": "boat.dat")"));
  EXPECT_EQ(traceDocument(openDocument(folder.path() / "boat.json")).pixels, traceDocument(document).pixels);
}

} // namespace
} // namespace pixelstep
