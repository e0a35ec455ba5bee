#pragma once

#include "core/base/text.hpp"
#include "core/check/report.hpp"
#include "core/editor/job.hpp"
#include "ui/session.hpp"

#include <filesystem>

namespace pixelstep::ui::checking {

using namespace grading;

/// The answer on show, the folder that it may be from, and their reports, which follow the document as it changes.
class Marking {
public:
  explicit Marking(Session& session) : session_(session) {}

  /// A file, or a folder of them. Throws InputError.
  void open(const std::filesystem::path& path);
  void paste(std::string pasted);
  /// After `text` has been changed.
  void edited();
  /// One of the folder's files.
  void choose(std::size_t index);
  void clear();

  void update();
  bool isWorking() const { return stale_ || checking_.running() || marking_.running() || locating_.running(); }
  /// Seeks the step that decided it.
  void goTo(const Difference& difference);

  bool hasAnswer() const { return !file_.empty() || !trimmed(text).empty(); }
  /// Empty for text that was typed or pasted.
  const std::filesystem::path& file() const { return file_; }
  /// False for an image, or a file too long to edit.
  bool showsText() const { return file_.empty() || !text.empty(); }
  const std::optional<Report>& report() const { return report_; }

  const std::filesystem::path& folder() const { return folder_; }
  const std::vector<std::filesystem::path>& files() const { return files_; }
  /// Empty until all are checked.
  const std::vector<Report>& folderReports() const { return folderReports_; }
  Int filesDone() const { return marking_.done(); }

  std::string text;

private:
  void show(const std::filesystem::path& file);
  void startChecking();
  void startMarking();
  void seek(const Moment& moment);

  Session& session_;
  std::filesystem::path file_;
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> files_;
  std::optional<Report> report_;
  std::vector<Report> folderReports_;

  std::uint64_t runNumber_ = 0;
  bool stale_ = false;
  bool folderIsStale_ = false;
  Job<Report> checking_;
  Job<std::vector<Report>> marking_;
  Job<std::optional<Moment>> locating_;
};

} // namespace pixelstep::ui::checking
