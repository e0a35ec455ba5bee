#pragma once

#include "core/engine/document.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

namespace pixelstep {

/// A document and its past. Edits gather into one gesture, which is undone as one.
class History {
public:
  explicit History(Document document = {}) : versions_{{std::move(document), 0}} {}

  const Document& current() const { return gesture_ ? *gesture_ : versions_[index_].document; }

  Document& edit() {
    if (!gesture_) gesture_ = current();
    ++lastId_;
    return *gesture_;
  }

  void finishGesture() {
    if (!gesture_) return;
    forgetRedo();
    versions_.push_back({std::move(*gesture_), lastId_});
    gesture_.reset();
    if (versions_.size() > mostVersions) versions_.pop_front();
    index_ = versions_.size() - 1;
  }

  /// Each of these three says whether the document changed.
  bool abandonGesture() { return std::exchange(gesture_, std::nullopt).has_value(); }
  bool undo() {
    finishGesture();
    if (!canUndo()) return false;
    --index_;
    return true;
  }
  bool redo() {
    if (!canRedo()) return false;
    ++index_;
    return true;
  }

  void forgetRedo() { versions_.resize(index_ + 1); }

  bool canUndo() const { return gesture_ || index_ > 0; }
  bool canRedo() const { return !gesture_ && index_ + 1 < versions_.size(); }

  std::uint64_t revision() const { return gesture_ ? lastId_ : versions_[index_].id; }
  bool modified() const { return gesture_ || versions_[index_].id != savedId_; }
  void markSaved() {
    finishGesture();
    savedId_ = versions_[index_].id;
  }
  void markUnsaved() { savedId_.reset(); }

private:
  struct Version {
    Document document;
    std::uint64_t id = 0;
  };

  static constexpr std::size_t mostVersions = 10'000;

  std::deque<Version> versions_;
  std::size_t index_ = 0;
  std::optional<Document> gesture_;
  std::uint64_t lastId_ = 0;
  std::optional<std::uint64_t> savedId_ = 0;
};

} // namespace pixelstep
