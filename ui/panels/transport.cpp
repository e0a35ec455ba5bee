#include "ui/panels/transport.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "ui/widgets/form.hpp"

#include <array>
#include <cmath>

namespace pixelstep::ui {
namespace {

constexpr std::array<Option, 11> speedNames{{{"1", "1 step/s"},
                                             {"2", "2 steps/s"},
                                             {"4", "4 steps/s"},
                                             {"10", "10 steps/s"},
                                             {"30", "30 steps/s"},
                                             {"100", "100 steps/s"},
                                             {"1e3", "1,000 /s"},
                                             {"1e4", "10,000 /s"},
                                             {"1e5", "100,000 /s"},
                                             {"1e6", "1 million /s"},
                                             {"1e7", "10 million /s"}}};

double speedOf(const Option& option) { return std::stod(std::string(option.name)); }

std::size_t speedIndex(const Editor& editor) {
  return static_cast<std::size_t>(std::ranges::lower_bound(speedNames, editor.stepsPerSecond, {}, speedOf) -
                                  speedNames.begin());
}

/// A slider's line, without the room for its knob.
Rect trackIn(const Rect& area) {
  return {area.min + px(10, 0), {std::max(area.min.x + px(10) + 1, area.max.x - px(10)), area.max.y}};
}

/// Gives the share that the user has dragged it to, while they hold it.
std::optional<double> slider(std::string_view name, const Rect& area, double share, ImU32 color,
                             const std::vector<double>& ticks = {}) {
  ImGui::SetCursorScreenPos(area.min);
  mouseArea(name, area.size());
  const float left = trackIn(area).min.x;
  const float length = trackIn(area).size().x;
  if (ImGui::IsItemActive()) share = (ImGui::GetMousePos().x - left) / length;
  share = std::clamp(share, 0.0, 1.0);
  const auto at = [&](double part) { return ImVec2(left + length * static_cast<float>(part), area.center().y); };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at(0) - px(3, 3), at(1) + px(3, 3), palette().controlHovered, px(3));
  list.AddRectFilled(at(0) - px(3, 3), at(share) + px(0, 3), color, px(3));
  float lastTick = left;
  for (const double tick : ticks)
    if (at(tick).x - lastTick > px(14)) {
      list.AddRectFilled(at(tick) - px(1, 4), at(tick) + px(1, 4), palette().paper);
      lastTick = at(tick).x;
    }
  list.AddCircleFilled(at(share), px(ImGui::IsItemHovered() ? 11 : 10), color);
  list.AddCircleFilled(at(share), px(7), palette().paper);
  return ImGui::IsItemActive() ? std::optional(share) : std::nullopt;
}

/// A tick over each column of the screen in which a breakpoint is hit.
void drawHits(const Session& session) {
  const Rect& track = session.scrubberTrack;
  const Int steps = session.editor.stepper().run().steps();
  const auto columns = static_cast<Int>(track.size().x);
  if (!session.hitsWithin(0, steps)) return;
  for (Int column = 0, after = 0; column <= columns; ++column) {
    const Int upTo = ((column + 1) * steps - 1) / columns;
    if (!session.hitsWithin(std::exchange(after, upTo), upTo)) continue;
    const ImVec2 foot{track.min.x + static_cast<float>(column), track.center().y - px(5)};
    ImGui::GetWindowDrawList()->AddRectFilled(foot - px(1, 8), foot + px(1, 0), palette().danger);
    landmark("hit tick " + std::to_string(upTo), {foot, foot});
  }
}

void drawScrubber(Session& session, const Rect& area) {
  Editor& editor = session.editor;
  const Run& run = editor.stepper().run();
  session.scrubberTrack = trackIn(area);
  drawHits(session);
  const auto shareOf = [&](Int step) {
    return static_cast<double>(step) / static_cast<double>(std::max<Int>(1, run.steps()));
  };
  std::vector<double> ticks;
  for (std::size_t i = 1; run.scene().stages.size() <= 40 && i < run.scene().stages.size(); ++i)
    ticks.push_back(shareOf(run.extentOf(i).stepsBefore));
  const std::optional<double> share = slider("scrubber", area, shareOf(editor.stepper().step()), palette().now, ticks);
  if (!share) return;
  const Int step = std::llround(static_cast<double>(run.steps()) * *share);
  if (step != editor.stepper().step() || editor.playing()) editor.seek(step);
}

float timeRowHeight(const Session& session) { return session.editor.scene().animated ? px(34) : 0; }

void drawTimeRow(Session& session, const Rect& area) {
  Editor& editor = session.editor;
  const float middle = area.min.y + px(13);
  ImGui::SetCursorScreenPos({area.min.x, middle - px(14)});
  if (iconButton("Animate or pause (A)", editor.animating() ? Icon::Pause : Icon::Play, px(28), Emphasis::Selected))
    editor.toggleAnimating();
  drawText({area.min.x + px(36), middle}, "t =", palette().muted, bodyText, {0, 0.5F});

  Form form;
  Number time = editor.time();
  Number duration = editor.document().duration;
  ImGui::SetCursorScreenPos({area.min.x + px(60), middle - ImGui::GetFrameHeight() / 2});
  if (form.number("time", time, px(56), {{}, {}, 0})) editor.setTime(time);
  ImGui::SetCursorScreenPos({area.max.x - px(60), middle - ImGui::GetFrameHeight() / 2});
  const bool lengthened = form.number("duration", duration, px(46), {{}, {}, Number::fraction(1, 10)});
  tooltip("The length of the animation, in seconds");
  drawText({area.max.x, middle}, "s", palette().muted, bodyText, {1, 0.5F});
  if (session.accepts(form) && lengthened) editor.edit([&](Document& document) { document.duration = duration; });

  const Rect track{{area.min.x + px(120), middle - px(13)}, {area.max.x - px(64), middle + px(13)}};
  if (const auto share = slider("time slider", track, (time / duration).toDouble(), palette().primary))
    editor.setTime(Number::fraction(std::llround(*share * duration.toDouble() * 100), 100));
}

/// Draws "Step [n] of N" so that it ends at `right`, and gives where it begins.
float drawCounter(Session& session, float right, float middle, bool roomy) {
  Editor& editor = session.editor;
  const std::string total = withThousands(editor.stepper().run().steps());
  const float width = std::max(px(42), sizeOf(total).x + px(18));
  const float field = right - sizeOf(" of " + total).x - px(2) - width;
  drawText({right, middle}, "of " + total, palette().muted, bodyText, {1, 0.5F});
  if (roomy) drawText({field - px(6), middle}, "Step", palette().muted, bodyText, {1, 0.5F});

  ImGui::SetCursorScreenPos({field, middle - ImGui::GetFrameHeight() / 2});
  Form form;
  const auto go = [&](const std::string& typed) { editor.seek(parseNumber(replaced(typed, ",", "")).floor()); };
  if (std::exchange(session.focusesStepField, false)) focusNext();
  form.text("step", withThousands(editor.stepper().step()), width, go, true);
  tooltip("Type a step to go there (G)");
  if (!form.error.empty()) session.notify(form.error, true);
  return field - (roomy ? sizeOf("Step").x + px(6) : 0);
}

} // namespace

