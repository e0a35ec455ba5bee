#pragma once

#include "core/editor/job.hpp"
#include "ui/dialogs/file_browser.hpp"
#include "ui/session.hpp"

namespace pixelstep::ui {

/// Asks where a file should go, and makes it in the background behind a progress bar that can be cancelled.
class Saving {
public:
  struct Made {
    std::vector<std::pair<std::filesystem::path, std::string>> files; ///< each with its bytes
    std::string remark{};
  };

  /// `title` names the progress dialog, so no two may share one.
  Saving(Session& session, std::string_view title) : session_(session), title_(title) {}

  /// An input of the document is refused.
  void ask(std::string title, std::string_view extension, std::filesystem::path suggestion,
           std::function<void(const std::filesystem::path&)> chosen);
  /// `make` counts up to `work`. Nothing is written unless it ends.
  void start(Int work, std::function<Made(const Progress&)> make);

  bool isWorking() const { return job_.running(); }
  void draw();

private:
  void collect();

  Session& session_;
  std::string_view title_;
  FileBrowser browser_;
  Job<Made> job_;
  Int work_ = 1;
  bool showsProgress_ = false;
};

} // namespace pixelstep::ui
