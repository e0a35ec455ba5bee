#pragma once

#include "core/engine/document.hpp"
#include "core/io/file_lock.hpp"

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace pixelstep {

/// What is known of a piece of unsaved work without reading it.
struct WorkLabel {
  std::string name;
  std::filesystem::path file{}; ///< where saving would put it; empty if it has never been saved
  std::string stamp{};          ///< of that file, when it was last read or written
};

/// A preset in the recovery folder. Whoever has one of these holds it against every other window.
struct RecoveryCopy {
  std::filesystem::path file;
  std::unique_ptr<FileLock> lock;
  WorkLabel label{};
  std::filesystem::file_time_type written{};

  void remove() const;
};

/// The copies that windows which are no longer running left behind, newest first.
std::vector<RecoveryCopy> abandonedCopies(const std::filesystem::path& folder);

/// Keeps one window's unsaved work in the recovery folder. It writes on a thread of its own, which sleeps between
/// edits.
class Autosave {
public:
  /// `wake` is called on that thread when there is a failure to take.
  Autosave(std::filesystem::path folder, std::function<void()> wake);
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;
  /// Finishes what it was last asked. A copy that is still there is then abandoned, and can be recovered.
  ~Autosave();

  void keep(Document document, WorkLabel label);
  /// There is nothing left to lose.
  void discard();
  /// Takes a recovered copy for its own, so that the work is on disk at every moment.
  void adopt(RecoveryCopy copy);
  /// Waits until the disk holds what was last asked.
  void flush();
  /// Why writing has begun to fail, once; otherwise "".
  std::string takeFailure();

private:
  struct Request {
    std::optional<Document> document{}; ///< none to discard
    WorkLabel label{};
  };

  void ask(Request request);
  void serve();
  void carryOut(const Request& request);

  std::filesystem::path folder_;
  std::function<void()> wake_;
  std::optional<RecoveryCopy> copy_; // the thread's, while it is working
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<Request> waiting_;
  bool working_ = false;
  bool hurried_ = false;
  bool closing_ = false;
  std::string failure_;
  std::thread thread_;
};

} // namespace pixelstep
