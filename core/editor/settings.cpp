#include "core/editor/settings.hpp"

#include "core/io/files.hpp"
#include "core/io/json_input.hpp"

#include <cstdlib>

namespace pixelstep {

namespace fs = std::filesystem;

void Settings::remember(const fs::path& file) {
  constexpr std::size_t mostRecent = 10;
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

Settings Settings::load(const fs::path& file) {
  try {
    const Json json = parseJson(readText(file));
    return {json.value("dark", false), json.value("decimals", false),
            std::clamp(json.value("text_percent", 100), smallestText, largestText),
            std::clamp(json.value("snaps_per_pixel", 1), 1, 100), json.value("recent", std::vector<std::string>())};
  } catch (const std::exception&) {
    return {};
  }
}

bool Settings::store(const fs::path& file) const {
  const Json json{{"dark", dark},
                  {"decimals", decimals},
                  {"text_percent", textPercent},
                  {"snaps_per_pixel", snapsPerPixel},
                  {"recent", recent}};
  try {
    fs::create_directories(file.parent_path());
    writeAtomically(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

} // namespace pixelstep
