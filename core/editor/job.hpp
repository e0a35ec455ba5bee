#pragma once

#include "core/engine/scene.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <list>
#include <optional>

namespace pixelstep {

/// Work on a thread of its own, which the window can watch and cancel without ever waiting for it.
template <class Result> class Job {
public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  /// Cancels any before it. `work` must own all that it uses, and call its Progress often.
  void start(std::function<Result(const Progress&)> work) {
    cancel();
    state_ = std::make_shared<State>();
    result_ = std::async(std::launch::async, [work = std::move(work), state = state_] {
      return work([&state](Int done) {
        if (state->cancelled) throw Cancelled();
        state->done = done;
      });
    });
  }

  void cancel() {
    abandoned_.remove_if([](const std::future<Result>& result) { return isReady(result, {}); });
    if (!running()) return;
    state_->cancelled = true;
    abandoned_.push_back(std::move(result_));
  }

  /// From `start` until `take` gives the result.
  bool running() const { return result_.valid(); }
  /// What the work last told its Progress.
  Int done() const { return state_ ? state_->done.load() : 0; }

  /// The result, once, if it is ready within `patience`. Throws what the work threw.
  std::optional<Result> take(std::chrono::milliseconds patience = {}) {
    if (!running() || !isReady(result_, patience)) return std::nullopt;
    return result_.get();
  }

private:
  struct Cancelled {};
  struct State {
    std::atomic<bool> cancelled = false;
    std::atomic<Int> done = 0;
  };

  static bool isReady(const std::future<Result>& result, std::chrono::milliseconds patience) {
    return result.wait_for(patience) == std::future_status::ready;
  }

  std::shared_ptr<State> state_;
  std::future<Result> result_;
  std::list<std::future<Result>> abandoned_; // destroying one would wait for it
};

} // namespace pixelstep
