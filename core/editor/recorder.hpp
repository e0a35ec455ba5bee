#pragma once

#include "core/engine/run.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace pixelstep {

/// Records runs on a thread of its own. The newest request wins, and cancels the one before.
class Recorder {
public:
  struct Result {
    std::shared_ptr<const Run> run;
    std::string failure; ///< set where the document could not be run, and `run` is its empty canvas
  };

  /// `onDone` is called on the recording thread.
  explicit Recorder(std::function<void()> onDone);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  void request(Document document);
  /// Ends the current request with an empty run.
  void cancel();
  /// The newest request's result, once, if it is ready within `patience`.
  std::optional<Result> take(std::chrono::milliseconds patience);

  Int stepsSoFar() const { return steps_; }

private:
  struct Superseded {};

  void serve();
  Result record(const Document& document, std::uint64_t ticket);

  std::function<void()> onDone_;
  Surface scratch_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<Document> waiting_;
  std::optional<Result> result_;
  bool closing_ = false;
  std::atomic<std::uint64_t> newest_ = 0;
  std::atomic<std::uint64_t> cancelled_ = 0;
  std::atomic<Int> steps_ = 0;
  std::thread thread_;
};

} // namespace pixelstep
