#include "ui/session.hpp"

#include "core/base/text.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/form.hpp"

namespace pixelstep::ui {

Session::Session(std::function<void()> wake) : editor(std::move(wake)) {
  for (const ToolEntry& entry : toolCatalog()) {
    tools.push_back(entry.make(*this));
    if (auto* tab = dynamic_cast<Mode*>(tools.back().get())) modes.push_back(tab);
  }
  mode = modes.front();
}

void Session::switchTo(Mode& other) {
  showsRun = true;
  if (mode == &other) return;
  std::exchange(mode, &other)->leave();
  other.enter();
}

Mode& Session::modeNamed(std::string_view name) const {
  std::vector<std::string_view> names(modes.size());
  std::ranges::transform(modes, names.begin(), &Mode::name);
  return *modes[indexOfName(name, names, "mode")];
}

std::vector<Tool*> Session::activeTools() const {
  std::vector<Tool*> active{mode};
  for (const std::unique_ptr<Tool>& tool : tools)
    if (!std::ranges::contains(modes, tool.get())) active.push_back(tool.get());
  return active;
}

void Session::notify(std::string text, bool isError) {
  notice = {std::move(text), isError, ImGui::GetTime() + (isError ? 8 : 3)};
}

bool Session::accepts(const Form& form) {
  if (!form.error.empty()) notify(form.error, true);
  if (form.abandoned) editor.abandonGesture();
  return form.changed && !form.abandoned;
}

const Stage* Session::selectedStage() const {
  const std::vector<Stage>& stages = editor.scene().stages;
  return editor.shownStage() < stages.size() ? &stages[editor.shownStage()] : nullptr;
}

void Session::zoomBy(double factor, ImVec2 anchor) {
  camera.zoomBy(factor, anchor);
  fitted = false;
}

} // namespace pixelstep::ui
