#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pixelstep {

struct ExampleGroup {
  std::string title; ///< "Anti-aliasing", from the folder 05-anti-aliasing
  std::vector<std::filesystem::path> files;
};

/// The presets in each folder of `presets`, in the order of their names, which is that of a course.
std::vector<ExampleGroup> findExamples(const std::filesystem::path& presets);

} // namespace pixelstep
