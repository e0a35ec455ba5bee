#include "ui/grid/run_picture.hpp"

#include "core/export/drawing/sketches.hpp"
#include "ui/grid/axes.hpp"
#include "ui/grid/figure_painter.hpp"

#include <ranges>

namespace pixelstep::ui {

std::optional<Pixel> currentPixel(const Stepper& stepper) {
  return stepper.explanation().pixel.transform(
      [&](Pixel sample) { return pixelOfSample(sample, stepper.run().scene().samples); });
}

void RunPicture::updateSketches(const View& view) {
  const Scene& scene = view.stepper.run().scene();
  if (std::exchange(sketched_, view.stepper.sharedRun()).lock() != view.stepper.sharedRun()) sketches_.clear();
  const std::vector<std::size_t> wanted = art::sketchedStages(scene, view.shownStage);
  if (std::ranges::equal(sketches_, wanted, {}, &Sketch::stage)) return;

  sketches_.clear();
  for (const std::size_t i : wanted) sketches_.emplace_back(i, art::sketchOf(scene, i, view.shownStage));
}

void RunPicture::drawFigures(const View& view, Labels& labels) const {
  const Stepper& stepper = view.stepper;
  const Scene& scene = stepper.run().scene();
  const auto draw = [&](const Figure& figure, std::size_t stage, Int samples) {
    FigureSpace space = spaceOf(view.camera, scene.stages[stage].part->about(), scene.conventions, samples);
    space.frame = view.camera.rectOf(view.camera.visiblePart(scene.canvas));
    space.canvas = &stepper.surface().canvas();
    space.idealOpacity = art::idealOpacityOf(stepper, stage, view.camera.zoom / px(5));
    drawFigure(figure, space, &labels, view.notation);
  };
  for (const Sketch& sketch : sketches_ | std::views::reverse) draw(sketch.figure, sketch.stage, 1);
  if (stepper.step() > 0) draw(stepper.explanation().figure, stepper.stage(), scene.samples);
}

void RunPicture::draw(const View& view, Labels& labels, const std::function<void()>& overPixels) {
  updateSketches(view);
  const Scene& scene = view.stepper.run().scene();
  const Camera& camera = view.camera;
  const ImU32 background = shownColor(scene.background, view.theming);
  const bool contrasts = isDark(background) != isDark(palette().paper);
  ImGui::PushClipRect(camera.screen.min, camera.screen.max, true);
  if (view.marked && contrasts) {
    // What lies outside the canvas needs the theme's colours. The image covers the rest of this pass.
    Labels unused(camera.screen);
    drawFigures(view, unused);
  }
  image_.draw(view.stepper.surface(), camera.ofSamples(scene.samples), view.theming);
  drawGridLines(camera, scene.canvas, scene.samples, background);
  const Rect inside = contrasts ? camera.rectOf(scene.canvas) : camera.screen;
  ImGui::PushClipRect(inside.min, inside.max, true);
  {
    const PaletteScope onCanvas(background);
    overPixels();
    if (view.marked) drawFigures(view, labels);
  }
  ImGui::PopClipRect();
  ImGui::PopClipRect();
  drawAxes(camera, scene.canvas, view.marked ? currentPixel(view.stepper) : std::nullopt);
}

} // namespace pixelstep::ui
