#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/csv.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view everything = R"json({
  "pixelstep": 1,
  "title": "50% & <b> \"ünï\"",
  "notes": "two\nlines",
  "canvas": {"origin": [-4, -4], "size": [32, 24], "background": [0.5, "1/3", 1], "supersample": 2},
  "conventions": {"y_axis": "down", "clip_order": "TBRL"},
  "scene": [
    {"algorithm": "transform", "points": [["7/2", 0.1], ["cos(30°)", 1], [9, 7]], "closed": true, "colors": ["red", "#00ff00", [0, 0, 1]], "ops": [{"rotate": "30°", "pivot": [8, 8]}, {"reflect": [[0, 0], [1, 2]], "enabled": false}]},
    {"algorithm": "sutherland-hodgman", "points": "previous", "window": [[3, 3], [14, 12]]},
    {"algorithm": "scanline-fill", "points": "previous", "rule": "nonzero", "color": "LightBlue"}
  ],
  "view": {"item": 2, "row": 3, "offset": 1}
}
)json";

TEST(Preset, SavesExactlyAsItWasTyped) { EXPECT_EQ(presetText(parsePreset(everything)), everything); }

TEST(Preset, ReadsTheSameHoweverItWasSaved) {
  const TemporaryFolder folder;
  std::string text = "\xEF\xBB\xBF" + replaced(std::string(everything), "\n", "\r\n\r\n");
  for (const auto& [from, to] : {std::pair("scene", "Scene"),
                                 {"transform", " TRANSFORM "},
                                 {"y_axis", "Y-Axis"},
                                 {"previous", "Previous"},
                                 {"TBRL", "tbrl"}})
    text = replaced(text, from, to);
  EXPECT_EQ(presetText(openDocument(folder.write("ünï.JSON", text))), everything);
}

TEST(Preset, WithoutACanvasItFitsTheSceneAndItsResults) {
  EXPECT_EQ(documentOf(R"({"algorithm": "bresenham", "points": [[-2, -5], [1, -1]]})").canvas.box,
            (PixelBox{{-3, -6}, 6, 7}));
  EXPECT_EQ(
      documentOf(R"({"algorithm": "transform", "points": [[0, 0.5]], "ops": [{"translate": [10, 0]}]})").canvas.box,
      (PixelBox{{-1, -1}, 13, 4}));
  EXPECT_EQ(
      documentOf(R"({"algorithm": "midpoint-circle", "radius": 3})", R"("canvas": {"background": "blue"})").canvas.box,
      (PixelBox{{-4, -4}, 9, 9}));
}

TEST(Preset, EachFaultNamesItsPlaceAndCause) {
  const auto item = [](const std::string& members) { return R"({"scene": [{"algorithm": )" + members + "}]}"; };
  const std::vector<std::array<std::string, 2>> cases{
      {"", "not valid JSON"},
      {"[]", "expected an object"},
      {"{}", "\"scene\" is missing"},
      {R"({"scene": [], "scene": []})", "\"scene\" is given twice"},
      {R"({"scene": [], "Scene": []})", "\"Scene\" is given twice"},
      {R"({"scene": [], "view": {"row": -1}})", "view: row: -1"},
      {R"({"scene": [], "canvas": {"size": [4096, 8], "supersample": 3}})", "8192"},
      {R"({"scene": [], "canvas": {"size": [0, 8]}})", "at least 1"},
      {R"({"scene": [], "conventions": {"clip_order": "LLBT"}})", "conventions: clip_order: \"LLBT\""},
      {R"({"scene": )" + std::string(100'000, '['), "64 levels"},
      {item(R"("bresenham", "points": [[0, 0], [1]])"), "scene[0] (bresenham): points: point 2: got [1]"},
      {item(R"("bresenham", "points": [[0, 0], [1, null]])"), "got null"},
      {item(R"("bresenham", "points": [[0, 0], [2e9, 0]])"), "1,000,000,000"},
      {item(R"("bresenham", "points": [[0, 0], [1e300, 0]])"), "1,000,000,000"},
      {item(R"("bresenham", "points": [[0, 0], [9000, 0]])"), "\"canvas\""},
      {item(R"("bresenham", "points": "previous")"), "needs an item above"},
      {item(R"("bresenham", "points": [[0, 0], [1, 1]], "colors": ["red"])"), "1 for 2 points"},
      {item(R"("bresenham", "points": [[0, 0]], "color": [255, 0, 0])"), "0 to 1"},
      {item(R"("bresenham", "points": [[0, 0]], "color": "#12345g")"), "#12345g"},
      {item(R"("transform", "points": [[0, 0]], "ops": [{"rotate": 1, "scale": 2}])"), "operation 1: got"},
      {item(R"("transform", "points": [[0, 0]], "ops": [{"translate": [1, 1], "pivot": [0, 0]}])"), "only with rotate"},
      {item(R"("transform", "points": [[9, 9]], "ops": [{"scale": 1e9}])"), "its result"}};
  for (const auto& [preset, cause] : cases)
    EXPECT_TRUE(faultOf(preset).contains(cause)) << faultOf(preset) << " for " << preset.substr(0, 99);
}

TEST(Preset, KeepsFindingItsFileFromAnotherFolder) {
  const TemporaryFolder folder;
  folder.write("a/line.dat", "1\n2\n0 0\n3 1\n");
  folder.write("b/other", "");
  const Document document =
      openDocument(folder.write("a/p.json", R"({"scene": [{"algorithm": "dda", "points": {"file": "line.dat"}}]})"));
  saveDocument(document, folder.path() / "b/p.json");
  EXPECT_TRUE(folder.read("b/p.json").contains(R"({"file": "../a/line.dat"})"));
  EXPECT_EQ(traceDocument(openDocument(folder.path() / "b/p.json")).pixels.size(), 4U);
  EXPECT_THROW(saveDocument(document, folder.path() / "a/line.dat"), InputError);
}

TEST(Files, ReplacingKeepsLinksAndPermissionsAndLeavesNoDraft) {
  const TemporaryFolder folder;
  constexpr fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("real", "old"), ownerOnly);
  fs::create_symlink("real", folder.path() / "link");
  writeAtomically(folder.path() / "link", "new");
  EXPECT_EQ(folder.read("real"), "new");
  EXPECT_TRUE(fs::is_symlink(folder.path() / "link"));
  EXPECT_EQ(fs::status(folder.path() / "real").permissions(), ownerOnly);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, OnePastTheLimitIsRefusedUnread) {
  const TemporaryFolder folder;
  fs::resize_file(folder.write("huge.json", ""), limits::fileBytes + 1);
  try {
    readText(folder.path() / "huge.json");
    ADD_FAILURE();
  } catch (const InputError& error) {
    EXPECT_TRUE(std::string(error.what()).contains("256 MiB"));
  }
}

TEST(Csv, TextStaysText) {
  EXPECT_EQ(csvCell("=1+1", {}), "'=1+1");
  EXPECT_EQ(csvCell("-2, \"a\"", {}), "\"−2, \"\"a\"\"\"");
  EXPECT_EQ(csvCell(-2, {}), "-2");
}

} // namespace
} // namespace pixelstep
