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
  /// Preferences are never worth an error: whatever cannot be read has its default.
  static Settings load(const std::filesystem::path& file);
  /// Writes only what differs from `before`, so that another window's changes stay. False if it cannot be written.
  bool storeChanges(const Settings& before, const std::filesystem::path& file) const;
};

} // namespace pixelstep
