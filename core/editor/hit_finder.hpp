#pragma once

#include "core/editor/editor.hpp"
#include "core/editor/job.hpp"
#include "core/study/hits.hpp"

namespace pixelstep {

/// Keeps the hits of an editor's breakpoints up to date in the background, pauses playing at them, and runs to them.
/// It rests while the editor has a horizon, since a hit would tell of the steps beyond.
class HitFinder {
public:
  explicit HitFinder(Editor& editor);
  HitFinder(const HitFinder&) = delete;
  HitFinder& operator=(const HitFinder&) = delete;
  ~HitFinder();

  /// Call once a frame. Gives a message if running to a hit has come to nothing.
  std::string update();

  /// Null unless they are those of the document's breakpoints in the run on show.
  const Hits* hits() const;
  bool searching() const { return job_.running(); }
  Int percentDone() const { return job_.done(); }
  /// Whether it has gone on for long enough to tell the user.
  bool isSlow() const;
  /// Whether the search was cancelled or ran out of room. What it found still counts.
  bool endedEarly() const;
  void cancel();
  void searchAgain() { runNumber_.reset(); }

  /// To the next hit (+1) or the previous (−1), as soon as it is known, unless the user has gone elsewhere by then.
  void runTo(int direction) { errand_ = {direction, editor_.stepper().step()}; }

private:
  struct Errand {
    int direction;
    Int from;
  };

  void refresh();
  std::optional<Int> pauseBetween(Int from, Int to);

  Editor& editor_;
  std::optional<std::uint64_t> runNumber_;
  std::vector<Breakpoint> breakpoints_;
  std::shared_ptr<Hits> hits_;
  std::chrono::steady_clock::time_point began_;
  std::optional<Errand> errand_;
  Job<bool> job_;
};

} // namespace pixelstep
