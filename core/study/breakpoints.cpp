#include "core/study/breakpoints.hpp"

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/trace/value.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

std::optional<Int> wholeIn(std::string_view text, Int least, Int most) {
  const std::optional<Number> number = parseDecimal(trimmed(text));
  if (!number || !number->isWhole() || *number < least || *number > most) return std::nullopt;
  return number->floor();
}

/// "(3, 4)", "3,4" or "pixel [3, 4]".
std::optional<Pixel> pixelIn(std::string_view text) {
  if (text.starts_with("pixel")) text = trimmed(text.substr(5));
  if ((text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']')))
    text = trimmed(text.substr(1, text.size() - 2));
  const std::size_t between = text.find(text.contains(',') ? ',' : ' ');
  if (between == std::string_view::npos) return std::nullopt;
  const std::optional<Int> x = wholeIn(text.substr(0, between), -limits::coordinate, limits::coordinate);
  const std::optional<Int> y = wholeIn(text.substr(between + 1), -limits::coordinate, limits::coordinate);
  return x && y ? std::optional(Pixel{*x, *y}) : std::nullopt;
}

} // namespace

std::string breakpointText(const Breakpoint& breakpoint) {
  std::vector<std::string> parts;
  if (breakpoint.line > 0) parts.push_back("line " + std::to_string(breakpoint.line));
  if (breakpoint.pixel) parts.push_back(Value(*breakpoint.pixel).text());
  if (!breakpoint.condition.empty()) parts.push_back(breakpoint.condition);
  return joined(parts, " if ");
}

Breakpoint parseBreakpoint(std::string_view text, const Breakpoint& home) {
  constexpr Int mostLines = 99;
  constexpr std::string_view joint = " if ";
  const std::string padded = " " + std::string(trimmed(text)) + " ";
  const std::size_t split = std::min(lowered(padded).find(joint), padded.size());
  const std::string place(trimmed(lowered(replaced(padded.substr(0, split), "−", "-"))));

  Breakpoint parsed{.condition = std::string(trimmed(padded.substr(std::min(split + joint.size(), padded.size()))))};
  if (place.starts_with("line") && home.item)
    parsed.line = static_cast<int>(wholeIn(place.substr(4), 1, mostLines).value_or(0));
  parsed.pixel = pixelIn(place);
  if (parsed.line == 0 && !parsed.pixel && (!place.empty() || parsed.condition.empty()))
    parsed.condition = trimmed(text);
  if (parsed.line > 0) std::tie(parsed.item, parsed.stage) = std::tie(home.item, home.stage);
  return parsed;
}

Breakpoint breakpointOnLine(const Scene& scene, std::size_t stage, int line) {
  const std::size_t item = scene.stages.at(stage).item;
  return {.item = item, .stage = stage - scene.firstStageOf(item), .line = line};
}

bool samePlace(const Breakpoint& a, const Breakpoint& b) {
  return a.pixel == b.pixel && a.line == b.line && (a.pixel || (a.item == b.item && a.stage == b.stage));
}

void toggleBreakpoint(std::vector<Breakpoint>& breakpoints, const Breakpoint& breakpoint) {
  if (std::erase_if(breakpoints, [&](const Breakpoint& other) { return samePlace(other, breakpoint); }) == 0)
    breakpoints.push_back(breakpoint);
}

StageRange stagesOf(const Breakpoint& breakpoint, const Scene& scene) {
  if (!breakpoint.item) return {0, scene.stages.size()};
  const StageRange item{scene.firstStageOf(*breakpoint.item), scene.firstStageOf(*breakpoint.item + 1)};
  if (breakpoint.line == 0 && breakpoint.stage == 0) return item;
  if (breakpoint.stage >= item.end - item.first) return {};
  return {item.first + breakpoint.stage, item.first + breakpoint.stage + 1};
}

} // namespace pixelstep
