#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pixelstep {

std::filesystem::path sourceFolder();

/// The files under a folder of the source tree that have this extension, sorted.
std::vector<std::filesystem::path> sourceFiles(const std::string& folder, const std::string& extension);

/// An empty folder that is removed with all that it holds.
class TemporaryFolder {
public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;

private:
  std::filesystem::path path_;
};

} // namespace pixelstep
