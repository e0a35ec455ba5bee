#include "tests/ui/monkey.hpp"

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/editor/grips.hpp"

#include <imgui_internal.h>

#include <cstdlib>

namespace pixelstep::ui {
namespace {

namespace fs = std::filesystem;

const std::vector<std::string> oddTexts{
    "",      " ",       "0",   "-1",     "7/2",       "0.001",  "1/0",      "1e9",
    "-1e9",  "1e300",   "nan", "t",      "9*sin(t)",  "1/t",    "cos(30°)", "−3",
    "2,5",   "#ff8800", "red", "0101",   "p == 0",    "line 3", "(4, 5)",   "x>2&&y<9",
    "tie",   "q = ",    "4 2", "%s%n##", "\"<&\\{}",  "é€😀",   "a.json",   "b",
    "c.png", "d.svg",   "..",  "../e",   "nowhere/f", "~",      "true",     "9999999999999999999999"};

std::vector<ImGuiKey> usualKeys() {
  std::vector<ImGuiKey> keys;
  for (const auto& [first, last] : {std::pair(ImGuiKey_Tab, ImGuiKey_Escape), std::pair(ImGuiKey_0, ImGuiKey_F12),
                                    std::pair(ImGuiKey_Apostrophe, ImGuiKey_GraveAccent)})
    for (int key = first; key <= last; ++key) keys.push_back(static_cast<ImGuiKey>(key));
  return keys;
}

bool hasPopup() { return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup); }

} // namespace

void Monkey::SetUp() {
  home = folder.path() / "home";
  fs::create_directory(home);
  fs::copy(sourceFolder() / "presets", home / "presets", fs::copy_options::recursive);
  for (const fs::path& file : sourceFiles("presets", ".json"))
    examples.push_back(home / file.lexically_relative(sourceFolder()));
  folder.write("home/answer.csv", "k,p,x,y\n0,6,21,11\n1,2,22,12\n2,-3,23,12\n");
  folder.write("home/broken.json", "{\"scene\": [");

  for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"}) {
    const char* before = std::getenv(name);
    environmentBefore_[name] = before != nullptr ? std::optional<std::string>(before) : std::nullopt;
    setenv(name, home.c_str(), 1);
  }
  folderBefore_ = fs::current_path();
  fs::current_path(home);
  FileBrowser::fence = home;
  Driver::SetUp();
}

void Monkey::TearDown() {
  EXPECT_FALSE(HasFailure()) << "at event " << events << ", after: " << joined({acts_.begin(), acts_.end()}, "; ");
  Driver::TearDown();
  FileBrowser::fence.clear();
  fs::current_path(folderBefore_);
  for (const auto& [name, value] : environmentBefore_)
    value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
}

void Monkey::note(std::string act) {
  acts_.push_back(std::move(act));
  if (acts_.size() > 12) acts_.pop_front();
}

void Monkey::event(float seconds) {
  ++events;
  frames(1, seconds);
  modesSeen.emplace(session().mode->name());
  if (std::exchange(openings_, session().openings) == session().openings) return;
  // The frame that opened it may have gone on to edit it.
  const bool edited = editor().canUndo();
  if (edited) editor().undo();
  firstText = savedText();
  if (edited) editor().redo();
}

void Monkey::point(ImVec2 place) {
  ImGui::GetIO().AddMousePosEvent(place.x, place.y);
  event();
}

void Monkey::setButton(ImGuiMouseButton which, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(which, down);
  event();
}

void Monkey::tap(ImGuiKeyChord chord) {
  note(std::string("press ") + ImGui::GetKeyChordName(chord));
  for (const bool down : {true, false}) {
    for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift})
      if ((chord & modifier) != 0) ImGui::GetIO().AddKeyEvent(modifier, down);
    ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), down);
    event();
  }
}

ImVec2 Monkey::placeIn(const Rect& area) {
  const auto share = [&] { return static_cast<float>(dice.between(1, 999)) / 1000; };
  return area.min + area.size() * ImVec2{share(), share()};
}

ImVec2 Monkey::somewhere() {
  const Rect screen{{0, 0}, ImGui::GetIO().DisplaySize};
  const ImVector<ImGuiPopupData>& popups = ImGui::GetCurrentContext()->OpenPopupStack;
  const ImGuiWindow* popup = popups.empty() || dice.between(0, 9) == 0 ? nullptr : popups.back().Window;
  const Rect within = popup != nullptr ? Rect{popup->Pos, popup->Pos + popup->Size} : screen;

  // Each kind of control has the same chance, or a table's rows would take most of the clicks.
  std::map<std::string, std::vector<std::string>> kinds;
  for (const auto& [name, place] : seen())
    if (within.contains(place.center())) kinds[name.substr(0, name.find(' '))].push_back(name);
  const Int choice = dice.between(0, 9);
  note(choice < 3 && popup == nullptr ? "on the grid" : "anywhere");
  if (choice < 2 && popup == nullptr) return placeIn(session().camera.screen);
  if (const std::size_t item = editor().selected();
      choice < 3 && popup == nullptr && item < editor().document().scene.size()) {
    const std::unique_ptr<Item> draft = editor().draftOf(item);
    std::vector<glm::dvec2> grips;
    for (const Handle& handle : handlesOf(*draft)) grips.push_back(handle.at.toVec());
    for (const Outline& outline : outlinesOf(*draft))
      grips.insert(grips.end(), outline.points.begin(), outline.points.end());
    if (!grips.empty()) return toImVec(glm::clamp(session().camera.toScreen(oneOf(grips)), -1e4, 1e4));
  }
  if (choice < 4 || kinds.empty()) return placeIn(within);
  acts_.back() = "at " + oneOf(oneOf(kinds).second);
  return placeIn(seen().at(acts_.back().substr(3)));
}

