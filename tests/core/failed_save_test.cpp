// Each test changes what its process may do, so the save happens in a child.

#include "core/base/error.hpp"
#include "core/editor/autosave.hpp"
#include "core/editor/editor.hpp"
#include "core/io/document_file.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/saving.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

class FailedSave : public testing::Test {
protected:
  /// Prints the message, and ends with 0 if the save was refused and the work is still open and unsaved.
  [[noreturn]] void saveALongNote() const {
    Editor editor;
    editor.open(openDocument(file), file);
    editor.edit([](Document& document) { document.notes = std::string(100'000, 'n'); });
    try {
      save(editor, file);
    } catch (const InputError& error) {
      std::cerr << error.what() << '\n';
      _exit(editor.modified() && editor.document().notes.size() == 100'000 ? 0 : 1);
    }
    _exit(1);
  }

  /// The handler runs when a file reaches 4 KiB.
  static void limitFiles(void (*handler)(int)) {
    static_cast<void>(std::signal(SIGXFSZ, handler));
    const rlimit limit{4096, 4096};
    setrlimit(RLIMIT_FSIZE, &limit);
  }

  static void giveUpRoot() {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0) _exit(2);
  }

  void TearDown() override {
    fs::permissions(folder.path(), fs::perms::owner_all);
    EXPECT_EQ(folder.read("lab.json"), old);
  }
  bool leftNoDraft() const { return std::distance(fs::directory_iterator(folder.path()), {}) == 1; }

  TemporaryFolder folder;
  std::string old = R"({"scene": [{"algorithm": "midpoint-circle", "radius": 5}]})";
  fs::path file = folder.write("lab.json", old);
};

void killSelf(int /*signal*/) { static_cast<void>(std::raise(SIGKILL)); }

TEST_F(FailedSave, OnAFullDisk) {
  EXPECT_EXIT((limitFiles(SIG_IGN), saveALongNote()), testing::ExitedWithCode(0),
              "lab.json: cannot be written: File too large");
  EXPECT_TRUE(leftNoDraft());
}

TEST_F(FailedSave, InAReadOnlyFolder) {
  fs::permissions(file, static_cast<fs::perms>(0666));
  fs::permissions(folder.path(), static_cast<fs::perms>(0555));
  EXPECT_EXIT((giveUpRoot(), saveALongNote()), testing::ExitedWithCode(0), "cannot be written: Permission denied");
  EXPECT_TRUE(leftNoDraft());
}

TEST_F(FailedSave, OverAReadOnlyFile) {
  fs::permissions(file, static_cast<fs::perms>(0444));
  fs::permissions(folder.path(), fs::perms::all);
  EXPECT_EXIT((giveUpRoot(), saveALongNote()), testing::ExitedWithCode(0), "cannot be written: Permission denied");
}

TEST_F(FailedSave, KilledHalfWayTheAutosaveIsStillThere) {
  const auto editAndSave = [&] {
    Autosave autosave(folder.path() / "recovery", {});
    autosave.keep(documentOf("", R"("title": "Edited")"), {"Edited", file});
    autosave.flush();
    limitFiles(killSelf);
    saveALongNote();
  };
  EXPECT_EXIT(editAndSave(), testing::KilledBySignal(SIGKILL), "");
  const std::vector<RecoveryCopy> copies = abandonedCopies(folder.path() / "recovery");
  ASSERT_EQ(copies.size(), 1U);
  EXPECT_EQ(openDocument(copies[0].file).title, "Edited");
}

} // namespace
} // namespace pixelstep
