#pragma once

#include "core/engine/run.hpp"

#include <array>
#include <memory>
#include <optional>

namespace pixelstep {

/// How many of something, such as writes, a run has done by each step. Past a million it keeps a sample of them.
class Milestones {
public:
  struct Entry {
    Int step = 0;
    Int count = 0;
  };

  /// One more, at the latest step or a later one.
  void note(Int step);
  Entry atOrBefore(Int step) const;
  std::optional<Entry> after(Int step) const;
  /// The last entry that has not passed `count`.
  Entry reaching(Int count) const;
  Int countBetween(const Run::Extent& extent) const;

private:
  std::vector<Entry> entries_{{}};
  Int leastGap_ = 1;
};

/// One of two runs, with what is known of its progress.
struct Paced {
  std::shared_ptr<const Run> run;
  Milestones writes{};
  Milestones rows{}; ///< of those that were looked at
};

/// Says where a second run stands at each step of the first. Raw steps would mislead, since algorithms cut their
/// work differently, so each stage keeps pace with its counterpart by table row or by the share of its pixels written.
class Lockstep {
public:
  enum class By : std::uint8_t { Steps, Rows, Writes };

  Lockstep(Paced first, Paced second);

  const Paced& side(std::size_t index) const { return sides_.at(index); }
  /// The second run's stage that does the work of this one of the first.
  std::optional<std::size_t> partnerOf(std::size_t stage) const;
  /// For a stage that has a partner.
  By paceOf(std::size_t stage) const;

  /// It never decreases, and the two runs start and end together.
  Int secondAt(Int step) const;
  /// The first step of the first run by which the second has taken this one.
  Int firstAt(Int secondStep) const;

private:
  std::array<Paced, 2> sides_;
};

/// The keys of a stage's columns.
std::vector<std::string> columnKeysOf(const Scene& scene, std::size_t stage);

} // namespace pixelstep
