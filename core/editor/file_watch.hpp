#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace pixelstep {

/// Text that differs once the file has been written or replaced; "" if it is not there.
std::string stampOf(const std::filesystem::path& file);

/// Notices when other programs change some files. It polls, which works on network drives too.
class FileWatch {
public:
  /// From now on, `wake` is called from another thread whenever `takeChange` has something to tell.
  void wakeOnChange(std::function<void()> wake);

  struct Entry {
    std::filesystem::path file;
    std::string stamp; ///< as last seen
  };
  void watch(std::vector<Entry> entries);
  /// Looks now. Gives a file that has changed since the last look, or an empty path.
  std::filesystem::path takeChange();

private:
  void poll(const std::stop_token& stop, const std::function<void()>& wake);

  std::mutex mutex_;
  std::vector<Entry> entries_;
  std::jthread thread_;
};

} // namespace pixelstep
