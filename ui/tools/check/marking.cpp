#include "ui/tools/check/marking.hpp"

#include "core/base/error.hpp"
#include "core/check/checker.hpp"
#include "core/check/tokens.hpp"
#include "core/io/files.hpp"

namespace pixelstep::ui::checking {
namespace {

namespace fs = std::filesystem;

/// The text of a file that is small enough to edit. The check itself says what is wrong with any other.
std::string editableText(const fs::path& file) {
  std::error_code fault;
  if (fs::file_size(file, fault) > 64'000) return "";
  try {
    const std::string bytes = readBytes(file);
    return isImage(bytes) ? "" : replaced(decodedText(bytes), "\r\n", "\n");
  } catch (const InputError&) {
    return "";
  }
}

} // namespace

void Marking::open(const fs::path& path) {
  std::vector<fs::path> files = answerFiles(path);
  clear();
  if (files.front() != path) {
    std::error_code absent;
    if (files.size() > 1)
      std::erase_if(files, [&](const fs::path& file) { return fs::equivalent(file, session_.editor.file(), absent); });
    folder_ = path;
    files_ = files;
    folderIsStale_ = true;
  }
  if (!files.empty()) show(files.front());
}

void Marking::paste(std::string pasted) {
  clear();
  text = std::move(pasted);
  stale_ = true;
  session_.editor.seek(never);
}

void Marking::edited() {
  file_.clear();
  stale_ = true;
}

void Marking::choose(std::size_t index) { show(files_.at(index)); }

void Marking::show(const fs::path& file) {
  file_ = file;
  text = editableText(file);
  report_.reset();
  stale_ = true;
  session_.editor.seek(never);
}

void Marking::clear() {
  checking_.cancel();
  marking_.cancel();
  locating_.cancel();
  text.clear();
  file_.clear();
  folder_.clear();
  files_.clear();
  report_.reset();
  folderReports_.clear();
  stale_ = folderIsStale_ = false;
}

void Marking::startChecking() {
  checking_.cancel();
  if (!hasAnswer()) return report_.reset();
  checking_.start([document = session_.editor.snapshot(), file = file_, typed = text](const Progress& progress) {
    Checker checker(document, {.overlays = true, .typographic = true}, progress);
    return file.empty() ? checker.check(typed) : checker.checkFile(file);
  });
}

void Marking::startMarking() {
  folderReports_.clear();
  marking_.start([document = session_.editor.snapshot(), files = files_](const Progress& progress) {
    std::vector<Report> reports;
    Checker checker(document, {.explainsPixels = false}, [&](Int) { progress(std::ssize(reports)); });
    for (const fs::path& file : files) {
      progress(std::ssize(reports));
      reports.push_back(checker.checkFile(file));
    }
    return reports;
  });
}

void Marking::update() {
  const Editor& editor = session_.editor;
  if (std::exchange(runNumber_, editor.runNumber()) != editor.runNumber()) {
    stale_ = true;
    folderIsStale_ = !files_.empty();
    locating_.cancel();
  }
  if (editor.recording()) return;
  if (editor.animating()) return report_.reset();
  if (std::exchange(stale_, false)) startChecking();
  if (std::exchange(folderIsStale_, false)) startMarking();
  try {
    // Most answers are checked within the frame, so that the report follows a dragged point.
    if (std::optional<Report> report = checking_.take(std::chrono::milliseconds(4))) report_ = std::move(report);
    if (std::optional<std::vector<Report>> reports = marking_.take()) folderReports_ = std::move(*reports);
    if (const std::optional<Moment> moment = locating_.take().value_or(std::nullopt)) seek(*moment);
  } catch (const InputError& error) {
    report_.emplace().result = Report::Result::Unreadable;
    report_->summary = error.what();
  }
}

void Marking::seek(const Moment& moment) {
  const Run::Extent extent = session_.editor.stepper().run().extentOf(moment.stage);
  session_.editor.seek(extent.stepsBefore + std::min(moment.step, extent.steps));
}

void Marking::goTo(const Difference& difference) {
  locating_.cancel();
  if (difference.pixel && !session_.fitted) session_.camera.center = difference.pixel->toVec();
  if (difference.moment) return seek(*difference.moment);
  if (!difference.pixel) return;
  locating_.start([document = session_.editor.snapshot(), pixel = *difference.pixel](const Progress& progress) {
    return Checker(document, {}, progress).momentOf(pixel);
  });
}

} // namespace pixelstep::ui::checking
