#pragma once

#include <filesystem>
#include <memory>

namespace pixelstep {

/// Holds a file or a folder against others who lock it. The system lets go when the process ends, however it ends.
class FileLock {
public:
  /// Waits for a folder that exists. Null if it cannot be locked.
  static std::unique_ptr<FileLock> onFolder(const std::filesystem::path& folder);
  /// Makes the file if need be. Null if somebody else holds it, or it cannot be made.
  static std::unique_ptr<FileLock> tryOnFile(const std::filesystem::path& file);

  explicit FileLock(int descriptor) : descriptor_(descriptor) {}
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

private:
  static std::unique_ptr<FileLock> take(int descriptor, int operation);

  int descriptor_;
};

} // namespace pixelstep
