#pragma once

#include "ui/dialogs/file_browser.hpp"
#include "ui/session.hpp"

#include <filesystem>
#include <functional>
#include <future>
#include <string>
#include <thread>
#include <vector>

namespace pixelstep::ui {

/// Opening, saving and quitting, with the questions and messages that go with them.
/// Nothing here lets go of unsaved work without asking.
class DocumentActions {
public:
  explicit DocumentActions(Session& session) : session_(session) {}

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

  /// A file that takes longer than this to read is waited for behind a dialog.
  std::chrono::milliseconds patience{150};
  /// While a large file is being read, frames must keep coming.
  bool isReading() const { return reading_; }
  void drawDialogs();

private:
  void afterAsking(std::function<void()> action);
  void load(const std::filesystem::path& file, bool isExample);
  void finishLoading();
  void reportingFailure(const char* title, const std::function<void()>& action);
  void drawReading();
  void saveTo(const std::filesystem::path& file, const std::function<void()>& then);
  std::filesystem::path suggestedFile(std::string_view extension) const;

  Session& session_;
  FileBrowser browser_;
  std::function<void()> waiting_; // for the answer about unsaved work
  bool asking_ = false;
  std::future<Document> incoming_;
  std::filesystem::path incomingFile_;
  bool incomingIsExample_ = false;
  bool reading_ = false;
  std::vector<std::jthread> readers_;
  std::string failureTitle_ = "That did not work";
  std::string failure_;
  bool failing_ = false;
  bool hasQuit_ = false;
};

/// The document's title, or its file's name, or "Untitled".
std::string nameOf(const Editor& editor);

} // namespace pixelstep::ui