void changeSpeed(Editor& editor, int direction) {
  const Int index = std::clamp<Int>(static_cast<Int>(speedIndex(editor)) + direction, 0, std::ssize(speedNames) - 1);
  editor.stepsPerSecond = speedOf(speedNames.at(static_cast<std::size_t>(index)));
}

float transportHeight(const Session& session, float width) {
  return px(width < px(720) || session.showsPlot ? 70 : 40) + timeRowHeight(session);
}

void drawTransport(Session& session, Rect area) {
  if (timeRowHeight(session) > 0) drawTimeRow(session, area);
  area.min.y += timeRowHeight(session);
  Editor& editor = session.editor;
  const Stepper& stepper = editor.stepper();
  const float middle = area.max.y - px(20);
  const bool narrow = area.size().x < px(500);
  float x = area.min.x;
  const auto pressed = [&](std::string_view name, Icon icon, bool possible, Emphasis emphasis = Emphasis::Normal) {
    const float side = px(emphasis == Emphasis::Primary ? 38.0F : (narrow ? 26.0F : 32.0F));
    ImGui::SetCursorScreenPos({x, middle - side / 2});
    x += side + px(narrow ? 2 : 4);
    ImGui::BeginDisabled(!possible);
    ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, icon == Icon::Back || icon == Icon::Forward);
    const bool clicked = iconButton(name, icon, side, emphasis);
    ImGui::PopItemFlag();
    ImGui::EndDisabled();
    return clicked;
  };
  const bool begun = stepper.step() > 0;
  const bool more = stepper.step() < stepper.run().steps();
  if (pressed("Start (Home)", Icon::Start, begun)) editor.seek(0);
  if (!narrow && pressed("Previous row (↑)", Icon::PreviousRow, begun)) editor.seek(stepper.previousRowStep());
  if (pressed("Step back (←)", Icon::Back, begun)) editor.seek(stepper.step() - 1);
  if (pressed("Play or pause (Space)", editor.playing() ? Icon::Pause : Icon::Play, begun || more, Emphasis::Primary))
    editor.togglePlaying();
  if (pressed("Step (→)", Icon::Forward, more)) editor.seek(stepper.step() + 1);
  if (!narrow && pressed("Next row (↓)", Icon::NextRow, more)) editor.seek(stepper.nextRowStep());
  if (pressed("End (End)", Icon::End, more)) editor.seek(never);

  const bool stacked = area.size().y > px(50);
  const float speedWidth = px(114);
  if (!narrow) {
    ImGui::SetCursorScreenPos({x, middle - px(16)});
    if (iconButton("Plot a column (P)", Icon::Plot, px(32), session.showsPlot ? Emphasis::Selected : Emphasis::Quiet))
      session.showsPlot = !session.showsPlot;
    x += px(34);
  }
  const bool crowded = area.max.x - x < speedWidth + 2 * sizeOf(withThousands(stepper.run().steps())).x + px(100);
  ImGui::SetCursorScreenPos({area.max.x - speedWidth, middle - ImGui::GetFrameHeight() / 2});
  std::size_t speed = speedIndex(editor);
  if (Form().choice("speed", speed, speedNames, speedWidth)) editor.stepsPerSecond = speedOf(speedNames.at(speed));

  if (!stacked) {
    const float counter = drawCounter(session, area.max.x - speedWidth - px(12), middle, true);
    return drawScrubber(session, {{x + px(6), middle - px(13)}, {counter - px(10), middle + px(13)}});
  }
  const float upper = area.min.y + px(13);
  const float counter =
      drawCounter(session, area.max.x - (crowded ? 0 : speedWidth + px(12)), crowded ? upper : middle, !narrow);
  drawScrubber(session, {{area.min.x - px(6), upper - px(13)},
                         {crowded ? counter - px(6) : area.max.x + px(6), upper + px(13)}});
}

} // namespace pixelstep::ui
