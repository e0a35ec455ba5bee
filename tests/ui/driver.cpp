#include "tests/ui/driver.hpp"

#include "core/io/json_output.hpp"
#include "core/io/preset.hpp"
#include "ui/look.hpp"

#include <imgui_internal.h>

namespace pixelstep::ui {

void Driver::SetUp() {
  ImGui::CreateContext();
  prepareContext(PIXELSTEP_FONTS);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {1280, 720};
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  ImGui::GetCurrentContext()->ErrorCallback = [](ImGuiContext*, void*, const char* message) {
    ADD_FAILURE() << "ImGui: " << message;
  };
  landmarks = &seen_;
  workbench.emplace(sourceFolder() / "presets", nullptr);
  session().patience = std::chrono::minutes(1); // no test depends on how busy the machine is
  frames();
}

void Driver::TearDown() {
  workbench.reset();
  landmarks = nullptr;
  ImGui::DestroyContext();
}

void Driver::show(const Document& document) {
  workbench->actions().show(document);
  frames();
}

void Driver::frames(int count, float seconds) {
  for (int i = 0; i < count; ++i) {
    if (settles) editor().settle();
    seen_.clear();
    ImGui::GetIO().DeltaTime = seconds;
    workbench->frame();
    EXPECT_EQ(ImGui::GetCurrentContext()->DebugDrawIdConflictsId, 0U) << "two controls share an identifier";
  }
}

std::string Driver::textAfter(const std::string& prefix) const {
  const auto found = seen_.lower_bound(prefix);
  return found != seen_.end() && found->first.starts_with(prefix) ? found->first.substr(prefix.size()) : "";
}

ImVec2 Driver::placeOf(const std::string& name) {
  if (!sees(name)) throw std::runtime_error("there is no \"" + name + "\" on the screen");
  const auto place = [&] { return seen_.at(name).center(); };
  const bool inInputs = sees("inputs") && place().x < seen_.at("inputs").max.x && !name.starts_with("menu");
  const bool covered = ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
  for (int turns = 0; inInputs && !covered && turns < 40 && !seen_.at("inputs").grown(-8).contains(place()); ++turns)
    wheel({4, 400}, place().y < 400 ? 1 : -1);
  return place();
}

void Driver::moveTo(ImVec2 place) {
  ImGui::GetIO().AddMousePosEvent(place.x, place.y);
  frames();
}

void Driver::button(bool down, ImGuiMouseButton which) {
  ImGui::GetIO().AddMouseButtonEvent(which, down);
  frames();
}

void Driver::click(ImVec2 place, ImGuiMouseButton which) {
  moveTo(place);
  frames(1, 1); // long enough not to be half of a double click
  button(true, which);
  button(false, which);
  frames();
}

void Driver::doubleClick(ImVec2 place) {
  click(place);
  button(true);
  button(false);
}

void Driver::drag(ImVec2 from, ImVec2 to) {
  moveTo(from);
  frames(1, 1);
  button(true);
  for (const float share : {0.3F, 0.6F, 1.0F}) moveTo(from + (to - from) * share);
  button(false);
}

void Driver::wheel(ImVec2 place, float notches) {
  moveTo(place);
  ImGui::GetIO().AddMouseWheelEvent(0, notches);
  frames();
}

void Driver::press(ImGuiKeyChord chord) {
  for (const bool down : {true, false}) {
    for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift})
      if ((chord & modifier) != 0) ImGui::GetIO().AddKeyEvent(modifier, down);
    ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), down);
    frames();
  }
}

void Driver::type(const std::string& text) {
  for (const char* next = text.c_str(); *next != '\0';) {
    unsigned int character = 0;
    next += ImTextCharFromUtf8(&character, next, nullptr);
    ImGui::GetIO().AddInputCharacter(character);
    frames(1);
  }
}

void Driver::enter(const std::string& field, const std::string& text) {
  click(field);
  press(ImGuiMod_Ctrl | ImGuiKey_A);
  type(text);
  press(ImGuiKey_Enter);
}

void Driver::reach(const std::string& name, ImGuiKeyChord key) {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  for (int presses = 0; presses < 120; ++presses) {
    if (hasFocusRing() && sees(name)) {
      const ImRect ring = ImGui::WindowRectRelToAbs(context.NavWindow, context.NavWindow->NavRectRel[context.NavLayer]);
      if (ImLengthSqr(ring.GetCenter() - seen_.at(name).center()) < 4) return;
    }
    press(key);
  }
  throw std::runtime_error("the keyboard does not reach \"" + name + "\"");
}

std::string Driver::savedText() {
  Document document = editor().document();
  document.view = {};
  document.time = {};
  return presetText(document);
}

std::string Driver::valueOf(std::size_t item, const std::string& key) {
  return oneLine(parseJson(savedText())["scene"][item][key]);
}

} // namespace pixelstep::ui
