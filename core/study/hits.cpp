#include "core/study/hits.hpp"

#include <algorithm>

namespace pixelstep {

Hits::Report Hits::reportOn(std::size_t breakpoint, Int step) const {
  const std::scoped_lock lock(mutex_);
  const Entry& entry = entries_.at(breakpoint);
  const Int ordinal = entry.steps.countTo(step);
  return {entry.steps.countTo(never), ordinal > entry.steps.countTo(step - 1) ? ordinal : 0, entry.fault, entry.remark};
}

Int Hits::searched() const {
  const std::scoped_lock lock(mutex_);
  return searched_;
}

std::optional<Int> Hits::firstAfter(Int step) const {
  const std::scoped_lock lock(mutex_);
  Int first = never;
  for (const Entry& entry : entries_) first = std::min(first, entry.steps.firstAfter(step).value_or(never));
  return first <= searched_ ? std::optional(first) : std::nullopt;
}

std::optional<Int> Hits::lastBefore(Int step) const {
  const std::scoped_lock lock(mutex_);
  std::optional<Int> last;
  for (const Entry& entry : entries_) last = std::max(last, entry.steps.lastBefore(std::min(step, searched_ + 1)));
  return last;
}

bool Hits::isFull() const {
  const std::scoped_lock lock(mutex_);
  std::size_t bytes = 0;
  for (const Entry& entry : entries_) bytes += entry.steps.bytes();
  return bytes >= budget_;
}

void Hits::add(std::size_t breakpoint, std::span<const Int> steps) {
  const std::scoped_lock lock(mutex_);
  for (const Int step : steps) entries_[breakpoint].steps.add(step);
}

void Hits::setSearched(Int step) {
  const std::scoped_lock lock(mutex_);
  searched_ = step;
}

void Hits::setFault(std::size_t breakpoint, std::string fault) {
  const std::scoped_lock lock(mutex_);
  entries_.at(breakpoint) = {{}, std::move(fault), {}};
}

void Hits::setRemark(std::size_t breakpoint, std::string remark) {
  const std::scoped_lock lock(mutex_);
  entries_.at(breakpoint).remark = std::move(remark);
}

} // namespace pixelstep
