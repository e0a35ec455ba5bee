#pragma once

#include "ui/dialogs/file_browser.hpp"
#include "ui/session.hpp"

#include <filesystem>
#include <functional>
#include <string>

namespace pixelstep::ui {

/// Opening, saving and quitting, with the questions and messages that go with them.
/// Nothing here lets go of unsaved work without asking.
class DocumentActions {
public:
  explicit DocumentActions(Session& session) : session_(session) {}

  /// Replaces the document with no question. `file` is where it came from, if saving may go back there.
  void show(Document document, const std::filesystem::path& file = {});

  void startNew();
  void browse();
  /// An example opens as a copy, so that saving never changes it.
  void open(const std::filesystem::path& file, bool isExample = false);
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  void saveImage();
  void quit();
  bool hasQuit() const { return hasQuit_; }

  void drawDialogs();

private:
  void afterAsking(std::function<void()> action);
  void load(const std::filesystem::path& file, bool isExample);
  void saveTo(const std::filesystem::path& file, const std::function<void()>& then);
  std::filesystem::path suggestedFile(std::string_view extension) const;

  Session& session_;
  FileBrowser browser_;
  std::function<void()> waiting_; // for the answer about unsaved work
  bool asking_ = false;
  std::string failureTitle_ = "That did not work";
  std::string failure_;
  bool failing_ = false;
  bool hasQuit_ = false;
};

/// The document's title, or its file's name, or "Untitled".
std::string nameOf(const Editor& editor);

} // namespace pixelstep::ui
