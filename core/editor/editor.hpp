#pragma once

#include "core/editor/history.hpp"
#include "core/editor/recorder.hpp"
#include "core/engine/stepper.hpp"

#include <filesystem>
#include <functional>
#include <string>

namespace pixelstep {

/// An open document with its run, the place in that run, and the selected item. It knows nothing of any window.
class Editor {
public:
  /// `wake` is called from another thread when a run is ready for `update`.
  explicit Editor(std::function<void()> wake = {});

  // The document.

  const Document& document() const { return history_.current(); }
  /// Empty until the document has been saved, unless it was opened from a preset of the user's.
  const std::filesystem::path& file() const { return file_; }
  bool modified() const { return history_.modified(); }
  /// Changes whenever the open document does.
  std::uint64_t revision() const { return history_.revision(); }
  /// The disk now holds this document, or none that undo can reach.
  void markSaved() { history_.markSaved(); }
  void markUnsaved() { history_.markUnsaved(); }
  /// With the time and the place, as saving writes it.
  Document snapshot() const;
  void open(Document document, std::filesystem::path file = {});
  /// The file now holds the snapshot that was taken at this revision.
  void savedAs(const std::filesystem::path& file, std::uint64_t savedRevision);

  /// Part of the current gesture. The run follows, and keeps its place. It is recorded again only if it would differ.
  void edit(const std::function<void(Document&)>& change);
  void replaceItem(std::size_t index, ItemPtr item);
  /// After the selected item, with sample parameters.
  void addItem(const Item& prototype);
  void duplicateItem(std::size_t index) { insertItem(index + 1, document().scene.at(index)); }
  void removeItem(std::size_t index);
  void swapItems(std::size_t a, std::size_t b);
  /// A copy of an item to change, with its points resolved as far as they can be.
  std::unique_ptr<Item> draftOf(std::size_t index) const;

  void finishGesture() { history_.finishGesture(); }
  void abandonGesture() { follow(history_.abandonGesture()); }
  bool canUndo() const { return history_.canUndo(); }
  bool canRedo() const { return history_.canRedo(); }
  void undo() { follow(history_.undo()); }
  void redo() { follow(history_.redo()); }
  void forgetRedo() { history_.forgetRedo(); }

  /// The document's items, and then the box filter if there is one.
  std::size_t selectable() const { return document().scene.size() + (scene().hasFilter() ? 1 : 0); }
  std::size_t selected() const;
  void select(std::size_t index) { selected_ = index; }
  /// The stage of that item whose pseudocode and table are on show; past the last if the run has none.
  std::size_t shownStage() const;

  // The run. It lags the document while `recording`.

  /// Call once a frame: starts and collects recordings, and plays on.
  void update(double seconds);
  /// Waits until the run is that of the document.
  void settle();
  bool recording() const { return stale_ || awaited_; }
  /// Whether it has lagged for long enough to tell the user.
  bool isBusy() const {
    return awaited_ && std::chrono::steady_clock::now() - behindSince_ > std::chrono::milliseconds(250);
  }
  Int stepsRecorded() const { return recorder_.stepsSoFar(); }
  void cancelRecording() { recorder_.cancel(); }
  /// Why the run is incomplete, or "".
  std::string fault() const;

  const Stepper& stepper() const { return stepper_; }
  const Scene& scene() const { return stepper_.run().scene(); }
  /// Changes whenever the run does.
  std::uint64_t runNumber() const { return runNumber_; }

  /// Pauses there, and selects the item that is running.
  void seek(Int step);
  bool playing() const { return playing_; }
  /// From the end, playing starts again.
  void togglePlaying();

  double stepsPerSecond = 4;
  /// While set, no later step can be reached, and the window gives nothing about them away.
  std::optional<Int> horizon;
  /// Given the last step played and the one about to be shown, a step after the first at which playing must pause.
  std::function<std::optional<Int>(Int from, Int to)> pauseBetween;
  /// Playing waits here, without pausing, for `pauseBetween` to learn what lies beyond.
  Int playsUpTo = never;

  // Time is, like the place in the run, saved but not an edit.

  const Number& time() const { return time_; }
  /// Pauses the animation there.
  void setTime(const Number& seconds);
  bool animating() const { return animating_; }
  /// An animation shows each frame finished; any step pauses it.
  void toggleAnimating();

private:
  void insertItem(std::size_t index, ItemPtr item);
  void follow(bool documentChanged);
  void moveTo(Int step);
  void playTo(Int step);

  void animate(double seconds);
  Document documentNow() const;

  void collect(std::chrono::milliseconds patience);

  History history_;
  std::filesystem::path file_;
  std::size_t selected_ = 0;

  Number time_;
  double clock_ = 0;
  bool animating_ = false;

  Document requested_; // the last that went to the recorder
  Stepper stepper_;
  std::uint64_t runNumber_ = 0;
  std::string failure_;
  bool stale_ = false;
  bool awaited_ = false;
  std::chrono::steady_clock::time_point behindSince_;
  // Where the user last went. An edit that shortens the run does not move it, so dragging back returns there.
  Place anchor_;
  bool anchoredToEnd_ = false;
  bool justOpened_ = false;

  bool playing_ = false;
  double stepsOwed_ = 0;
  Recorder recorder_;
};

} // namespace pixelstep
