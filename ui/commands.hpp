#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pixelstep::ui {

/// Something that the user can ask for. Menus, keys and the help sheet all come from one list of these.
struct Command {
  std::string_view menu; ///< empty for one that is only a key
  std::string_view label;
  std::vector<ImGuiKeyChord> keys; ///< the first is the one shown
  std::function<void()> run;
  std::function<bool()> enabled{};
  std::function<bool()> checked{};
  bool startsGroup = false;
  bool repeats = false;
};

using Commands = std::vector<Command>;

/// "Ctrl+S", or "" for a command with no key.
std::string keyText(const Command& command);

/// Runs those whose keys were pressed. While text is being typed, only file commands are heard.
void runPressed(const Commands& commands);

/// Lists every key, and what the mouse does.
void drawHelp(const Commands& commands, bool& open);

} // namespace pixelstep::ui
