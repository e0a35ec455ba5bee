#pragma once

#include "core/base/error.hpp"
#include "core/editor/autosave.hpp"
#include "core/editor/file_watch.hpp"
#include "core/editor/limit_guard.hpp"
#include "ui/dialogs/errand.hpp"
#include "ui/dialogs/file_browser.hpp"
#include "ui/dialogs/prompt.hpp"
#include "ui/session.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <tuple>
#include <vector>

namespace pixelstep::ui {

/// Opening, saving and quitting, with the questions and messages that go with them.
/// Nothing here lets go of unsaved work without asking.
class DocumentActions {
public:
  explicit DocumentActions(Session& session) : session_(session) {}
  DocumentActions(const DocumentActions&) = delete;
  DocumentActions& operator=(const DocumentActions&) = delete;
  ~DocumentActions();

  /// Starts keeping unsaved work in `folder`, and offers what an earlier window left there.
  void autosaveInto(const std::filesystem::path& folder, std::function<void()> wake);
  /// Calls `wake`, from another thread, when the open file changes on disk.
  void wakeOnFileChange(std::function<void()> wake) { watch_.wakeOnChange(std::move(wake)); }

  /// Replaces the document with no question. `file` is where it came from, if saving may go back there.
  void show(Document document, const std::filesystem::path& file = {});

  /// The same, after asking about unsaved work.
  void offer(Document document);
  void startNew();
  void browse();
  /// An example opens as a copy, so that saving never changes it.
  void open(const std::filesystem::path& file, bool isExample = false);
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  void saveImage();
  void quit();
  bool hasQuit() const { return hasQuit_; }

  /// While a large file is being read or saved, frames must keep coming.
  bool isWaiting() const { return errand_.isWaiting(); }
  /// Once a frame, after everything that may edit.
  void drawDialogs();

private:
  void afterAsking(const std::function<void()>& action);
  OnFault reportAs(std::string title);
  OnFault reportInBrowser();
  void read(const std::filesystem::path& file, std::function<void(Document)> use, OnFault fail);
  void load(const std::filesystem::path& file, bool isExample, OnFault fail);
  void saveTo(const std::filesystem::path& file, const std::function<void()>& then, OnFault fail);
  void write(const std::filesystem::path& file, const std::function<void()>& then, OnFault fail);

  // These are in document_safety.cpp.
  void follow(const std::filesystem::path& source, std::string stamp);
  std::string whatSavingLoses(const std::filesystem::path& file) const;
  void noticeChangesOnDisk();
  void reload();
  void noticeEdits();
  void offerRecovery();
  void recover(const std::shared_ptr<RecoveryCopy>& copy);

  Session& session_;
  FileBrowser browser_;
  Prompt prompt_;
  Errand errand_{session_.patience};
  bool hasQuit_ = false;

  std::filesystem::path source_; // of any format, unlike the editor's file
  std::string stamp_;            // of the source, when it was last read or written here
  FileWatch watch_;
  LimitGuard limits_;
  std::optional<Autosave> autosave_;
  std::vector<RecoveryCopy> abandoned_;
  std::tuple<std::uint64_t, std::uint64_t, bool> noticed_; // the opening, its revision, and whether that is unsaved
};

/// The document's title, or its file's name, or "Untitled".
std::string nameOf(const Editor& editor);

/// Beside the document's file, or else named after it in the folder that was used last.
std::filesystem::path suggestedFile(const Session& session, std::string_view extension);

} // namespace pixelstep::ui
