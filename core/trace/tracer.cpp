#include "core/trace/tracer.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

#include <utility>

namespace pixelstep {

Tracer::Tracer(Surface& surface, PixelBox bounds, Watch watch)
    : surface_(&surface), bounds_(bounds), watch_(std::move(watch)) {
  resume();
}

void Tracer::startAt(const Keyframe& keyframe) {
  if (watch_.draws && !keyframe.canvas.empty()) surface_->restore(keyframe.canvas);
  counts_ = keyframe.counts;
  if (!keyframe.locals.has_value()) return;
  resumingFrom_ = &keyframe;
  nextPause_ = firstRow_ = never;
  watchesPixels_ = false;
  nextLook_ = 0;
  writable_ = {};
}

void Tracer::resume() {
  if (resumingFrom_ != nullptr) counts_ = std::exchange(resumingFrom_, nullptr)->counts;
  schedulePause();
  watchesPixels_ = watch_.onWrite || watch_.pixel;
  firstRow_ = watch_.firstRow;
  writable_ = watch_.draws ? bounds_ : PixelBox{};
}

void Tracer::schedulePause() {
  nextPause_ = std::min(watch_.stopAtStep, std::max(watch_.explainsFrom, counts_.steps + 1));
}

void Tracer::noteWrite(Pixel pixel, Color color) {
  if (watch_.onWrite) watch_.onWrite(pixel, counts_.steps + 1);
  if (pixel != watch_.pixel) return;
  written_ = color;
  explainNextStep();
}

void Tracer::explainNextStep() {
  touched_ = true;
  nextPause_ = counts_.steps + 1;
}

Explanation* Tracer::beginPause() {
  if (!touched_ && counts_.steps < watch_.explainsFrom) return watch_.explanation;
  // Building a new one around the old one's list of variables spares a pass over every step any allocation.
  std::vector<Variable> variables = std::move(heard_.variables);
  variables.clear();
  std::destroy_at(&heard_);
  ::new (&heard_) Explanation;
  heard_.variables = std::move(variables);
  heard_.terse = heard_.figure.ignoresMarks = watch_.terse;
  if (touched_) heard_.asked = watch_.pixel;
  heard_.written = std::exchange(written_, std::nullopt);
  return &heard_;
}

void Tracer::endPause() {
  if (std::exchange(touched_, false) || counts_.steps >= watch_.explainsFrom) watch_.onStep(counts_.steps, heard_);
  if (counts_.steps == watch_.stopAtStep) throw StopTracing();
  schedulePause();
}

void Tracer::report(Row row) const {
  watch_.onRow(std::move(row), counts_.steps + 1);
  if (counts_.rows + 1 >= watch_.stopAtRow) throw StopTracing();
}

Timeline::Due Tracer::look() {
  if (counts_.steps >= watch_.stopAtCheckpoint) throw StopTracing();
  if (counts_.steps > limits::steps)
    throw InputError("the run is longer than the limit of " + withThousands(limits::steps) + " steps");
  if (watch_.onProgress) watch_.onProgress(counts_.steps);
  Timeline* timeline = watch_.recordInto;
  nextLook_ =
      std::min(watch_.stopAtCheckpoint, counts_.steps + (timeline != nullptr ? timeline->stepsBetweenLooks() : 4096));
  return timeline != nullptr ? timeline->due(*surface_) : Timeline::Due::Nothing;
}

void Tracer::keep(Timeline::Due kind, int site, std::any locals, std::size_t bytes) {
  keptInItem_ = keptInItem_ || locals.has_value();
  Keyframe keyframe{counts_, item_, site, std::move(locals)};
  if (kind == Timeline::Due::Keyframe)
    watch_.recordInto->add(std::move(keyframe), bytes, *surface_);
  else
    watch_.recordInto->addWaypoint(std::move(keyframe), bytes);
}

void Tracer::keepBoundary(std::size_t nextItem) {
  item_ = nextItem;
  keep(Timeline::Due::Keyframe, 0, {}, 0);
}

void Tracer::beginItem(std::size_t item, std::any cache) {
  item_ = item;
  cache_ = std::move(cache);
  keptInItem_ = cacheWasDear_ = false;
  if (resumingFrom_ != nullptr || counts_.steps < nextLook_) return;
  if (const Timeline::Due due = look(); due != Timeline::Due::Nothing) keep(due, 0, {}, 0);
}

std::any Tracer::endItem() {
  if (resumingFrom_ != nullptr) throw std::logic_error("an algorithm ended without reaching its checkpoint");
  return keptInItem_ || cacheWasDear_ ? std::move(cache_) : std::any();
}

} // namespace pixelstep
