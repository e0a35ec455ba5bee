#pragma once

#include "core/engine/scene.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

/// "line 5", "(3, 4)", "p == 0", or either of the first two with "if" and a condition.
std::string breakpointText(const Breakpoint& breakpoint);

/// The other way. A line is one of `home`'s item and stage. Whatever else is typed is kept as the condition.
Breakpoint parseBreakpoint(std::string_view text, const Breakpoint& home);

/// A line of a stage's pseudocode.
Breakpoint breakpointOnLine(const Scene& scene, std::size_t stage, int line);

/// Whether they are on the same line or pixel, whatever their conditions.
bool samePlace(const Breakpoint& a, const Breakpoint& b);

/// Takes away those at its place, or else adds it.
void toggleBreakpoint(std::vector<Breakpoint>& breakpoints, const Breakpoint& breakpoint);

/// The stages in which it holds.
struct StageRange {
  std::size_t first = 0;
  std::size_t end = 0;

  bool contains(std::size_t stage) const { return stage >= first && stage < end; }
};

StageRange stagesOf(const Breakpoint& breakpoint, const Scene& scene);

} // namespace pixelstep
