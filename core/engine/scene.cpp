#include "core/engine/scene.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/engine/box_filter.hpp"
#include "core/engine/time.hpp"
#include "core/trace/tracer.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

/// Path items run once here, since the items after them cannot start without their result.
Outcome outcomeOf(const Item& item, const Conventions& conventions, const Watch& watch) {
  Surface unused;
  Tracer tracer(unused, {}, watch);
  Outcome outcome = item.run(conventions, tracer);
  if (outcome.shape)
    for (const Path& path : *outcome.shape->paths)
      for (const Vertex& vertex : path) within("its result", [&] { checkCoordinates(vertex.at); });
  return outcome;
}

ItemPtr runnableOf(const ItemPtr& part, const Scene& scene) {
  if (scene.samples == 1 || part->about().output == Output::Geometry) return part;
  std::unique_ptr<Item> magnified = part->clone();
  magnified->magnify({scene.samples, scene.conventions.sampleOffset()});
  return magnified;
}

void addStages(Scene& scene, const Document& document, std::size_t index, std::optional<Shape>& previous,
               const Watch& watch) {
  const std::shared_ptr<Item> input = document.scene[index]->clone();
  Stage& stage = scene.stages.emplace_back(input, input, nullptr, Outcome(), index);
  const Fields fields = input->fields();
  if (usesTime(fields)) {
    scene.animated = true; // first, so that a time at which the item fails can be left again
    setTime(fields, document.time);
  }
  if (const auto* slot = findSlot<PointsSlot>(fields)) {
    slot->points->resolve(previous ? &*previous : nullptr, slot->alwaysClosed);
    previous = slot->points->shape;
    if (input->about().topic == Topic::Clipping && scene.conventions.clipping == Switch::Off) {
      stage.outcome.shape = previous;
      return;
    }
  }
  input->check();
  const Parts parts = input->parts(scene.conventions, scene.canvas);
  stage.world = parts.world;
  if (parts.stages.empty()) {
    if (input->about().output == Output::Geometry) stage.outcome = outcomeOf(*input, scene.conventions, watch);
    if (stage.outcome.shape) previous = stage.outcome.shape;
    stage.runnable = runnableOf(input, scene);
    return;
  }
  std::vector<Stage> stages;
  stages.reserve(parts.stages.size());
  for (const ItemPtr& part : parts.stages)
    stages.push_back({input, part, runnableOf(part, scene), {}, index, parts.world});
  scene.stages.pop_back();
  std::ranges::move(stages, std::back_inserter(scene.stages));
}

/// Items lie scattered in memory, and fetching a small one takes longer than drawing it.
[[gnu::always_inline]] inline void prefetchItem(const Scene& scene, std::size_t stage) {
  constexpr std::size_t usualBytes = 448;
  constexpr std::size_t cacheLine = 64;
  if (stage >= scene.stages.size() || !scene.stages[stage].runnable) return;
  const auto* const bytes = reinterpret_cast<const char*>(scene.stages[stage].runnable.get());
  for (std::size_t at = 0; at < usualBytes; at += cacheLine) __builtin_prefetch(bytes + at);
}

void addPaths(Bounds& bounds, const Shape& shape) {
  for (const Path& path : *shape.paths)
    for (const Vertex& vertex : path) bounds.add(vertex.at);
}

void addStageTo(Bounds& bounds, const Stage& stage) {
  const std::unique_ptr<Item> input = stage.input->clone();
  for (const Field& field : input->fields()) {
    if (const auto* slot = std::get_if<PointsSlot>(&field.slot)) addPaths(bounds, slot->points->shape);
    if (const auto* point = std::get_if<Point*>(&field.slot)) bounds.add(**point);
    if (const auto* slot = std::get_if<WindowSlot>(&field.slot))
      for (const Point& corner : slot->window->corners) bounds.add(corner);
  }
  input->extend(bounds);
  if (stage.outcome.shape) addPaths(bounds, *stage.outcome.shape);
}

} // namespace

std::size_t Scene::firstStageOf(std::size_t item) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(stages, item, {}, &Stage::item) - stages.begin());
}

bool Scene::readsCanvas() const {
  return std::ranges::any_of(stages, [](const Stage& stage) { return stage.part->about().readsCanvas; });
}

bool Scene::countsSamples(std::size_t stage) const {
  return stage < stages.size() && stages[stage].runnable && stages[stage].runnable != stages[stage].part;
}

const Scene& Scene::checked() const {
  if (fault) throw InputError(placeOfItem(stages.back().item, stages.back().input->about().name) + ": " + *fault);
  return *this;
}

Scene prepare(const Document& document, const Progress& progress, const Mistake* mistake) {
  const Watch watch{.mistake = mistake, .onProgress = progress, .draws = false};
  const CanvasSettings& canvas = document.canvas;
  const Conventions& conventions = document.conventions;
  const Int samples = conventions.antialiasing == Switch::On ? canvas.supersample : 1;
  Scene scene{canvas.box, samples, canvas.background.rounded(conventions.colorRounding), conventions, {}, {}};
  std::optional<Shape> previous;
  try {
    for (std::size_t i = 0; i < document.scene.size(); ++i) addStages(scene, document, i, previous, watch);
  } catch (const InputError& error) {
    scene.fault = error.what();
    return scene;
  }
  if (samples > 1) {
    const ItemPtr filter = makeBoxFilter(canvas.box, samples);
    scene.stages.push_back({filter, filter, filter, {}, document.scene.size()});
  }
  return scene;
}

PixelBox fittedCanvas(const Document& document) {
  Bounds bounds;
  for (const Stage& stage : prepare(document).stages) addStageTo(bounds, stage);
  if (bounds.empty) return CanvasSettings().box;
  const auto within = [](Int value) { return std::max(value, -limits::coordinate); };
  const Pixel low{within(bounds.low.x.snapped().floor() - 1), within(bounds.low.y.snapped().floor() - 1)};
  const PixelBox box{low, bounds.high.x.snapped().ceil() + 2 - low.x, bounds.high.y.snapped().ceil() + 2 - low.y};
  if (std::max(box.width, box.height) > limits::canvasSide)
    throw InputError(formatted("the scene covers {} × {} pixels, past the limit of {} × {}: give a \"canvas\" with "
                               "the \"origin\" and \"size\" of the part to draw",
                               box.width, box.height, limits::canvasSide, limits::canvasSide));
  return box;
}

void paint(const Scene& scene, Canvas& canvas) {
  Painter painter(canvas);
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    prefetchItem(scene, i + 6);
    const ItemPtr& item = scene.stages[i].runnable;
    if (item && item->about().output != Output::Geometry) item->run(scene.conventions, painter);
  }
}

std::string placeOfItem(std::size_t index, std::string_view algorithm) {
  return "scene[" + std::to_string(index) + "] (" + std::string(algorithm) + ")";
}

} // namespace pixelstep
