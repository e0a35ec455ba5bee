#include "core/editor/autosave.hpp"
#include "core/editor/editor.hpp"
#include "core/editor/file_watch.hpp"
#include "core/editor/job.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "core/math/number_text.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <semaphore>

namespace pixelstep {
namespace {

Document lineTo(int x) {
  return documentOf(R"({"algorithm": "bresenham", "points": [[0, 0], [)" + std::to_string(x) + ", 3]]}",
                    R"("canvas": {"size": [64, 64]})");
}

TEST(Autosave, LeavesTheLastEditToBeRecovered) {
  const TemporaryFolder folder;
  {
    Autosave autosave(folder.path() / "recovery", {});
    for (int x = 1; x <= 50; ++x) autosave.keep(lineTo(x), {"two\nlines \"ü\"", "/labs/a.json", "7"});
  }
  const std::vector<RecoveryCopy> copies = abandonedCopies(folder.path() / "recovery");
  ASSERT_EQ(copies.size(), 1U);
  EXPECT_EQ(presetText(openDocument(copies[0].file)), presetText(lineTo(50)));
  EXPECT_EQ(copies[0].label.name, "two\nlines \"ü\"");
  EXPECT_EQ(copies[0].label.file, "/labs/a.json");
  EXPECT_EQ(copies[0].label.stamp, "7");
  EXPECT_TRUE(abandonedCopies(folder.path() / "recovery").empty()) << "only one window is offered it";
}

TEST(Autosave, WindowsLeaveEachOthersCopiesAlone) {
  const TemporaryFolder folder;
  std::optional<Autosave> first(std::in_place, folder.path(), nullptr);
  Autosave second(folder.path(), {});
  first->keep(lineTo(1), {"first", "/same.json"});
  second.keep(lineTo(2), {"second", "/same.json"});
  first->flush();
  second.flush();
  EXPECT_TRUE(abandonedCopies(folder.path()).empty());

  first.reset();
  std::vector<RecoveryCopy> copies = abandonedCopies(folder.path());
  ASSERT_EQ(copies.size(), 1U);
  EXPECT_EQ(copies[0].label.name, "first");
  second.adopt(std::move(copies[0]));
  second.discard();
  second.flush();
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Autosave, TellsOfAFailureOnceAndThenRecovers) {
  const TemporaryFolder folder;
  const auto obstacle = folder.write("config", "");
  Autosave autosave(obstacle / "recovery", {});
  const auto failureAfter = [&](int x) {
    autosave.keep(lineTo(x), {});
    autosave.flush();
    return autosave.takeFailure();
  };
  EXPECT_TRUE(failureAfter(1).contains("cannot be written"));
  EXPECT_EQ(failureAfter(2), "");
  std::filesystem::remove(obstacle);
  EXPECT_EQ(failureAfter(3), "");
  EXPECT_FALSE(std::filesystem::is_empty(obstacle / "recovery"));
}

TEST(FileWatch, WakesForAChangeAndTellsItOnce) {
  const TemporaryFolder folder;
  const auto file = folder.write("a.json", "1");
  std::counting_semaphore<> woken(0);
  FileWatch watch;
  watch.watch({{file, stampOf(file)}});
  watch.wakeOnChange([&] { woken.release(); });
  EXPECT_EQ(watch.takeChange(), "");
  writeAtomically(file, "2");
  woken.acquire();
  EXPECT_EQ(watch.takeChange(), file);
  EXPECT_EQ(watch.takeChange(), "");
}

TEST(Job, GivesTheNewestResultAndWhatItThrew) {
  Job<Int> job;
  for (int i = 0; i < 20; ++i)
    job.start([](const Progress& progress) {
      for (Int done = 0; done < never; ++done) progress(done);
      return Int{0};
    });
  job.start([](const Progress& progress) {
    progress(5);
    return Int{7};
  });
  EXPECT_EQ(job.take(std::chrono::minutes(5)), 7);
  EXPECT_EQ(job.done(), 5);
  EXPECT_FALSE(job.running());
  job.start([](const Progress&) -> Int { throw std::domain_error(""); });
  EXPECT_THROW(job.take(std::chrono::minutes(5)), std::domain_error);
}

// All the window's threads share one document's items and one run. ThreadSanitizer runs this too.
TEST(Editor, EditsWhileItsRunIsRecordedReplayedAndAutosaved) {
  const TemporaryFolder folder;
  Editor editor;
  Autosave autosave(folder.path(), {});
  Job<Int> replay;
  editor.open(lineTo(1));
  for (int x = 2; x <= 60; ++x) {
    std::unique_ptr<Item> draft = editor.draftOf(0);
    const Fields fields = draft->fields();
    findSlot<PointsSlot>(fields)->points->given.edit()[0][1].at.x = parseNumber(std::to_string(x) + " + 0*t");
    editor.replaceItem(0, std::move(draft));
    editor.finishGesture();
    autosave.keep(editor.snapshot(), {});
    editor.update(0);
    if (x % 3 == 0) editor.settle();
    if (x % 7 == 0) autosave.flush();
    replay.start([run = editor.stepper().sharedRun()](const Progress&) {
      Stepper stepper(run);
      stepper.seek(never);
      return std::ssize(stepper.rows(0, 0, 100));
    });
    editor.seek(x);
  }
  EXPECT_EQ(replay.take(std::chrono::minutes(5)), 60);
}

} // namespace
} // namespace pixelstep
