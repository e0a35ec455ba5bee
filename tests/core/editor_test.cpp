#include "core/editor/editor.hpp"
#include "core/io/document_file.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/saving.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

Document circle(int radius) {
  return documentOf(R"({"algorithm": "midpoint-circle", "radius": )" + std::to_string(radius) + "}",
                    R"("canvas": {"size": [64, 64]})");
}

TEST(Editor, TheNewestEditWins) {
  Editor editor;
  editor.open(circle(100'000));
  for (int radius = 99'990; radius > 0; radius /= 10) {
    editor.update(0);
    editor.replaceItem(0, circle(radius).scene[0]);
  }
  editor.settle();
  EXPECT_EQ(editor.stepper().run().extentOf(0).rows, 7) << "radius 9";
}

TEST(Editor, ACancelledRunShowsNoNumbersAndLosesNothing) {
  Document huge = circle(100'000);
  huge.scene.assign(5000, huge.scene[0]);
  huge.view = {3, 2, 1};
  Editor editor;
  editor.open(huge);
  editor.update(0);
  editor.cancelRecording();
  editor.settle();
  EXPECT_TRUE(editor.fault().contains("cancelled"));
  EXPECT_EQ(editor.stepper().run().steps(), 0);
  const TemporaryFolder folder;
  save(editor, folder.path() / "kept.json");
  EXPECT_EQ(presetText(openDocument(editor.file())), presetText(huge));
}

TEST(Editor, KnowsWhenItIsBackAtWhatWasSaved) {
  const TemporaryFolder folder;
  Editor editor;
  editor.open(circle(5));
  editor.replaceItem(0, circle(6).scene[0]);
  save(editor, folder.path() / "a.json");
  EXPECT_FALSE(editor.modified());
  editor.undo();
  EXPECT_TRUE(editor.modified());
  editor.redo();
  EXPECT_FALSE(editor.modified());
  editor.undo();
  editor.replaceItem(0, circle(7).scene[0]);
  editor.finishGesture();
  EXPECT_TRUE(editor.modified());
  EXPECT_FALSE(editor.canRedo());
  const std::uint64_t written = editor.revision();
  editor.replaceItem(0, circle(8).scene[0]);
  editor.savedAs(folder.path() / "a.json", written);
  EXPECT_TRUE(editor.modified()) << "an edit made while saving is not on the disk";
}

} // namespace
} // namespace pixelstep
