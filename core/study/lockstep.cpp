#include "core/study/lockstep.hpp"

#include <algorithm>
#include <ranges>

namespace pixelstep {
namespace {

constexpr std::size_t mostMilestones = 1 << 20;

/// `part` out of `whole`, as a share of `other`.
Int scaled(Int part, Int whole, Int other) { return whole == 0 ? 0 : (Number::fraction(part, whole) * other).floor(); }

Int endOf(const Run::Extent& extent) { return extent.stepsBefore + extent.steps; }

} // namespace

void Milestones::note(Int step) {
  const std::size_t size = entries_.size();
  const Entry latest{step, entries_.back().count + 1};
  const bool tooClose = size > 1 && entries_.back().count - entries_[size - 2].count < leastGap_;
  if (entries_.back().step == step || tooClose) {
    entries_.back() = latest;
    return;
  }
  if (size == mostMilestones) {
    for (std::size_t i = 1; i < size / 2; ++i) entries_[i] = entries_[2 * i];
    entries_.resize(size / 2);
    leastGap_ *= 2;
  }
  entries_.push_back(latest);
}

Milestones::Entry Milestones::atOrBefore(Int step) const {
  return *std::prev(std::ranges::upper_bound(entries_, step, {}, &Entry::step));
}

std::optional<Milestones::Entry> Milestones::after(Int step) const {
  const auto next = std::ranges::upper_bound(entries_, step, {}, &Entry::step);
  return next == entries_.end() ? std::nullopt : std::optional(*next);
}

Milestones::Entry Milestones::reaching(Int count) const {
  return *std::prev(std::ranges::upper_bound(entries_, count, {}, &Entry::count));
}

Int Milestones::countBetween(const Run::Extent& extent) const {
  return atOrBefore(endOf(extent)).count - atOrBefore(extent.stepsBefore).count;
}

std::vector<std::string> columnKeysOf(const Scene& scene, std::size_t stage) {
  std::vector<std::string> keys;
  for (const Column& column : scene.stages[stage].part->listing(scene.conventions).columns) keys.push_back(column.key);
  return keys;
}

Lockstep::Lockstep(Paced first, Paced second) : sides_{std::move(first), std::move(second)} {}

std::optional<std::size_t> Lockstep::partnerOf(std::size_t stage) const {
  const Scene& own = sides_[0].run->scene();
  const Scene& other = sides_[1].run->scene();
  if (stage >= own.stages.size()) return std::nullopt;
  const std::size_t item = own.stages[stage].item;
  const std::size_t first = other.firstStageOf(item);
  const std::size_t end = other.firstStageOf(item + 1);
  if (end - first == 1 && own.firstStageOf(item + 1) - own.firstStageOf(item) == 1) return first;
  for (std::size_t i = first; i < end; ++i)
    if (other.stages[i].part->about().name == own.stages[stage].part->about().name) return i;
  return std::nullopt;
}

Lockstep::By Lockstep::paceOf(std::size_t stage) const {
  const auto& [a, b] = sides_;
  const std::size_t partner = partnerOf(stage).value();
  const Run::Extent own = a.run->extentOf(stage);
  const Run::Extent other = b.run->extentOf(partner);
  const Scene& scene = a.run->scene();
  const bool sameTable =
      scene.samples == b.run->scene().samples && columnKeysOf(scene, stage) == columnKeysOf(b.run->scene(), partner);
  if (sameTable && own.rows == other.rows && own.steps == other.steps) return By::Steps;
  if (sameTable && own.rows > 0 && other.rows > 0 && a.rows.countBetween(own) == own.rows &&
      b.rows.countBetween(other) == other.rows)
    return By::Rows;
  return a.writes.countBetween(own) > 0 && b.writes.countBetween(other) > 0 ? By::Writes : By::Steps;
}

Int Lockstep::secondAt(Int step) const {
  const auto& [a, b] = sides_;
  if (step <= 0) return 0;
  if (step >= a.run->steps()) return b.run->steps();
  const std::size_t stage = a.run->stageOfStep(step);
  const std::optional<std::size_t> partner = partnerOf(stage);
  if (!partner) {
    // The second run waits where the last stage that they share has left it.
    for (std::size_t i = stage; i-- > 0;)
      if (const std::optional<std::size_t> earlier = partnerOf(i)) return endOf(b.run->extentOf(*earlier));
    return 0;
  }
  const Run::Extent own = a.run->extentOf(stage);
  const Run::Extent other = b.run->extentOf(*partner);
  if (step == endOf(own)) return endOf(other);

  // The two meet at each milestone of the first, and move evenly in between.
  std::pair from(own.stepsBefore, other.stepsBefore);
  std::pair to(endOf(own), endOf(other));
  if (const By pace = paceOf(stage); pace != By::Steps) {
    const Milestones& mine = pace == By::Rows ? a.rows : a.writes;
    const Milestones& theirs = pace == By::Rows ? b.rows : b.writes;
    const auto meeting = [&](const Milestones::Entry& entry) {
      const Int done = entry.count - mine.atOrBefore(own.stepsBefore).count;
      if (pace == By::Rows && done > other.rows) return std::pair(entry.step, endOf(other));
      const Int due = theirs.atOrBefore(other.stepsBefore).count +
                      (pace == By::Rows ? done : scaled(done, mine.countBetween(own), theirs.countBetween(other)));
      return std::pair(entry.step, std::max(other.stepsBefore, theirs.reaching(due).step));
    };
    if (const Milestones::Entry last = mine.atOrBefore(step); last.step > own.stepsBefore) from = meeting(last);
    if (const auto next = mine.after(step); next && next->step <= endOf(own)) to = meeting(*next);
  }
  return from.second + scaled(step - from.first, to.first - from.first, to.second - from.second);
}

Int Lockstep::firstAt(Int secondStep) const {
  const auto steps = std::views::iota(Int{0}, sides_[0].run->steps());
  return *std::ranges::partition_point(steps, [&](Int step) { return secondAt(step) < secondStep; });
}

} // namespace pixelstep
