#include "ui/grid/grid_panel.hpp"

#include "core/export/drawing/sketches.hpp"
#include "ui/grid/axes.hpp"
#include "ui/grid/figure_painter.hpp"
#include "ui/widgets/form.hpp"

#include <array>

namespace pixelstep::ui {
namespace {

void drawPointedRow(const Session& session) {
  const Stage* stage = session.selectedStage();
  if (!session.pointedRow || stage == nullptr) return;
  const Scene& scene = session.editor.scene();
  const FigureSpace space = spaceOf(session.camera, stage->part->about(), scene.conventions, scene.samples);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (const auto& pixels = session.pointedRow->pixels) {
    const Rect rect = space.cells.rectOf(*pixels).grown(px(1));
    list.AddRectFilled(rect.min, rect.max, faded(palette().primary, 0.25F));
    list.AddRect(rect.min, rect.max, palette().paper, px(2), px(5));
    list.AddRect(rect.min, rect.max, palette().primary, px(2), px(3));
  }
  if (const auto& point = session.pointedRow->point)
    list.AddCircle(toImVec(glm::clamp(space.geometry.toScreen(point->toVec()), -1e6, 1e6)), px(12), palette().primary,
                   0, px(3));
}

/// A sketch of many items that has run to its end is a picture, until the user turns to some part of it.
bool isAtRest(const Session& session) {
  const Editor& editor = session.editor;
  const Stepper& stepper = editor.stepper();
  return art::isFinishedPicture(stepper) && editor.shownStage() == stepper.stage() && !session.pointedPixel &&
         !session.pointedRow && !session.drafting && !ImGui::IsAnyItemActive();
}

} // namespace

void GridPanel::aim(Session& session, Rect area) {
  const Editor& editor = session.editor;
  Camera& camera = session.camera;
  camera.screen = {area.min + ImVec2(axisWidth(editor.scene().canvas) + px(10), 0), area.max - px(16, 24)};
  // A small window may leave no room, and whatever draws over the grid counts on a size that is not negative.
  camera.screen.max = toImVec(glm::max(toVec(camera.screen.max), toVec(camera.screen.min) + 1.0));
  camera.yUp = editor.scene().conventions.yAxis == YAxis::Up;
  if (session.fitted) camera.fit(editor.scene().canvas, px(4));

  const std::optional<Pixel> current = currentPixel(editor.stepper());
  const bool moved =
      std::exchange(followedStep_, session.follows ? editor.stepper().step() : -1) != editor.stepper().step();
  if (!session.follows || !current || !moved || session.fitted) return;
  const glm::dvec2 reach = toVec(camera.screen.size()) / camera.zoom * 0.25;
  camera.center = glm::clamp(camera.center, current->toVec() - reach, current->toVec() + reach);
}

void GridPanel::drawStrip(Session& session, Rect strip) const {
  const float side = px(28);
  const float gap = px(2);
  const float snapWidth = px(112);
  ImGui::SetCursorScreenPos({strip.max.x - 4 * (side + gap) - snapWidth - px(4), strip.center().y - side / 2});
  const float textEnd = ImGui::GetCursorScreenPos().x - px(8);

  static constexpr std::array<Option, 4> snaps{
      {{"1", "Snap: 1"}, {"2", "Snap: ½"}, {"4", "Snap: ¼"}, {"100", "Snap: off"}}};
  static constexpr std::array<int, 4> perPixel{1, 2, 4, 100};
  auto snap = static_cast<std::size_t>(std::ranges::find(perPixel, session.settings.snapsPerPixel) - perPixel.begin());
  if (Form().choice("snap", snap, snaps, snapWidth)) session.settings.snapsPerPixel = perPixel.at(snap);
  ImGui::SameLine(0, px(6));
  if (iconButton("Zoom out", Icon::Minus, side)) session.zoomBy(1 / 1.5, session.camera.screen.center());
  ImGui::SameLine(0, gap);
  if (iconButton("Zoom in", Icon::Plus, side)) session.zoomBy(1.5, session.camera.screen.center());
  ImGui::SameLine(0, gap);
  if (iconButton("Fit the canvas", Icon::Fit, side, session.fitted ? Emphasis::Selected : Emphasis::Quiet))
    session.fitted = true;
  ImGui::SameLine(0, gap);
  if (iconButton("Follow the current pixel", Icon::Follow, side,
                 session.follows ? Emphasis::Selected : Emphasis::Quiet))
    session.follows = !session.follows;

  ImVec2 at{strip.min.x, strip.center().y};
  const auto write = [&](const std::string& text, ImU32 color, TextStyle style) {
    const std::string shown = shortened(text, textEnd - at.x, style);
    if (at.x < textEnd - px(20)) drawText(at, shown, color, style, {0, 0.5F});
    at.x += sizeOf(shown, style).x + px(10);
  };
  if (session.pointedPixel && !session.drafting) {
    const Canvas& canvas = session.editor.stepper().surface().canvas();
    const std::string place =
        Value(pixelOfSample(*session.pointedPixel, session.editor.scene().samples)).text(session.notation());
    write(place, palette().ink, {Face::Bold, 15});
    landmark("read-out " + place, strip);
    if (session.editor.scene().samples > 1)
      write("sample " + Value(*session.pointedPixel).text(session.notation()), palette().muted, smallText);
    if (canvas.box().contains(*session.pointedPixel))
      write(toHex(canvas[*session.pointedPixel]), palette().muted, {Face::Code, 16});
  }
  write(mouse_.hint(session), session.drafting ? palette().primary : palette().muted, smallText);
}

void GridPanel::draw(Session& session, Rect area) {
  const Rect strip{area.min + px(20, 4), {area.max.x - px(14), area.min.y + px(session.lecturing ? 4 : 38)}};
  const Rect own = session.mode->shareGrid({{area.min.x, strip.max.y}, area.max});
  Editor& editor = session.editor;
  aim(session, own);
  mouse_.update(session);
  editor.update(0); // a drag shows in the frame that made it
  aim(session, own);
  if (std::exchange(runNumber_, editor.runNumber()) != editor.runNumber()) theming_ = themingOf(editor.document());

  const Camera& camera = session.camera;
  const bool marked = !isAtRest(session);
  const bool covered = std::ranges::any_of(session.activeTools(), &Tool::coversGrid);
  Labels labels(camera.screen);
  picture_.draw({editor.stepper(), editor.shownStage(), camera, theming_, session.notation(), marked && !covered},
                labels, [&] {
                  for (Tool* tool : session.activeTools()) tool->drawOverGrid(labels);
                });
  ImGui::PushClipRect(camera.screen.min, camera.screen.max, true);
  drawPointedRow(session);
  ImGui::PopClipRect();
  if (const PaletteScope onCanvas(shownColor(editor.scene().background, theming_)); marked) {
    mouse_.drawOverlay(session, labels);
    labels.draw();
  }
  if (!session.lecturing) drawStrip(session, strip);
}

} // namespace pixelstep::ui
