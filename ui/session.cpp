#include "ui/session.hpp"

#include "ui/widgets/form.hpp"

namespace pixelstep::ui {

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
