#include "core/export/drawing/sketches.hpp"

namespace pixelstep::art {

std::vector<std::size_t> sketchedStages(const Scene& scene, std::size_t shown) {
  std::vector<std::size_t> stages;
  for (std::size_t i = shown; i < scene.stages.size() && stages.size() < 4; --i) {
    if (i != shown && !scene.stages[i].outcome.shape) break;
    stages.push_back(i);
  }
  return stages;
}

Figure sketchOf(const Scene& scene, std::size_t stage, std::size_t shown) {
  Figure figure;
  if (scene.stages[stage].runnable) {
    scene.stages[stage].part->sketch(figure, scene.conventions);
  } else {
    // An item that is off or cannot run may not be asked for its sketch, but its input must stay in sight.
    const Tone window = scene.fault && stage + 1 == scene.stages.size() ? Tone::Rejected : Tone::Ghost;
    for (Outline& outline : outlinesOf(*scene.stages[stage].input->clone()))
      figure.path(std::move(outline.points), outline.closed, outline.isWindow ? window : Tone::Ideal);
  }
  if (stage == shown) return figure;
  std::erase_if(figure.marks,
                [](const Mark& mark) { return mark.kind != Mark::Kind::Polygon && mark.kind != Mark::Kind::Polyline; });
  for (Mark& mark : figure.marks) mark.tone = mark.tone == Tone::Window ? Tone::Window : Tone::Ghost;
  return figure;
}

float idealOpacityOf(const Stepper& stepper, std::size_t stage, double roominess) {
  if (stepper.run().scene().stages[stage].part->about().output == Output::Geometry || roominess >= 1) return 1;
  const Run::Extent extent = stepper.run().extentOf(stage);
  return extent.steps > 0 && stepper.step() >= extent.stepsBefore + extent.steps ? 0 : 0.45F;
}

bool isFinishedPicture(const Stepper& stepper) {
  const Scene& scene = stepper.run().scene();
  const std::size_t filters = scene.hasFilter() ? 1 : 0;
  return !scene.fault && !scene.stages.empty() && scene.stages.back().item >= mostItemsInSmallScene + filters &&
         stepper.step() == stepper.run().steps() && scene.stages.back().part->about().output != Output::Geometry;
}

std::size_t verticesBeside(const Outline& outline, const std::vector<Outline>& all) {
  if (outline.isWindow) return outline.points.size();
  const auto last = std::ranges::find_last(all, false, &Outline::isWindow).begin();
  return last->firstName + last->points.size();
}

std::string nameOfVertex(const Outline& outline, std::size_t vertex) {
  if (!outline.isWindow) return vertexName(outline.firstName + vertex);
  return outline.isRectangle ? "" : "W" + std::to_string(vertex + 1);
}

void drawKnob(Medium& medium, const View& view, Vec at, const Knob& knob, Labels& labels) {
  const double radius = medium.px(knob.radius);
  const Box box = Box{at, at}.grown(knob.square ? radius * 0.85 : radius);
  const double rounding = knob.square ? medium.px(2) : radius;
  medium.fill(box, knob.face, rounding);
  medium.frame(box, knob.rim, rounding, knob.thickness * medium.unit);
  labels.avoid(Box{at, at}.grown(std::clamp(view.zoom / 2, radius, medium.px(24))));
}

} // namespace pixelstep::art
