#include "core/trace/timeline.hpp"

#include <algorithm>

namespace pixelstep {

bool Timeline::wantsKeyframe() const {
  if (pacing_.gap.count() == 0) return true;
  // A keyframe that was dear to take puts off the next, which holds recording to three times the run itself.
  return Clock::now() - resumed_ >= std::max(gap_, lastCost_ / 2);
}

void Timeline::add(Keyframe keyframe, std::size_t localBytes, Surface& surface) {
  const Clock::time_point paused = Clock::now();
  if (!keyframes_.empty()) keyframe.work = keyframes_.back().work + (paused - resumed_);
  keyframe.canvas = surface.save(ledger_);
  keyframe.charge =
      Charge(ledger_, sizeof(Keyframe) + localBytes + keyframe.canvas.size() * sizeof(keyframe.canvas[0]));
  keyframes_.push_back(std::move(keyframe));

  // One keyframe of a huge canvas can outweigh the usual budget, so the budget grows to hold three.
  const PixelBox& box = surface.canvas().box();
  const std::size_t budget = std::max(pacing_.budget, (surface.depth() != nullptr ? 6 : 3) * sizeof(Color) *
                                                          static_cast<std::size_t>(box.width * box.height));
  while (bytes() > budget && keyframes_.size() > 2) dropOne();

  resumed_ = Clock::now();
  lastCost_ = resumed_ - paused;
}

void Timeline::dropOne() {
  const auto holeLeftBy = [&](std::size_t i) { return keyframes_[i + 1].work - keyframes_[i - 1].work; };
  std::size_t best = 1;
  for (std::size_t i = 2; i + 1 < keyframes_.size(); ++i)
    if (holeLeftBy(i) < holeLeftBy(best)) best = i;
  gap_ = std::max(gap_, holeLeftBy(best) * 2 / 3);
  keyframes_.erase(keyframes_.begin() + static_cast<std::ptrdiff_t>(best));
}

const Keyframe& Timeline::beforeStep(Int step) const {
  const auto earlier = [&](const Keyframe& keyframe) { return keyframe.counts.steps < step; };
  return *(std::partition_point(keyframes_.begin() + 1, keyframes_.end(), earlier) - 1);
}

const Keyframe& Timeline::beforeRow(Int row) const {
  const auto earlier = [&](const Keyframe& keyframe) { return keyframe.counts.rows <= row; };
  return *(std::partition_point(keyframes_.begin() + 1, keyframes_.end(), earlier) - 1);
}

} // namespace pixelstep
