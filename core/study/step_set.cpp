#include "core/study/step_set.hpp"

#include "core/base/limits.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace pixelstep {
namespace {

constexpr Int wordSize = 64;
static_assert(limits::steps < std::numeric_limits<std::uint32_t>::max());

std::uint64_t bitOf(Int step) { return std::uint64_t{1} << static_cast<unsigned>(step % wordSize); }

} // namespace

Int StepSet::size() const { return words_.empty() ? 0 : Int{words_.back().before} + std::popcount(words_.back().bits); }

void StepSet::add(Int step) {
  const auto index = static_cast<std::uint32_t>(step / wordSize);
  if (words_.empty() || words_.back().index != index) words_.push_back({index, static_cast<std::uint32_t>(size()), 0});
  words_.back().bits |= bitOf(step);
}

Int StepSet::countTo(Int step) const {
  if (step < 0) return 0;
  const auto word = std::ranges::partition_point(words_, [&](const Word& w) { return w.index < step / wordSize; });
  if (word == words_.end()) return size();
  const std::uint64_t upToStep = word->index == step / wordSize ? 2 * bitOf(step) - 1 : 0;
  return Int{word->before} + std::popcount(word->bits & upToStep);
}

Int StepSet::nth(Int rank) const {
  const Word& word = *(std::ranges::partition_point(words_, [&](const Word& w) { return w.before <= rank; }) - 1);
  std::uint64_t bits = word.bits;
  for (Int passed = word.before; passed < rank; ++passed) bits &= bits - 1;
  return word.index * wordSize + std::countr_zero(bits);
}

std::optional<Int> StepSet::firstAfter(Int step) const {
  const Int rank = countTo(step);
  return rank < size() ? std::optional(nth(rank)) : std::nullopt;
}

std::optional<Int> StepSet::lastBefore(Int step) const {
  const Int rank = countTo(step - 1);
  return rank > 0 ? std::optional(nth(rank - 1)) : std::nullopt;
}

} // namespace pixelstep
