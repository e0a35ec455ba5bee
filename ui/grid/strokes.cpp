#include "ui/grid/strokes.hpp"

#include "ui/look.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <vector>

namespace pixelstep::ui {
namespace {

// Past this many screen pixels of line, a path is a solid smear, so only some of its segments are drawn.
constexpr double mostLength = 150'000;
constexpr std::size_t longestRun = 2000; // vertex indexes have 16 bits

using Runs = std::vector<std::vector<ImVec2>>;

/// ImGui's joints grow spikes at sharp corners, so a run ends there.
bool continues(const std::vector<ImVec2>& run, const ScreenSegment& next) {
  if (run.size() >= longestRun || run.back() != toImVec(next.first)) return false;
  return glm::dot(toVec(run.back() - run[run.size() - 2]), next.second - next.first) >= 0;
}

Runs dashesOf(const std::vector<ScreenSegment>& segments) {
  const double dash = px(6);
  const double period = px(10);
  Runs dashes;
  double phase = 0;
  for (const auto& [a, b] : segments) {
    const double length = glm::distance(a, b);
    for (int i = 0; i * period - phase < length; ++i) {
      const double start = i * period - phase;
      if (start + dash > 0)
        dashes.push_back({toImVec(glm::mix(a, b, std::max(start, 0.0) / length)),
                          toImVec(glm::mix(a, b, std::min(start + dash, length) / length))});
    }
    phase = std::fmod(phase + length, period);
  }
  return dashes;
}

Runs runsOf(const std::vector<ScreenSegment>& segments) {
  Runs runs;
  for (const ScreenSegment& segment : segments) {
    if (runs.empty() || !continues(runs.back(), segment)) runs.push_back({toImVec(segment.first)});
    runs.back().push_back(toImVec(segment.second));
  }
  return runs;
}

} // namespace

std::optional<ScreenSegment> clippedTo(const Rect& rect, glm::dvec2 a, glm::dvec2 b, double from, double to) {
  const glm::dvec2 along = b - a;
  for (int axis = 0; axis < 2; ++axis) {
    const double low = toVec(rect.min)[axis] - a[axis];
    const double high = toVec(rect.max)[axis] - a[axis];
    if (along[axis] == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    from = std::max(from, std::min(low / along[axis], high / along[axis]));
    to = std::min(to, std::max(low / along[axis], high / along[axis]));
  }
  if (from > to || a == b) return std::nullopt;
  return ScreenSegment{from == 0 ? a : a + along * from, to == 1 ? b : a + along * to};
}

void stroke(std::span<const glm::dvec2> screenPoints, bool closed, const Rect& clip, const Pen& pen) {
  if (screenPoints.empty()) return;
  std::vector<ScreenSegment> segments;
  double length = 0;
  glm::dvec2 last = screenPoints.front();
  const std::size_t end = screenPoints.size() + (closed ? 1 : 0);
  for (std::size_t i = 1; i < end; ++i) {
    const glm::dvec2 next = screenPoints[i % screenPoints.size()];
    if (i + 1 < end && glm::distance(last, next) < 1.5) continue;
    if (const auto visible = clippedTo(clip.grown(px(8)), last, next)) {
      segments.push_back(*visible);
      length += glm::distance(visible->first, visible->second);
    }
    last = next;
  }
  if (const auto stride = static_cast<std::size_t>(length / mostLength) + 1; stride > 1)
    std::erase_if(segments,
                  [stride, index = std::size_t{0}](const ScreenSegment&) mutable { return index++ % stride != 0; });

  const Runs runs = pen.dashed && length < mostLength / 8 ? dashesOf(segments) : runsOf(segments);
  const auto draw = [&](ImU32 color, float thickness) {
    for (const std::vector<ImVec2>& run : runs)
      ImGui::GetWindowDrawList()->AddPolyline(run.data(), static_cast<int>(run.size()), color, thickness);
  };
  if (pen.haloed && length < mostLength / 8) draw(faded(palette().paper, 0.55F), pen.thickness + px(2));
  draw(pen.color, pen.thickness);
}

} // namespace pixelstep::ui
