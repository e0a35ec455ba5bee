// Promises about the project as a whole.

#include "core/base/text.hpp"
#include "core/editor/examples.hpp"
#include "core/engine/registry.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <sstream>

namespace pixelstep {
namespace {

void forEachSource(const std::string& folder,
                   const std::function<void(const std::string& name, const std::string& text)>& visit) {
  for (const char* extension : {".cpp", ".hpp"})
    for (const auto& file : sourceFiles(folder, extension))
      visit(file.lexically_relative(sourceFolder()).generic_string(), readText(file));
}

TEST(Project, IncludesRunOneWay) {
  const std::vector<std::string> layers{"core/base/",   "core/math/",   "core/raster/", "core/trace/",
                                        "core/engine/", "core/io/",     "core/study/",  "core/check/",
                                        "core/export/", "core/editor/", "ui/",          "app/"};
  const auto layerOf = [&](std::string_view name) {
    return std::ranges::find_if(layers, [&](const std::string& layer) { return name.starts_with(layer); });
  };
  for (const char* folder : {"core", "ui", "app"}) {
    forEachSource(folder, [&](const std::string& name, const std::string& text) {
      const bool isAlgorithm = name.starts_with("core/algorithms/");
      std::istringstream lines(text);
      for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("#include")) continue;
        const std::string header = line.substr(10);
        EXPECT_FALSE(name.starts_with("core/") && header.starts_with("imgui")) << name;
        EXPECT_FALSE(!name.starts_with("app/") && (header.starts_with("GLFW") || header.starts_with("glad"))) << name;
        if (line[9] != '"' || (isAlgorithm && header.starts_with("core/algorithms/"))) continue;
        EXPECT_TRUE(layerOf(header) <= layerOf(isAlgorithm ? "core/engine/" : name)) << name << " includes " << header;
      }
    });
  }
}

// Two would link without a word, and share one's inline functions.
TEST(Project, NoTwoHeadersDefineTheSameType) {
  const std::regex definition(R"((?:struct|class|enum class) (\w+)(?: final)? [:{].*)");
  std::map<std::string, std::string> homes;
  for (const char* folder : {"core", "ui", "app", "tests"}) {
    forEachSource(folder, [&](const std::string& name, const std::string& text) {
      std::istringstream lines(name.ends_with(".hpp") ? text : "");
      std::string space;
      for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("namespace")) space = line;
        if (std::smatch found; std::regex_match(line, found, definition)) {
          EXPECT_EQ(homes.try_emplace(space + found.str(1), name).first->second, name) << found[1];
        }
      }
    });
  }
  EXPECT_GT(homes.size(), 100U);
}

TEST(Project, TheWindowNamesNoAlgorithm) {
  for (const char* folder : {"ui", "core/editor"})
    forEachSource(folder, [](const std::string& name, const std::string& text) {
      for (const ItemPtr& algorithm : algorithms())
        EXPECT_FALSE(text.contains('"' + std::string(algorithm->about().name) + '"')) << name;
    });
}

TEST(Project, EveryPresetRunsAndEveryAlgorithmHasOne) {
  std::set<std::string_view> shown;
  std::set<std::string> titles;
  for (const auto& file : sourceFiles("presets", ".json")) {
    SCOPED_TRACE(file);
    const Document document = openDocument(file);
    EXPECT_EQ(prepare(document).fault, std::nullopt);
    EXPECT_TRUE(titles.insert(document.title).second);
    EXPECT_FALSE(document.notes.empty());
    EXPECT_EQ(presetText(parsePreset(presetText(document))), presetText(document));
    for (const ItemPtr& item : document.scene) shown.insert(item->about().name);
  }
  EXPECT_GE(titles.size(), 40U);
  EXPECT_EQ(shown.size(), algorithms().size());
  EXPECT_EQ(findExamples(sourceFolder() / "presets").front().title, "Lines");
}

TEST(Project, TheDocsNameEveryAlgorithmParameterAndConvention) {
  const std::string reference =
      readText(sourceFolder() / "docs/algorithms.md") + readText(sourceFolder() / "docs/pipeline.md");
  const auto names = [](const std::string& page, std::string_view name) {
    return page.contains("`" + std::string(name) + "`");
  };
  for (const ItemPtr& algorithm : algorithms()) {
    EXPECT_TRUE(names(reference, algorithm->about().name)) << algorithm->about().name;
    for (const Field& field : algorithm->clone()->fields()) EXPECT_TRUE(names(reference, field.name)) << field.name;
  }
  const std::string page = readText(sourceFolder() / "docs/conventions.md");
  for (const Field& field : Conventions().fields()) EXPECT_TRUE(names(page, field.name)) << field.name;
}

} // namespace
} // namespace pixelstep
