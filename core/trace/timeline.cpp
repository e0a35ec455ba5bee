#include "core/trace/timeline.hpp"

#include "core/base/thread_time.hpp"

#include <algorithm>

namespace pixelstep {

Timeline::Due Timeline::due(const Surface& surface) {
  using namespace std::chrono_literals;
  if (pacing_.gap == 0ns) return Due::Keyframe;
  const Clock::time_point now = Clock::now();
  if (now < nextWaypoint_) return Due::Nothing;
  nextWaypoint_ = now + waypointGap_;

  // A keyframe that was dear to take puts off the next, which holds recording to three times the run itself.
  const std::chrono::nanoseconds work = threadTime() - resumed_;
  if (work < std::max(gap_, lastCost_ / 2)) return Due::Waypoint;
  // One that will be dear is put off too, but only while a seek would still take under half a frame.
  constexpr std::chrono::nanoseconds longestWait = 3500us;
  constexpr std::chrono::nanoseconds waitPerTile = 1us;
  return work < std::min(longestWait, waitPerTile * surface.unsavedTiles()) ? Due::Waypoint : Due::Keyframe;
}

void Timeline::addWaypoint(Keyframe waypoint, std::size_t localBytes) {
  // A skim stops at the first checkpoint that has a waypoint's count of steps.
  if (!waypoints_.empty() && waypoints_.back().counts.steps == waypoint.counts.steps) return;
  waypoint.charge = Charge(ledger_, 2 * sizeof(Keyframe) + localBytes);
  waypointBytes_ += waypoint.charge.bytes();
  waypoints_.push_back(std::move(waypoint));
  if (waypointBytes_ <= pacing_.budget / 32) return;

  std::vector<Keyframe> kept;
  waypointBytes_ = 0;
  for (std::size_t i = 1; i < waypoints_.size(); i += 2)
    waypointBytes_ += kept.emplace_back(std::move(waypoints_[i])).charge.bytes();
  waypoints_ = std::move(kept);
  waypointGap_ = std::min(2 * waypointGap_, gap_);
}

void Timeline::add(Keyframe keyframe, std::size_t localBytes, Surface& surface) {
  const std::chrono::nanoseconds paused = threadTime();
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

  resumed_ = threadTime();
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

const Keyframe* Timeline::waypointBefore(Int step, Int row) const {
  const auto earlier = [&](const Keyframe& each) { return each.counts.steps < step && each.counts.rows <= row; };
  const auto next = std::ranges::partition_point(waypoints_, earlier);
  return next == waypoints_.begin() ? nullptr : &*(next - 1);
}

} // namespace pixelstep
