#include "ui/dialogs/prompt.hpp"

#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {

void Prompt::ask(Content content) {
  content_ = std::move(content);
  open_ = true;
}

std::function<void()> Prompt::draw() {
  if (!beginDialog(content_.title, open_, px(540, 0))) return {};
  paragraph(content_.text, palette().ink);
  landmark("prompt: " + content_.text);
  if (!content_.remark.empty()) paragraph(content_.remark, palette().muted);

  std::vector<std::string_view> labels;
  labels.reserve(content_.answers.size());
  for (const Answer& answer : content_.answers) labels.emplace_back(answer.label);
  const int chosen = dialogButtons(labels);
  open_ = chosen < 0;
  endDialog(open_);
  return open_ ? nullptr : content_.answers.at(static_cast<std::size_t>(chosen)).action;
}

} // namespace pixelstep::ui