void Monkey::clickSomewhere() {
  point(somewhere());
  const ImGuiMouseButton which = dice.between(0, 11) == 0 ? ImGuiMouseButton_Right : ImGuiMouseButton_Left;
  for (Int clicks = dice.between(0, 9) == 0 ? 2 : 1; clicks > 0; --clicks) {
    note(formatted("click {}", which));
    setButton(which, true);
    setButton(which, false);
  }
}

void Monkey::dragSomewhere() {
  const ImVec2 from = somewhere();
  const auto which = static_cast<ImGuiMouseButton>(std::max<Int>(0, dice.between(-6, 2)));
  note(formatted("drag {}", which));
  point(from);
  setButton(which, true);
  const float reach = dice.between(0, 4) == 0 ? 1500 : 120;
  for (Int moves = dice.between(1, 3); moves > 0; --moves) point(placeIn(Rect{from, from}.grown(reach)));
  if (dice.between(0, 7) == 0) pressSomeKey();
  setButton(which, false);
}

void Monkey::fillIn() {
  const std::string text = dice.between(0, 1) == 0 ? std::to_string(dice.between(-3, 24)) : oneOf(oddTexts);
  if (dice.between(0, 3) > 0) tap(ImGuiMod_Ctrl | ImGuiKey_A);
  note("type " + inQuotes(text));
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  event();
  const ImGuiKey last =
      oneOf(std::array{ImGuiKey_Enter, ImGuiKey_Enter, ImGuiKey_Enter, ImGuiKey_Tab, ImGuiKey_Escape, ImGuiKey_None});
  if (last != ImGuiKey_None) tap(last);
}

void Monkey::pressSomeKey() {
  static const std::vector<ImGuiKey> keys = usualKeys();
  static constexpr std::array<ImGuiKeyChord, 8> modifiers{
      0, 0, 0, 0, 0, ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Ctrl | ImGuiMod_Shift};
  static constexpr std::array<ImGuiKeyChord, 8> favourites{ImGuiKey_RightArrow,
                                                           ImGuiKey_DownArrow,
                                                           ImGuiKey_Space,
                                                           ImGuiKey_Enter,
                                                           ImGuiKey_Escape,
                                                           ImGuiKey_PageDown,
                                                           ImGuiMod_Ctrl | ImGuiKey_Z,
                                                           ImGuiMod_Ctrl | ImGuiKey_Y};
  if (dice.between(0, 3) == 0) return tap(oneOf(favourites));
  const ImGuiKey key = oneOf(keys);
  tap(key | oneOf(modifiers));
}

void Monkey::changeSurroundings() {
  if (dice.between(0, 2) > 0) {
    ImGui::GetIO().DisplaySize =
        oneOf(std::array<ImVec2, 6>{{{1280, 720}, {1280, 720}, {1600, 900}, {2560, 1440}, {800, 600}, {320, 320}}});
    note(formatted("resize to {}", ImGui::GetIO().DisplaySize.x));
  } else {
    const fs::path file =
        oneOf(std::array{home / "answer.csv", home / "broken.json", home / "missing.png", oneOf(examples)});
    note("drop " + file.filename().string());
    workbench->drop(file);
  }
  event();
}

void Monkey::act() {
  const Int roll = dice.between(0, 99);
  if (ImGui::GetIO().WantTextInput && roll < 75) return fillIn();
  if (hasPopup() && dice.between(0, 7) == 0) return tap(ImGuiKey_Escape);
  if (roll < 45) return clickSomewhere();
  if (roll < 58) return dragSomewhere();
  if (roll < 88) return pressSomeKey();
  if (roll == 99) return changeSurroundings();
  if (roll > 94) return event(oneOf(std::array{0.3F, 1.0F, 40.0F}));
  point(somewhere());
  note("wheel");
  ImGui::GetIO().AddMouseWheelEvent(0, static_cast<float>(dice.between(-6, 6)));
  event();
}

void Monkey::calmDown() {
  ImGui::GetIO().DisplaySize = {1280, 720};
  session().settings.textPercent = 100;
  for (int tries = 0; tries < 3 || (tries < 12 && (hasPopup() || ImGui::IsAnyItemActive())); ++tries)
    tap(ImGuiKey_Escape);
  EXPECT_FALSE(hasPopup()) << "Escape does not close " << textAfter("dialog ");
}

} // namespace pixelstep::ui
