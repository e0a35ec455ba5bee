#include "core/editor/examples.hpp"

#include "core/io/files.hpp"

#include <algorithm>
#include <cctype>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> sortedEntries(const fs::path& folder) {
  std::error_code notAFolder;
  std::vector<fs::path> entries(fs::directory_iterator(folder, notAFolder), fs::directory_iterator{});
  std::ranges::sort(entries);
  return entries;
}

} // namespace

std::vector<ExampleGroup> findExamples(const fs::path& presets) {
  std::vector<ExampleGroup> groups;
  for (const fs::path& folder : sortedEntries(presets)) {
    ExampleGroup group{folder.filename().string(), sortedEntries(folder)};
    // A drawing that presets name is not an example itself.
    std::erase_if(group.files,
                  [](const fs::path& file) { return extensionOf(file) != ".json" && extensionOf(file) != ".scene"; });
    group.title.erase(0, group.title.find_first_not_of("0123456789-"));
    if (group.files.empty() || group.title.empty()) continue;
    group.title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(group.title[0])));
    if (group.title == "Pipeline") group.title = "3D pipeline";
    groups.push_back(std::move(group));
  }
  return groups;
}

} // namespace pixelstep
