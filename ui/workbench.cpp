#include "ui/workbench.hpp"

#include "ui/lecture/lecture_frame.hpp"
#include "ui/panels/inputs_panel.hpp"
#include "ui/panels/narration.hpp"
#include "ui/panels/transport.hpp"

#include <imgui_internal.h>

namespace pixelstep::ui {
namespace {

void column(const char* name, const Rect& area, ImU32 background, ImVec2 padding, ImGuiWindowFlags flags,
            const std::function<void()>& fill) {
  ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, background);
  ImGui::SetCursorScreenPos(area.min);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  beginPane(name, area.size(), ImGuiChildFlags_AlwaysUseWindowPadding, flags);
  ImGui::PopStyleVar();
  landmark(name, area);
  fill();
  ImGui::EndChild();
}

/// Gives how far it was dragged in this frame.
float splitter(std::string_view name, float left, const Rect& area, float lineAt) {
  ImGui::SetCursorScreenPos({left, area.min.y});
  mouseArea(name, {px(6), area.size().y});
  const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  ImGui::GetWindowDrawList()->AddRectFilled({lineAt, area.min.y}, {lineAt + (hot ? px(2) : 1), area.max.y},
                                            hot ? palette().primary : palette().border);
  return ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) ? ImGui::GetMousePos().x - lineAt
                                                                                   : 0;
}

} // namespace

Workbench::Workbench(const std::filesystem::path& presets, std::function<void()> wake)
    : session_(std::move(wake)), gallery_(presets) {
  session_.offer = [this](Document document) { actions_.offer(std::move(document)); };
}

void Workbench::drop(const std::filesystem::path& file) {
  if (std::ranges::none_of(session_.activeTools(), [&](Tool* tool) { return tool->takeFile(file); }))
    actions_.open(file);
}

void Workbench::announceOpening() {
  if (std::exchange(openings_, session_.openings) == session_.openings) return;
  rewindsInputs_ = true; // to its notes
  for (const std::unique_ptr<Tool>& tool : session_.tools) tool->opened();
}

void Workbench::enterMode(std::string_view name) {
  announceOpening(); // first, since a document may choose a mode for itself
  session_.switchTo(session_.modeNamed(name));
}

Rect Workbench::drawDocks(Dock dock, Rect area) {
  for (Tool* tool : session_.activeTools()) {
    const float height = tool->heightIn(dock, area.size().y);
    if (height <= 0) continue;
    tool->drawIn(dock, {{area.min.x, area.max.y - height}, area.max});
    area.max.y -= height;
  }
  return area;
}

void Workbench::drawNotice(Rect area) const {
  const Session::Notice& notice = session_.notice;
  if (ImGui::GetTime() >= notice.until) return;
  const float wrap = area.size().x - px(80);
  const ImVec2 size = sizeOf(notice.text, bodyText, wrap) + px(28, 18);
  const ImVec2 middle{area.center().x, area.max.y - size.y / 2 - px(34)};
  drawCard({middle - size / 2, middle + size / 2}, notice.isError ? palette().dangerWash : palette().primaryWash,
           notice.isError ? palette().danger : palette().primary);
  drawText(middle, notice.text, palette().ink, bodyText, {0.5F, 0.5F}, wrap);
  landmark("notice: " + notice.text, area);
}

void Workbench::drawCenter(Rect area) {
  const float left = area.min.x + px(18);
  const float right = area.max.x - px(18);
  const float bottom = area.max.y - px(12);
  const Rect transport{{left, bottom - transportHeight(session_, right - left)}, {right, bottom}};
  const float top = drawDocks(Dock::Timeline, {{left, area.min.y}, {right, transport.min.y}}).max.y;
  drawTransport(session_, transport);
  drawStage({area.min, {area.max.x, top - px(12)}});
}

void Workbench::drawStage(Rect area) {
  const float right = area.max.x - px(18);
  const Rect narration{{area.min.x + px(18), area.max.y - px(84)}, {right, area.max.y}};
  const Rect grid{area.min, {area.max.x, std::max(narration.min.y - px(6), area.min.y + px(100))}};
  const std::optional<Rect> rest = worldPane_.draw(session_, grid);
  if (!rest || worldPane_.editsShaders()) session_.pointedPixel.reset();
  if (rest && worldPane_.editsShaders()) {
    const bool stacked = rest->min.x == area.min.x;
    worldPane_.drawShaders(session_, {rest->min + px(18, 4), stacked ? narration.max : ImVec2(right, rest->max.y)});
    if (!stacked) drawNarration(session_, narration);
  } else {
    if (rest) grid_.draw(session_, *rest);
    if (!rest || !session_.mode->drawBesideGrid(narration)) drawNarration(session_, narration);
  }
  drawNotice(grid);
}

