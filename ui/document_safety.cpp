// The part of DocumentActions that acts unasked: it follows the file on disk, autosaves, and recovers.

#include "core/base/text.hpp"
#include "core/io/document_file.hpp"
#include "ui/document_actions.hpp"

namespace pixelstep::ui {
namespace {

namespace fs = std::filesystem;

std::string howLongAgo(fs::file_time_type time) {
  const auto minutes = std::chrono::floor<std::chrono::minutes>(fs::file_time_type::clock::now() - time).count();
  if (minutes < 2) return "a moment ago";
  if (minutes < 120) return std::to_string(minutes) + " minutes ago";
  const auto hours = minutes / 60;
  return hours < 48 ? std::to_string(hours) + " hours ago" : std::to_string(hours / 24) + " days ago";
}

} // namespace

// An exception on its way out may have cut short the frame that made the last edit.
DocumentActions::~DocumentActions() { noticeEdits(); }

void DocumentActions::follow(const fs::path& source, std::string stamp) {
  source_ = source.empty() ? source : fs::absolute(source);
  stamp_ = std::move(stamp);
  std::vector<FileWatch::Entry> entries;
  if (!source_.empty()) {
    entries.push_back({source_, stamp_});
    for (const fs::path& file : filesNamedBy(session_.editor.document())) entries.push_back({file, stampOf(file)});
  }
  watch_.watch(std::move(entries));
}

std::string DocumentActions::whatSavingLoses(const fs::path& file) const {
  std::error_code absent;
  const std::string name = file.filename().string();
  if (fs::equivalent(file, source_, absent) && stampOf(file) != stamp_)
    return "Another window or program has changed " + name + " since it was opened here. Those changes would be lost.";
  return hasComments(file) ? name + " has comments, which saving does not keep." : "";
}

void DocumentActions::noticeChangesOnDisk() {
  const fs::path changed = watch_.takeChange();
  if (changed.empty()) return;
  const std::string name = changed.filename().string();
  if (stampOf(changed).empty()) {
    if (changed == source_) session_.editor.markUnsaved();
    return session_.notify(name + " is no longer on disk. What it held is still open here.", true);
  }
  if (!session_.editor.modified()) return reload();
  session_.editor.markUnsaved(); // even if the edits are undone, it is no longer what the disk holds
  prompt_.ask({name + " has changed on disk",
               "Another window or program has changed it, and you have changes here that are not saved.",
               "After reloading, Undo brings yours back.",
               {{"Reload", [this] { reload(); }}, {"Keep mine"}}});
}

void DocumentActions::reload() {
  const auto use = [this, stamp = stampOf(source_)](Document fresh) {
    // As an edit, so that it keeps the place and the camera, and can be undone.
    session_.editor.finishGesture();
    session_.editor.edit([&](Document& document) { document = std::move(fresh); });
    session_.editor.markSaved();
    session_.drafting.reset();
    follow(source_, stamp);
    session_.notify("Reloaded " + source_.filename().string());
  };
  // Somebody may be half-way through typing it, so a fault is no reason for a dialog.
  read(source_, use,
       [this](const InputError& error) { session_.notify(std::string("Not reloaded. ") + error.what(), true); });
}

void DocumentActions::autosaveInto(const fs::path& folder, std::function<void()> wake) {
  autosave_.emplace(folder, std::move(wake));
  abandoned_ = abandonedCopies(folder);
  noticed_ = {};
}

void DocumentActions::noticeEdits() {
  if (hasQuit_) return;
  Editor& editor = session_.editor;
  if (const std::string failure = autosave_ ? autosave_->takeFailure() : ""; !failure.empty())
    session_.notify("Autosave is not working, so save often. " + failure, true);
  const std::tuple now{session_.openings, editor.revision(), editor.modified()};
  if (std::exchange(noticed_, now) == now) return;
  if (const std::string excess = editor.modified() ? limits_.excessIn(editor.document()) : ""; !excess.empty()) {
    editor.abandonGesture();
    session_.notify("That change was not made: " + excess, true);
  }
  if (!autosave_) return;
  if (editor.modified())
    autosave_->keep(editor.snapshot(), {nameOf(editor), editor.file(), stamp_});
  else
    autosave_->discard();
}

void DocumentActions::offerRecovery() {
  const auto copy = std::make_shared<RecoveryCopy>(std::move(abandoned_.front()));
  abandoned_.erase(abandoned_.begin());
  const WorkLabel& label = copy->label;
  prompt_.ask({"Recover your unsaved work?",
               "Pixelstep stopped before " + inQuotes(label.name) + " was saved, " + howLongAgo(copy->written) + ".",
               label.file.empty() ? "" : label.file.string() + " stays as it is until you save.",
               {{"Discard", [copy] { copy->remove(); }}, {"Later"}, {"Recover", [this, copy] { recover(copy); }}}});
}

void DocumentActions::recover(const std::shared_ptr<RecoveryCopy>& copy) {
  const auto use = [this, copy](Document document) {
    afterAsking([this, copy, document = std::move(document)] {
      show(document, copy->label.file);
      follow(copy->label.file, copy->label.stamp);
      session_.editor.markUnsaved();
      autosave_->adopt(std::move(*copy));
      session_.notify(abandoned_.empty() ? "Recovered. Save it to keep it."
                                         : "Recovered. The next window that you open offers the rest.");
      abandoned_.clear();
    });
  };
  read(copy->file, use, reportAs("The work was not recovered"));
}

} // namespace pixelstep::ui
