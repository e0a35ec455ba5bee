#pragma once

#include "core/math/integer.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace pixelstep {

/// Some of a run's steps, in at most two bits for each step of the run, and nothing for a stretch that has none.
class StepSet {
public:
  /// Steps come in order. One that is there already changes nothing.
  void add(Int step);

  /// How many there are up to and including `step`.
  Int countTo(Int step) const;
  std::optional<Int> firstAfter(Int step) const;
  std::optional<Int> lastBefore(Int step) const;
  std::size_t bytes() const { return words_.capacity() * sizeof(Word); }

private:
  struct Word {
    std::uint32_t index;
    std::uint32_t before; // how many steps the earlier words hold
    std::uint64_t bits;
  };

  Int size() const;
  /// Counted from 0.
  Int nth(Int rank) const;

  std::vector<Word> words_;
};

} // namespace pixelstep
