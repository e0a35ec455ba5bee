#include "core/editor/file_watch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <condition_variable>
#include <utility>

namespace pixelstep {

namespace fs = std::filesystem;

std::string stampOf(const fs::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return "";
  std::error_code gone;
  // Two saves can fall within one tick of the clock, but each makes a new file.
  return std::to_string(fs::last_write_time(file, gone).time_since_epoch().count()) + " " +
         std::to_string(status.st_size) + " " + std::to_string(status.st_ino);
}

void FileWatch::wakeOnChange(std::function<void()> wake) {
  thread_ = std::jthread([this, wake = std::move(wake)](const std::stop_token& stop) { poll(stop, wake); });
}

void FileWatch::watch(std::vector<Entry> entries) {
  const std::scoped_lock lock(mutex_);
  entries_ = std::move(entries);
}

fs::path FileWatch::takeChange() {
  const std::scoped_lock lock(mutex_);
  fs::path changed;
  for (Entry& entry : entries_) {
    const std::string before = std::exchange(entry.stamp, stampOf(entry.file));
    if (before != entry.stamp && changed.empty()) changed = entry.file;
  }
  return changed;
}

void FileWatch::poll(const std::stop_token& stop, const std::function<void()>& wake) {
  std::condition_variable_any stopped;
  std::unique_lock lock(mutex_);
  while (!stopped.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); }))
    if (std::ranges::any_of(entries_, [](const Entry& entry) { return stampOf(entry.file) != entry.stamp; })) wake();
}

} // namespace pixelstep
