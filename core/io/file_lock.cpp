#include "core/io/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace pixelstep {

std::unique_ptr<FileLock> FileLock::take(int descriptor, int operation) {
  if (descriptor < 0) return nullptr;
  auto lock = std::make_unique<FileLock>(descriptor);
  return flock(descriptor, operation) == 0 ? std::move(lock) : nullptr;
}

std::unique_ptr<FileLock> FileLock::onFolder(const std::filesystem::path& folder) {
  return take(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), LOCK_EX);
}

std::unique_ptr<FileLock> FileLock::tryOnFile(const std::filesystem::path& file) {
  return take(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), LOCK_EX | LOCK_NB);
}

FileLock::~FileLock() { close(descriptor_); }

} // namespace pixelstep
