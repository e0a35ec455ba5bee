#include "core/io/resources.hpp"

#ifdef __APPLE__
#include <libproc.h>
#include <unistd.h>

#include <array>
#endif

namespace pixelstep {

namespace fs = std::filesystem;

fs::path programFile() {
#ifdef __APPLE__
  std::array<char, PROC_PIDPATHINFO_MAXSIZE> name{};
  proc_pidpath(getpid(), name.data(), name.size());
  return fs::canonical(name.data());
#else
  return fs::read_symlink("/proc/self/exe");
#endif
}

fs::path resourceFolder() {
  const fs::path beside = programFile().parent_path();
  const fs::path installed = beside.parent_path() / "share/pixelstep";
  return fs::is_directory(beside / "fonts") || !fs::is_directory(installed) ? beside : installed;
}

} // namespace pixelstep
