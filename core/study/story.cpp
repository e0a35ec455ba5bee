#include "core/study/story.hpp"

#include "core/base/text.hpp"
#include "core/engine/run.hpp"

namespace pixelstep {
namespace {

constexpr std::size_t mostItemsThatRemark = 12;

Value remarkOf(const Scene& scene, std::size_t index, Pixel pixel, const Canvas& before) {
  const Stage& stage = scene.stages[index];
  if (!stage.runnable) return {};
  if (stage.part->about().output == Output::Geometry)
    pixel = {floorDiv(pixel.x, scene.samples), floorDiv(pixel.y, scene.samples)};
  return stage.runnable->remarkOn(pixel, scene.conventions, before);
}

} // namespace

StoryEnd tellStory(const Scene& scene, Pixel pixel, std::size_t favoured, const std::function<void(StoryLine)>& tell,
                   const Progress& progress) {
  StoryEnd end{.color = scene.background};
  if (!scene.buffer().contains(pixel)) return end;

  std::size_t stage = 0;
  const auto onStep = [&](Int step, const Explanation& e) {
    ++(e.written ? end.writes : end.rejections);
    if (e.written) std::tie(end.color, end.lastWrite) = std::pair(*e.written, step);
    tell({e.written ? StoryLine::Kind::Write : StoryLine::Kind::Rejection, stage, step, e.written.value_or(Color()),
          e.verdict.empty() ? e.sentence : e.verdict});
  };
  Surface surface;
  surface.reset(scene.buffer(), scene.background);
  Tracer tracer(surface, scene.buffer(), {.onStep = onStep, .pixel = pixel, .onProgress = progress});
  for (; stage < scene.stages.size(); ++stage) {
    const bool remarks = scene.stages.back().item < mostItemsThatRemark || scene.stages[stage].item == favoured;
    Value remark = remarks ? remarkOf(scene, stage, pixel, surface.canvas()) : Value();
    const Int firstStep = tracer.counts().steps + 1;
    const Int told = end.writes + end.rejections;
    traceStage(scene, stage, tracer);
    if (told == end.writes + end.rejections && !remark.empty())
      tell({StoryLine::Kind::Remark, stage, firstStep, {}, std::move(remark)});
  }
  return end;
}

Value summaryOf(const Scene& scene, Pixel pixel, const StoryEnd& end) {
  const PixelBox box = scene.buffer();
  const Value name = scene.samples > 1 ? phrase("Sample {}", pixel) : Value(pixel);
  if (!box.contains(pixel))
    return phrase("{} is not drawn: it is off the canvas, which runs from {} to {}.", name, box.origin, box.last());
  const Value rejected = counted(end.rejections, "rejection", "rejections");
  if (end.writes == 0)
    return end.rejections == 0 ? phrase("{} is not drawn: no step considers it.", name)
                               : phrase("{} is not drawn: {}.", name, rejected);
  const Value written = counted(end.writes, "write", "writes");
  return phrase("{} is drawn in {}: {}.", name, toHex(end.color),
                end.rejections == 0 ? written : phrase("{} and {}", written, rejected));
}

std::string tellerOf(const Scene& scene, std::size_t stage) {
  const std::string title(scene.stages[stage].part->about().title);
  return scene.stages.back().item == 0 ? title
                                       : withThousands(static_cast<Int>(scene.stages[stage].item) + 1) + ". " + title;
}

} // namespace pixelstep
