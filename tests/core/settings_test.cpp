#include "core/editor/settings.hpp"
#include "tests/support/folders.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace pixelstep {
namespace {

TEST(Settings, SurviveARestart) {
  const TemporaryFolder folder;
  Settings settings{.dark = true, .textPercent = 130, .recent = {}};
  for (int i = 0; i < 30; ++i) settings.remember(folder.path() / std::to_string(i % 12));
  EXPECT_EQ(settings.recent.size(), 10U);
  ASSERT_TRUE(settings.storeChanges({}, folder.path() / "new/settings.json"));
  EXPECT_EQ(Settings::load(folder.path() / "new/settings.json"), settings);
}

TEST(Settings, DamageCostsOnlyWhatIsDamaged) {
  const TemporaryFolder folder;
  for (const std::string& text :
       {std::string(), std::string(4096, '\0'), std::string(100'000, '['), std::string(R"({"dark": [)"),
        std::string("[1]"), std::string("\xFF\xFE{"), std::string(R"({"recent": 3, "text_percent": 1e999})")}) {
    const auto file = folder.write("bad.json", text);
    EXPECT_EQ(Settings::load(file), Settings());
    ASSERT_TRUE((Settings{.dark = true, .recent = {}}.storeChanges({}, file)));
    EXPECT_TRUE(Settings::load(file).dark);
  }
  EXPECT_EQ(Settings::load(folder.path()), Settings());
  EXPECT_FALSE(Settings().storeChanges({}, folder.path() / "bad.json/settings.json"));
  EXPECT_EQ(Settings::load(folder.write(
                "odd.json", R"({"dark": true, "text_percent": "big", "snaps_per_pixel": 0, "recent": [1, "", "/a"]})")),
            (Settings{.dark = true, .recent = {"/a"}}));
}

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
  const TemporaryFolder folder;
  const auto file = folder.write("settings.json", R"({"recent": ["/old"], "from_a_later_version": 7})");
  const Settings atStart = Settings::load(file);
  const auto window = [&](const std::string& name, bool Settings::* flag) {
    Settings now = atStart;
    now.*flag = true;
    for (Settings before = atStart; now.recent.size() < 5; before = now) {
      now.remember(name + std::to_string(now.recent.size()));
      EXPECT_TRUE(now.storeChanges(before, file));
    }
  };
  std::thread other(window, "/a", &Settings::dark);
  window("/b", &Settings::decimals);
  other.join();

  const Settings merged = Settings::load(file);
  EXPECT_TRUE(merged.dark && merged.decimals);
  EXPECT_EQ(merged.recent.size(), 9U);
  EXPECT_EQ(merged.recent.back(), "/old");
  EXPECT_TRUE(folder.read("settings.json").contains("from_a_later_version"));
}

} // namespace
} // namespace pixelstep