void Workbench::drawLecture(Rect area) {
  const Rect middle = drawLectureFrame(session_, bookmarks_, area);
  const float split = middle.max.x - std::round(std::min(middle.size().x * 0.37F, px(400)));
  const Rect stage{middle.min, {split, middle.max.y - px(8)}};
  column("center", stage, palette().paper, {0, 0}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse,
         [&] {
           const float top = stage.max.y - session_.mode->heightIn(Dock::Timeline, stage.size().y);
           const bool docks = top < stage.max.y;
           if (docks) session_.mode->drawIn(Dock::Timeline, {{stage.min.x + px(18), top}, stage.max - px(18, 0)});
           drawStage({stage.min, {stage.max.x, docks ? top - px(12) : top}});
         });
  column("run", {{split, middle.min.y}, middle.max}, palette().panel, px(16, 10), 0, [&] {
    drawLectureNote(session_, bookmarks_);
    session_.mode->drawLecturePanel();
  });
}

void Workbench::drawColumns(Rect area) {
  // The side columns give way together when the grid would be left too little.
  const float wanted = px(session_.showsInputs ? inputsWidth_ : 0) + px(session_.showsRun ? runWidth_ : 0);
  const float grid = std::max(area.size().x - px(660), area.size().x * 0.38F);
  const float squeeze = std::clamp((area.size().x - std::min(grid, px(620))) / std::max(wanted, 1.0F), 0.1F, 1.0F);
  const float left = session_.showsInputs ? px(inputsWidth_ * squeeze) : 0;
  const float right = area.max.x - (session_.showsRun ? px(runWidth_ * squeeze) : 0);
  const float unit = px(1000) / 1000 * squeeze;

  if (session_.showsInputs) {
    column("inputs", drawDocks(Dock::Inputs, {area.min, {left, area.max.y}}), palette().panel, px(14, 8), 0, [&] {
      if (std::exchange(rewindsInputs_, false)) ImGui::SetScrollY(0);
      if (std::exchange(focusesInputs_, false)) focusNextWithRing();
      drawInputsPanel(session_, [&] { bookmarks_.drawList(); });
    });
    inputsWidth_ = std::clamp(inputsWidth_ + splitter("left splitter", left, area, left) / unit, 240.0F, 520.0F);
  }
  if (session_.showsRun)
    runWidth_ =
        std::clamp(runWidth_ - splitter("right splitter", right - px(6), area, right - 1) / unit, 300.0F, 900.0F);
  const Rect center{{left + px(6), area.min.y}, {right - px(6), area.max.y}};
  column("center", center, palette().paper, {0, 0}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse,
         [&] { drawCenter(center); });
  if (session_.showsRun)
    column("run", {{right, area.min.y}, area.max}, palette().panel, px(16, 8), 0, [&] {
      if (std::exchange(focusesRun_, false)) focusNextWithRing();
      session_.mode->drawPanel();
    });
  else
    session_.pointedRow.reset();
  ImGui::GetWindowDrawList()->AddRectFilled(area.min, {area.max.x, area.min.y + 1}, palette().border);
}

void Workbench::frame(float density) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool lecturing = session_.lecturing; // for all of this frame, since the look is set once
  const float scale = lecturing ? lectureScale(io.DisplaySize) : density;
  applyLook(session_.settings.dark, scale * static_cast<float>(session_.settings.textPercent) / 100);
  ImGui::NewFrame();
  const bool wasPlaying = session_.editor.playing() || session_.editor.animating();
  runPressed(commands_);
  session_.editor.update(wasPlaying ? io.DeltaTime : 0);

  announceOpening();
  for (Tool* tool : session_.activeTools()) tool->update();

  const float barHeight = px(44);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (barHeight - ImGui::GetFontSize()) / 2);
  ImGui::Begin("workbench", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | (lecturing ? 0 : ImGuiWindowFlags_MenuBar) |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar(5);
  if (lecturing) {
    drawLecture({{0, 0}, io.DisplaySize});
  } else {
    drawTopBar();
    drawColumns({{0, barHeight}, io.DisplaySize});
  }
  bookmarks_.drawDialog();
  if (const auto example = gallery_.draw()) actions_.open(*example, true);
  drawHelp(commands_, showsHelp_);
  actions_.drawDialogs();
  for (Tool* tool : session_.activeTools()) tool->drawDialogs();
  ImGui::End();
  focus_.endFrame();

  // A gesture lasts as long as one control holds the mouse or the text cursor.
  const ImGuiID owner = ImGui::GetActiveID();
  const ImGuiID before = std::exchange(gestureOwner_, owner);
  if (owner == 0 || (before != 0 && before != owner)) session_.editor.finishGesture();
  ImGui::Render();
}

std::optional<double> Workbench::secondsToNextFrame() const {
  const Editor& editor = session_.editor;
  if (gallery_.isLoading() || actions_.isWaiting() || editor.animating() || ImGui::IsAnyMouseDown()) return 0;
  if (editor.playing()) return std::min(0.1, 0.25 / editor.stepsPerSecond);
  if (std::ranges::any_of(session_.activeTools(), &Tool::isWorking)) return 0.03;
  if (editor.recording() || worldPane_.isBehind()) return 0.1;
  if (session_.notice.until > ImGui::GetTime()) return session_.notice.until - ImGui::GetTime();
  return std::nullopt;
}

} // namespace pixelstep::ui
