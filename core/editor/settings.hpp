#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pixelstep {

/// The user's preferences, kept between sessions.
struct Settings {
  bool dark = false;
  bool decimals = false;
  int textPercent = 100;
  int snapsPerPixel = 1;
  std::vector<std::string> recent; ///< newest first

  static constexpr int smallestText = 70;
  static constexpr int largestText = 200;

  bool operator==(const Settings&) const = default;
  void remember(const std::filesystem::path& file);

  /// In the user's configuration folder; empty if there is none.
  static std::filesystem::path usualFile();
  /// Preferences are never worth an error: a file that cannot be read gives the defaults.
  static Settings load(const std::filesystem::path& file);
  /// False if the file cannot be written.
  bool store(const std::filesystem::path& file) const;
};

} // namespace pixelstep
