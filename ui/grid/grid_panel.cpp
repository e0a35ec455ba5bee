#include "ui/grid/grid_panel.hpp"

#include "core/export/drawing/sketches.hpp"
#include "ui/grid/axes.hpp"
#include "ui/grid/figure_painter.hpp"
#include "ui/widgets/form.hpp"

#include <array>
#include <ranges>

namespace pixelstep::ui {
namespace {

/// A pixel of the canvas, from one of the sample buffer.
Pixel pixelOfSample(Pixel sample, Int samples) { return {floorDiv(sample.x, samples), floorDiv(sample.y, samples)}; }

std::optional<Pixel> currentPixel(const Editor& editor) {
  return editor.stepper().explanation().pixel.transform(
      [&](Pixel sample) { return pixelOfSample(sample, editor.scene().samples); });
}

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
  camera.yUp = editor.scene().conventions.yAxis == YAxis::Up;
  if (session.fitted) camera.fit(editor.scene().canvas, px(4));

  const std::optional<Pixel> current = currentPixel(editor);
  const bool moved =
      std::exchange(followedStep_, session.follows ? editor.stepper().step() : -1) != editor.stepper().step();
  if (!session.follows || !current || !moved || session.fitted) return;
  const glm::dvec2 reach = toVec(camera.screen.size()) / camera.zoom * 0.25;
  camera.center = glm::clamp(camera.center, current->toVec() - reach, current->toVec() + reach);
}

void GridPanel::updateSketches(const Session& session) {
  const Editor& editor = session.editor;
  const Scene& scene = editor.scene();
  if (std::exchange(runNumber_, editor.runNumber()) != editor.runNumber()) {
    theming_ = themingOf(editor.document());
    sketches_.clear();
  }
  const std::vector<std::size_t> wanted = art::sketchedStages(scene, editor.shownStage());
  if (std::ranges::equal(sketches_, wanted, {}, &Sketch::stage)) return;

  sketches_.clear();
  for (const std::size_t i : wanted) sketches_.emplace_back(i, art::sketchOf(scene, i, editor.shownStage()));
}

void GridPanel::drawFigures(const Session& session, Labels& labels) const {
  const Scene& scene = session.editor.scene();
  const Stepper& stepper = session.editor.stepper();
  const auto draw = [&](const Figure& figure, std::size_t stage, Int samples) {
    FigureSpace space = spaceOf(session.camera, scene.stages[stage].part->about(), scene.conventions, samples);
    space.frame = session.camera.rectOf(session.camera.visiblePart(scene.canvas));
    space.canvas = &stepper.surface().canvas();
    space.idealOpacity = art::idealOpacityOf(stepper, stage, session.camera.zoom / px(5));
    drawFigure(figure, space, &labels, session.notation());
  };
  for (const Sketch& sketch : sketches_ | std::views::reverse) draw(sketch.figure, sketch.stage, 1);
  if (stepper.step() > 0) draw(stepper.explanation().figure, stepper.stage(), scene.samples);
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
  const Rect strip{area.min + px(20, 4), {area.max.x - px(14), area.min.y + px(38)}};
  aim(session, {{area.min.x, strip.max.y}, area.max});
  mouse_.update(session);
  session.editor.update(0); // a drag shows in the frame that made it
  aim(session, {{area.min.x, strip.max.y}, area.max});
  updateSketches(session);

  const Scene& scene = session.editor.scene();
  const Camera& camera = session.camera;
  const ImU32 background = shownColor(scene.background, theming_);
  const bool marked = !isAtRest(session);
  const bool contrasts = isDark(background) != isDark(palette().paper);
  Labels labels(camera.screen);
  ImGui::PushClipRect(camera.screen.min, camera.screen.max, true);
  if (marked && contrasts) {
    // What lies outside the canvas needs the theme's colours. The image covers the rest of this pass.
    Labels unused(camera.screen);
    drawFigures(session, unused);
  }
  image_.draw(session.editor.stepper().surface(), camera.ofSamples(scene.samples), theming_);
  drawGridLines(camera, scene.canvas, scene.samples, background);
  const Rect inside = contrasts ? camera.rectOf(scene.canvas) : camera.screen;
  ImGui::PushClipRect(inside.min, inside.max, true);
  {
    const PaletteScope onCanvas(background);
    for (Tool* tool : session.activeTools()) tool->drawOverGrid(labels);
    if (marked) drawFigures(session, labels);
  }
  ImGui::PopClipRect();
  drawPointedRow(session);
  ImGui::PopClipRect();

  drawAxes(camera, scene.canvas, marked ? currentPixel(session.editor) : std::nullopt);
  if (const PaletteScope onCanvas(background); marked) {
    mouse_.drawOverlay(session, labels);
    labels.draw();
  }
  drawStrip(session, strip);
}

} // namespace pixelstep::ui
