#pragma once

#include "core/check/reading.hpp"
#include "core/check/variations.hpp"

namespace pixelstep::grading {

/// The first of a part's readings that is right, or null.
const Reading* matchIn(const Part& part, Solution& solution);

/// Looks for the simplest thing that reproduces a wrong answer. Each variation is worked once, when it is first needed.
class CauseFinder {
public:
  CauseFinder(Solution& solution, Progress progress) : solution_(solution), progress_(std::move(progress)) {}

  /// Sets the report's causes, and changes `readings` to those under which the first cause holds.
  void find(const Answer& answer, const std::vector<std::size_t>& wrongParts, std::vector<const Reading*>& readings,
            Report& report);

private:
  struct Plan {
    std::vector<Variation> variations;
    bool isCutShort = false;
  };

  const Plan& planFor(const std::vector<const Reading*>& readings);
  /// False where the variation cannot run, or `test` finds that it lacks something.
  bool holds(const Variation& variation, const std::function<bool(Solution&)>& test);

  Solution& solution_;
  Progress progress_;
  std::map<std::array<bool, 3>, Plan> plans_;
  std::map<std::pair<std::vector<std::string>, const Mistake*>, Solution> solutions_;
};

} // namespace pixelstep::grading
