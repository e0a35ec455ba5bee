#include "core/base/text.hpp"
#include "core/editor/limit_guard.hpp"
#include "core/io/document_file.hpp"
#include "core/io/item_builder.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <locale>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

TEST(TypedPreset, MayHaveComments) {
  const TemporaryFolder folder;
  const auto plain = folder.write("plain.json", R"({"notes": "a // b /* c */", "scene": []})");
  const auto commented = folder.write("commented.json", "\xEF\xBB\xBF// Lab 2\r\n{\"notes\": /* why */ "
                                                        "\"a // b /* c */\", // so\r\n\"scene\": []}\r\n// end");
  EXPECT_EQ(presetText(openDocument(commented)), presetText(openDocument(plain)));
  EXPECT_TRUE(hasComments(commented));
  EXPECT_FALSE(hasComments(plain));
  EXPECT_FALSE(hasComments(folder.path() / "absent.json"));
}

TEST(TypedPreset, KeepsTheSchemaThatItNamesForAnEditor) {
  const std::string saved = presetText(documentOf("", R"("$schema": "../preset.schema.json")"));
  EXPECT_TRUE(saved.contains(R"("$schema": "../preset.schema.json")"));
}

TEST(TypedPreset, ASlipIsExplainedOrAnsweredWithTheNearestRightWord) {
  const auto item = [](const std::string& members) { return R"({"scene": [{"algorithm": )" + members + "}]}"; };
  const auto meant = [](const std::string& word) { return "Did you mean \"" + word + "\"?"; };
  const std::vector<std::array<std::string, 2>> cases{
      {R"({"scene": [],})", "No comma goes after the last entry"},
      {item(R"("dda", "points": [[0, 0],])"), "No comma goes after the last entry"},
      {"# mine\n{}", "A comment starts with //"},
      {"{'scene': []}", "Quotes are plain double ones"},
      {"{“scene”: []}", "Quotes are plain double ones"},
      {"{\"title\": \"Gr\xF6\xDF\"}", "Save the file as UTF-8"},
      {item(R"("midpoint-circle", "radius": 7/2)"), "A fraction goes in quotes"},
      {item(R"("midpoint-circle", "radius": "2,5")"), "write decimals with a point"},
      {item(R"("dda", "points": [["0,5", "1,5"], [3, 3]])"), "write decimals with a point"},
      {item(R"("dda", "points": [[0,5, 1,5], [3, 3]])"), "point 1: got [0,5,1,5]"},
      {R"({"scnee": []})", meant("scene")},
      {R"({"scene": [], "canvas": {"szie": [8, 8]}})", meant("size")},
      {R"({"scene": [], "conventions": {"line_tie": "strait"}})", meant("straight")},
      {item(R"("dda", "points": [[0, 0]], "colour": "red")"), meant("color")},
      {item(R"("dda", "points": [[0, 0]], "color": "yelow")"), meant("yellow")},
      {item(R"("transform", "points": [[0, 0]], "ops": [{"rotat": 9}])"), meant("rotate")},
      {item(R"("pipeline", "nodes": [{"mesh": "cueb"}])"), meant("cube")}};
  for (const auto& [preset, cause] : cases) EXPECT_TRUE(faultOf(preset).contains(cause)) << faultOf(preset);
}

TEST(TypedPreset, ALocaleWithDecimalCommasChangesNothing) {
  struct German : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const auto results = [] {
    const Document document =
        documentOf(R"j({"algorithm": "dda", "points": [[0.5, "1.25"], ["1000.5 - 990", "sqrt(2.5)"]]})j");
    return presetText(document) + joined(narrationOf(document), "\n");
  };
  const std::string usual = results();
  const std::locale before = std::locale::global(std::locale(std::locale(), new German));
  EXPECT_EQ(results(), usual);
  std::locale::global(before);
}

TEST(TypedPreset, KeepsWorkingWhenItsFolderIsMoved) {
  const TemporaryFolder folder;
  folder.write("Übung 1/图形/线.dat", "1\n2\n0 0\n3 1\n");
  fs::create_symlink(folder.write("library/t.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"),
                     folder.path() / "Übung 1/link.obj");
  const auto file = folder.write("Übung 1/é.json", R"({"canvas": {"size": [8, 8]}, "scene": [
    {"algorithm": "pipeline", "nodes": [{"mesh": {"file": "link.obj"}}]},
    {"algorithm": "dda", "points": {"file": "图形/线.dat"}}]})");
  saveDocument(openDocument(file), file);
  const fs::path moved = folder.path() / "handed in/week 1";
  fs::create_directory(moved.parent_path());
  fs::rename(file.parent_path(), moved);
  const Document document = openDocument(moved / "é.json");
  EXPECT_EQ(filesNamedBy(document), (std::vector{moved / "link.obj", moved / "图形/线.dat"}));
  EXPECT_EQ(traceDocument(document).pixels.size(), 4U);
}

TEST(LimitGuard, CountsVerticesThroughAnyEdit) {
  const ItemBuilder line("dda");
  line.points().given = Paths{Path(limits::vertices / 100)};
  const ItemBuilder dot("dda");
  dot.points().given = onePath({{0, 0}});
  Document document;
  document.scene.assign(100, line.item());
  LimitGuard guard;
  EXPECT_EQ(guard.excessIn(document), "");
  document.scene.insert(document.scene.begin() + 7, dot.item());
  EXPECT_TRUE(guard.excessIn(document).contains("5,000,000"));
  document.scene.erase(document.scene.begin() + 6);
  EXPECT_EQ(guard.excessIn(document), "");
}

TEST(LimitGuard, AllowsATreeExactlyAsDeepAsWillOpenAgain) {
  Document document = documentOf(R"({"algorithm": "pipeline", "nodes": [{}]})", R"("canvas": {"size": [8, 8]})");
  LimitGuard guard;
  int refused = 0;
  for (int depth = 0; depth < 35; ++depth) {
    std::unique_ptr<Item> draft = document.scene[0]->clone();
    std::optional<ListSlot> deepest;
    forEachField(draft->fields(), [&](const Field& field) {
      if (field.name == "children") deepest = std::get<ListSlot>(field.slot);
    });
    deepest->append(false);
    document.scene[0] = std::move(draft);
    const std::string excess = guard.excessIn(document);
    EXPECT_EQ(excess, faultOf(presetText(document))) << depth;
    refused += excess.empty() ? 0 : 1;
  }
  EXPECT_EQ(refused, 6);
}

} // namespace
} // namespace pixelstep
