#pragma once

#include "core/engine/document.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

/// An exam question: a small scene whose last item is to be worked by hand.
struct Problem {
  Document document;
  Value task;
};

struct ProblemRequest {
  std::string algorithm;
  Conventions conventions{};
  std::vector<std::string> traits{}; ///< names from the algorithm's listing, all of which the problem must have
};

/// What can be required of an algorithm's problems.
std::vector<Trait> traitsOf(std::string_view algorithm, const Conventions& conventions = {});

/// Different problems, the same on every platform for one seed. The first of them do not depend on `count`.
/// Throws InputError for an unknown name, or if so many cannot be found.
std::vector<Problem> poseProblems(const ProblemRequest& request, std::uint64_t seed, std::size_t count);

} // namespace pixelstep
