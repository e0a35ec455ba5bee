#include "core/editor/settings.hpp"

#include "core/base/error.hpp"
#include "core/io/file_lock.hpp"
#include "core/io/files.hpp"
#include "core/io/json_input.hpp"

#include <cstdlib>
#include <ranges>

namespace pixelstep {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t mostRecent = 10;

Json objectIn(const fs::path& file) {
  try {
    Json json = parseJson(readText(file));
    return json.is_object() ? json : Json::object();
  } catch (const std::exception&) {
    return Json::object();
  }
}

/// Calls `visit` with each preference's key and member.
void forEachPreference(auto& settings, const auto& visit) {
  visit("dark", settings.dark);
  visit("decimals", settings.decimals);
  visit("text_percent", settings.textPercent);
  visit("snaps_per_pixel", settings.snapsPerPixel);
  visit("recent", settings.recent);
}

void readPreference(const Json& value, bool& flag) { flag = readBool(value); }
void readPreference(const Json& value, int& number) { number = static_cast<int>(readWhole(value, 0, 1'000'000)); }
void readPreference(const Json& value, std::vector<std::string>& files) {
  for (const Json& file : value)
    if (file.is_string() && files.size() < mostRecent && !readString(file).empty() &&
        !std::ranges::contains(files, readString(file)))
      files.push_back(readString(file));
}

Settings settingsIn(const Json& object) {
  Settings settings;
  forEachPreference(settings, [&](const char* key, auto& member) {
    try {
      if (object.contains(key)) readPreference(object[key], member);
    } catch (const InputError&) {
      return; // it keeps its default
    }
  });
  settings.textPercent = std::clamp(settings.textPercent, Settings::smallestText, Settings::largestText);
  settings.snapsPerPixel = std::clamp(settings.snapsPerPixel, 1, 100);
  return settings;
}

Json objectOf(const Settings& settings) {
  Json object = Json::object();
  forEachPreference(settings, [&](const char* key, const auto& member) { object[key] = member; });
  return object;
}

} // namespace

void Settings::remember(const fs::path& file) {
  const std::string name = fs::absolute(file).lexically_normal().string();
  std::erase(recent, name);
  recent.insert(recent.begin(), name);
  recent.resize(std::min(recent.size(), mostRecent));
}

fs::path Settings::usualFile() {
  const char* config = std::getenv("XDG_CONFIG_HOME");
  const char* home = std::getenv("HOME");
  if (config != nullptr && *config != '\0') return fs::path(config) / "pixelstep/settings.json";
  return home != nullptr ? fs::path(home) / ".config/pixelstep/settings.json" : fs::path();
}

Settings Settings::load(const fs::path& file) { return settingsIn(objectIn(file)); }

bool Settings::storeChanges(const Settings& before, const fs::path& file) const {
  try {
    fs::create_directories(file.parent_path());
    const std::unique_ptr<FileLock> turn = FileLock::onFolder(file.parent_path());
    Json stored = objectIn(file);

    Settings merged = *this;
    merged.recent = settingsIn(stored).recent;
    for (const std::string& name : recent | std::views::reverse)
      if (!std::ranges::contains(before.recent, name) || (name == recent.front() && name != before.recent.front()))
        merged.remember(name);

    const Json old = objectOf(before);
    const Json mine = objectOf(merged);
    for (const auto& [key, value] : mine.items())
      if (value != old[key]) stored[key] = value;
    writeAtomically(file, stored.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

} // namespace pixelstep
