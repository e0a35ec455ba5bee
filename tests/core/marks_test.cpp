#include "core/base/error.hpp"
#include "core/editor/editor.hpp"
#include "core/io/preset.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

Document threeItems(const std::string& marks) {
  return parsePreset(R"({"scene": [{"algorithm": "bresenham", "points": [[0, 0], [8, 3]]},
                                   {"algorithm": "midpoint-circle", "radius": 5},
                                   {"algorithm": "flood-fill", "seed": [0, 2]}], )" +
                     marks + "}");
}

Document marked() {
  return threeItems(
      R"("breakpoints": [{"item": 1, "line": 3, "condition": "p > 0"}, {"pixel": [2, 1], "enabled": false}],
    "bookmarks": [{"name": "Circle", "item": 1, "row": 2, "note": "Look \"here\"."}, {"name": "End", "item": 3}],
    "compare": {"Algorithm": "Span_Fill", "parameters": {"connectivity": 8}, "conventions": {"LINE-TIE": "Straight"},
                "supersample": 2, "layout": "overlaid"})");
}

TEST(Marks, AreReadAndSaved) {
  for (const Document& document : {marked(), parsePreset(presetText(marked()))}) {
    EXPECT_EQ(document.breakpoints, (std::vector<Breakpoint>{{.item = 1, .line = 3, .condition = "p > 0"},
                                                             {.pixel = Pixel{2, 1}, .enabled = false}}));
    EXPECT_EQ(document.bookmarks, (std::vector<Bookmark>{{"Circle", {1, 2}, "Look \"here\"."}, {"End", {3}}}));
    EXPECT_EQ(document.rival,
              (Rival{2, "span-fill", {{"connectivity", "\"8\""}}, {{"line_tie", "\"straight\""}}, 2, true}));
  }
}

TEST(Marks, BadOnesAreRefusedWithTheirPlace) {
  for (const auto& [marks, words] : std::vector<std::pair<std::string, std::string>>{
           {R"("breakpoints": [{"line": 2}])", "breakpoints: breakpoint 1"},
           {R"("breakpoints": [{"item": 0}])", "to stop at"},
           {R"("bookmarks": [{"name": "a"}, {"name": "b", "item": 4}])", "bookmark 2: item"},
           {R"("bookmarks": [{"row": 1}])", "\"name\""},
           {R"("compare": {"algorithm": "spanfill"})", "span-fill"},
           {R"("compare": {"parameters": {"seed": [1, 1]}})", "connectivity"},
           {R"("compare": {"conventions": {"line_tie": "up"}})", "compare: conventions: line_tie"}}) {
    try {
      threeItems(marks);
      ADD_FAILURE() << marks;
    } catch (const InputError& error) {
      EXPECT_TRUE(std::string(error.what()).contains(words)) << error.what();
    }
  }
}

TEST(Marks, StayWithTheirItems) {
  Editor editor;
  editor.open(marked());
  const auto items = [&] {
    const Document& now = editor.document();
    return std::vector{*now.breakpoints[0].item, now.bookmarks[0].place.item, now.bookmarks[1].place.item,
                       now.rival->item};
  };
  editor.duplicateItem(0);
  EXPECT_EQ(items(), (std::vector<std::size_t>{2, 2, 4, 3}));
  editor.swapItems(2, 3);
  EXPECT_EQ(items(), (std::vector<std::size_t>{3, 3, 4, 2}));
  editor.removeItem(0);
  EXPECT_EQ(items(), (std::vector<std::size_t>{2, 2, 3, 1}));
  editor.removeItem(2);
  editor.removeItem(1);
  EXPECT_EQ(editor.document().breakpoints, std::vector{marked().breakpoints[1]});
  EXPECT_EQ(editor.document().bookmarks, (std::vector<Bookmark>{{"End", {1}}}));
  EXPECT_FALSE(editor.document().rival);
  editor.undo();
  EXPECT_EQ(items(), (std::vector<std::size_t>{1, 1, 3, 2}));
}

TEST(Marks, EditingThemRecordsNothingAgain) {
  Editor editor;
  editor.open(marked());
  editor.settle();
  editor.edit([](Document& document) {
    document.breakpoints.clear();
    document.bookmarks[0].name = "Round";
    document.rival.reset();
  });
  EXPECT_FALSE(editor.recording());
  EXPECT_TRUE(editor.modified());
  editor.undo();
  EXPECT_FALSE(editor.recording());
  editor.edit([](Document& document) { document.conventions.lineTie = Tie::Straight; });
  EXPECT_TRUE(editor.recording());
}

} // namespace
} // namespace pixelstep
