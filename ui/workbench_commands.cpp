#include "ui/panels/transport.hpp"
#include "ui/workbench.hpp"

namespace pixelstep::ui {

Commands Workbench::makeCommands() {
  Editor& editor = session_.editor;
  Settings& settings = session_.settings;
  const Stepper& stepper = editor.stepper();
  constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
  constexpr ImGuiKeyChord shift = ImGuiMod_Shift;

  Commands commands;
  const auto add = [&](std::string_view menu, std::string_view label, std::vector<ImGuiKeyChord> keys,
                       std::function<void()> run) -> Command& {
    return commands.emplace_back(menu, label, std::move(keys), std::move(run));
  };
  const auto addToggle = [&](std::string_view label, std::vector<ImGuiKeyChord> keys, bool& flag) -> Command& {
    Command& command = add("View", label, std::move(keys), [&flag] { flag = !flag; });
    command.checked = [&flag] { return flag; };
    return command;
  };
  const auto resizeText = [&settings](int change) {
    settings.textPercent = std::clamp(settings.textPercent + change, Settings::smallestText, Settings::largestText);
  };
  const auto zoom = [this](double factor) { session_.zoomBy(factor, session_.camera.screen.center()); };
  const auto hasItem = [&editor] { return editor.selected() < editor.document().scene.size(); };

  add("File", "New", {ctrl | ImGuiKey_N}, [this] { actions_.startNew(); });
  add("File", "Examples…", {ctrl | ImGuiKey_E}, [this] { gallery_.show(); });
  add("File", "Open…", {ctrl | ImGuiKey_O}, [this] { actions_.browse(); });
  add("File", "Save", {ctrl | ImGuiKey_S}, [this] { actions_.save(); }).startsGroup = true;
  add("File", "Save as…", {ctrl | shift | ImGuiKey_S}, [this] { actions_.saveAs(); });
  add("File", "Save the canvas as PNG…", {ctrl | ImGuiKey_P}, [this] { actions_.saveImage(); });

  add("Edit", "Undo", {ctrl | ImGuiKey_Z}, [&editor] { editor.undo(); }).enabled = [&editor] {
    return editor.canUndo();
  };
  add("Edit", "Redo", {ctrl | ImGuiKey_Y, ctrl | shift | ImGuiKey_Z}, [&editor] { editor.redo(); }).enabled =
      [&editor] { return editor.canRedo(); };
  add("Edit", "Duplicate the item", {ctrl | ImGuiKey_D}, [&editor] {
    editor.duplicateItem(editor.selected());
  }).enabled = hasItem;
  commands.back().startsGroup = true;
  add("Edit", "Delete the item", {ctrl | ImGuiKey_Delete}, [&editor] {
    editor.removeItem(editor.selected());
  }).enabled = hasItem;

  add("Run", "Play or pause", {ImGuiKey_Space}, [&editor] { editor.togglePlaying(); });
  add("Run", "Step", {ImGuiKey_RightArrow}, [&] { editor.seek(stepper.step() + 1); }).repeats = true;
  add("Run", "Step back", {ImGuiKey_LeftArrow}, [&] { editor.seek(stepper.step() - 1); }).repeats = true;
  add("Run", "Next row", {ImGuiKey_DownArrow}, [&] { editor.seek(stepper.nextRowStep()); }).repeats = true;
  add("Run", "Previous row", {ImGuiKey_UpArrow}, [&] { editor.seek(stepper.previousRowStep()); }).repeats = true;
  // A lecturer's clicker sends these two.
  add("Run", "Next item or stage", {ImGuiKey_PageDown},
      [&] { editor.seek(session_.lecturing ? stepper.step() + 1 : stepper.nextStageStep()); });
  add("Run", "Previous item or stage", {ImGuiKey_PageUp},
      [&] { editor.seek(session_.lecturing ? stepper.step() - 1 : stepper.previousStageStep()); });
  add("Run", "Start", {ImGuiKey_Home}, [&editor] { editor.seek(0); }).startsGroup = true;
  add("Run", "End", {ImGuiKey_End}, [&editor] { editor.seek(never); });
  add("Run", "Go to a step", {ImGuiKey_G}, [this] { session_.focusesStepField = true; }).enabled = [this] {
    return !session_.lecturing;
  };
  add("Run", "Faster", {ImGuiKey_RightBracket}, [&editor] { changeSpeed(editor, 1); }).startsGroup = true;
  add("Run", "Slower", {ImGuiKey_LeftBracket}, [&editor] { changeSpeed(editor, -1); });

  add("Run", "Animate or pause", {ImGuiKey_A}, [&editor] { editor.toggleAnimating(); }).enabled = [&editor] {
    return editor.scene().animated;
  };

  add("View", "Fit the canvas", {ImGuiKey_F}, [this] { session_.fitted = true; });
  add("View", "Zoom in", {ImGuiKey_Equal, shift | ImGuiKey_Equal, ImGuiKey_KeypadAdd}, [zoom] { zoom(1.5); }).repeats =
      true;
  add("View", "Zoom out", {ImGuiKey_Minus, ImGuiKey_KeypadSubtract}, [zoom] { zoom(1 / 1.5); }).repeats = true;
  for (const auto& [key, way] : {std::pair(ImGuiKey_LeftArrow, glm::dvec2(-1, 0)),
                                 {ImGuiKey_RightArrow, {1, 0}},
                                 {ImGuiKey_UpArrow, {0, -1}},
                                 {ImGuiKey_DownArrow, {0, 1}}})
    add("", "Pan", {shift | key}, [this, way] {
      session_.camera.center += way * static_cast<double>(px(60)) / session_.camera.scale();
      session_.fitted = false;
    }).repeats = true;
  addToggle("Follow the current pixel", {ImGuiKey_C}, session_.follows);
  addToggle("Inputs panel", {ctrl | ImGuiKey_1}, session_.showsInputs).startsGroup = true;
  addToggle("Algorithm panel", {ctrl | ImGuiKey_2}, session_.showsRun);
  addToggle("3D pane", {ctrl | ImGuiKey_3}, session_.showsWorld);
  addToggle("Decimals, not fractions", {ImGuiKey_D}, settings.decimals).startsGroup = true;
  addToggle("Dark theme", {ImGuiKey_T}, settings.dark);
  add("View", "Larger text", {ctrl | ImGuiKey_Equal, ctrl | shift | ImGuiKey_Equal}, [resizeText] {
    resizeText(10);
  }).startsGroup = true;
  add("View", "Smaller text", {ctrl | ImGuiKey_Minus}, [resizeText] { resizeText(-10); });
  add("View", "Normal text", {ctrl | ImGuiKey_0}, [&settings] { settings.textPercent = 100; });

  for (std::size_t i = 0; i < session_.modes.size(); ++i) {
    Mode* mode = session_.modes[i];
    const ImGuiKeyChord digit = ImGuiKey_1 + static_cast<int>(i);
    Command& command = add("Study", mode->name(), {digit}, [this, mode] { session_.switchTo(*mode); });
    command.checked = [this, mode] { return session_.mode == mode; };
  }
  for (const std::unique_ptr<Tool>& tool : session_.tools) tool->addCommands(commands);
  addToggle("Lecture view", {ImGuiKey_L, ImGuiKey_F5, shift | ImGuiKey_F5}, session_.lecturing).startsGroup = true;
  add("", "Leave the lecture view", {ImGuiKey_Escape}, [this] { session_.lecturing = false; });
  bookmarks_.addCommands(commands);

  add("File", "Quit", {ctrl | ImGuiKey_Q}, [this] { actions_.quit(); }).startsGroup = true;
  add("Help", "Keys and mouse", {ImGuiKey_F1, shift | ImGuiKey_Slash}, [this] { showsHelp_ = true; });
  const auto addJump = [&](std::string_view label, ImGuiKey key, std::function<void()> jump) {
    add("", label, {key}, std::move(jump)).enabled = [this] { return !session_.lecturing; };
  };
  addJump("To the left column", ImGuiKey_F6, [this] { focusesInputs_ = session_.showsInputs = true; });
  addJump("To the right column", ImGuiKey_F7, [this] { focusesRun_ = session_.showsRun = true; });
  addJump("To the menus", ImGuiKey_F10, [this] { opensMenus_ = true; });
  return commands;
}

} // namespace pixelstep::ui
