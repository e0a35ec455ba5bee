#include "ui/panels/narration.hpp"

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {
namespace {

Narration wordsOf(const Session& session) {
  const Editor& editor = session.editor;
  const Stepper& stepper = editor.stepper();
  if (editor.isBusy()) return {"Working through the scene…", withThousands(editor.stepsRecorded()) + " steps so far."};
  if (const std::string fault = editor.fault(); !fault.empty())
    return {fault + ".", "Change the input, or press Ctrl+Z.", true};
  if (const std::optional<Narration> own = session.mode->narration()) return *own;
  if (stepper.step() > 0)
    return {stepper.explanation().sentence.text(session.notation()),
            stepper.explanation().working.text(session.notation())};
  if (editor.scene().stages.empty())
    return {"The scene is empty.", "Press + Add to choose an algorithm, or Examples to open one."};
  const About& first = editor.scene().stages[stepper.stage()].input->about();
  return {std::string(first.title) + ": " + lowered(first.summary.substr(0, 1)) + std::string(first.summary.substr(1)),
          "Press → to take the first step, or Space to play."};
}

} // namespace

void drawNarration(Session& session, const Rect& card) {
  const Narration words = wordsOf(session);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(card.min, card.max, words.isFault ? palette().dangerWash : palette().nowPale, px(9),
                     ImDrawFlags_RoundCornersRight);
  list.AddRectFilled(card.min - px(1, 0), {card.min.x + px(4), card.max.y},
                     words.isFault ? palette().danger : palette().now, px(2));
  landmark("narration: " + words.sentence, card);

  const Scene& scene = session.editor.scene();
  if (session.editor.stepper().step() > 0 && scene.countsSamples(session.editor.stepper().stage())) {
    const std::string note = formatted("in samples, {0} × {0} to a pixel", scene.samples);
    const ImVec2 corner{card.max.x - px(16), card.min.y - px(3)};
    const ImVec2 size = sizeOf(note, headingText);
    drawCard({corner - ImVec2(size.x + px(7), px(9)), corner + px(7, 9)}, palette().nowWash);
    drawText(corner, note, palette().nowText, headingText, {1, 0.5F});
    landmark(note, card);
  }

  // The card keeps its size so that the grid stays still, and long words get a smaller font instead.
  const float width = card.size().x - px(36);
  TextStyle main{Face::Bold, 21};
  TextStyle detail{Face::Regular, 18};
  const auto height = [&] {
    return sizeOf(words.sentence, main, width).y +
           (words.working.empty() ? 0 : px(5) + sizeOf(words.working, detail, width).y);
  };
  while (main.size > 12 && height() > card.size().y - px(14)) {
    --main.size;
    detail.size = std::min(detail.size, main.size - 2);
  }
  const ImVec2 at{card.min.x + px(20), card.center().y - height() / 2};
  drawText(at, words.sentence, palette().ink, main, {0, 0}, width);
  drawText(at + ImVec2(0, sizeOf(words.sentence, main, width).y + px(5)), words.working, palette().muted, detail,
           {0, 0}, width);

  if (!session.editor.isBusy()) return;
  ImGui::SetCursorScreenPos({card.max.x - px(100), card.center().y - px(15)});
  if (button("Cancel##run", Emphasis::Normal, px(84))) session.editor.cancelRecording();
}

} // namespace pixelstep::ui
