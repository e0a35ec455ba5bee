#pragma once

#include "core/engine/conventions.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

/// Conventions that differ from some others in one setting.
struct ConventionChange {
  std::string setting; ///< "line_tie=straight"
  Conventions conventions;
};

/// Each other value of each of these keys.
std::vector<ConventionChange> changesOf(const Conventions& conventions, const std::vector<std::string_view>& keys);

} // namespace pixelstep
