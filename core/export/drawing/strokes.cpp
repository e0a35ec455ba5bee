#include "core/export/drawing/strokes.hpp"

#include <glm/geometric.hpp>

namespace pixelstep::art {
namespace {

constexpr std::size_t longestRun = 2000; // vertex indexes have 16 bits

using Runs = std::vector<Polyline>;

/// ImGui's joints grow spikes at sharp corners, so a run ends there.
bool continues(const Polyline& run, const Segment& next) {
  if (run.size() >= longestRun || run.back() != next.first) return false;
  return glm::dot(run.back() - run[run.size() - 2], next.second - next.first) >= 0;
}

Runs dashesOf(const std::vector<Segment>& segments, double dash, double period) {
  Runs dashes;
  double phase = 0;
  for (const auto& [a, b] : segments) {
    const double length = glm::distance(a, b);
    for (int i = 0; i * period - phase < length; ++i) {
      const double start = i * period - phase;
      if (start + dash > 0)
        dashes.push_back(
            {glm::mix(a, b, std::max(start, 0.0) / length), glm::mix(a, b, std::min(start + dash, length) / length)});
    }
    phase = std::fmod(phase + length, period);
  }
  return dashes;
}

Runs runsOf(const std::vector<Segment>& segments) {
  Runs runs;
  for (const Segment& segment : segments) {
    if (runs.empty() || !continues(runs.back(), segment)) runs.push_back({segment.first});
    runs.back().push_back(segment.second);
  }
  return runs;
}

} // namespace

std::optional<Segment> clippedTo(const Box& box, Vec a, Vec b, double from, double to) {
  const Vec along = b - a;
  for (int axis = 0; axis < 2; ++axis) {
    const double low = box.min[axis] - a[axis];
    const double high = box.max[axis] - a[axis];
    if (along[axis] == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    from = std::max(from, std::min(low / along[axis], high / along[axis]));
    to = std::min(to, std::max(low / along[axis], high / along[axis]));
  }
  if (from > to || a == b) return std::nullopt;
  return Segment{from == 0 ? a : a + along * from, to == 1 ? b : a + along * to};
}

void stroke(Medium& medium, std::span<const Vec> screenPoints, bool closed, const Box& clip, const Pen& pen) {
  if (screenPoints.empty()) return;
  std::vector<Segment> segments;
  double length = 0;
  Vec last = screenPoints.front();
  const std::size_t end = screenPoints.size() + (closed ? 1 : 0);
  for (std::size_t i = 1; i < end; ++i) {
    const Vec next = screenPoints[i % screenPoints.size()];
    if (i + 1 < end && glm::distance(last, next) < 1.5) continue;
    if (const auto visible = clippedTo(clip.grown(medium.px(8)), last, next)) {
      segments.push_back(*visible);
      length += glm::distance(visible->first, visible->second);
    }
    last = next;
  }
  if (const auto stride = static_cast<std::size_t>(length / medium.mostLength) + 1; stride > 1)
    std::erase_if(segments, [stride, index = std::size_t{0}](const Segment&) mutable { return index++ % stride != 0; });

  const Runs runs =
      pen.dashed && length < medium.mostLength / 8 ? dashesOf(segments, medium.px(6), medium.px(10)) : runsOf(segments);
  if (runs.empty()) return;
  if (pen.haloed && length < medium.mostLength / 8)
    medium.lines(runs, faded(medium.palette->paper, 0.55), pen.thickness + medium.px(2));
  medium.lines(runs, pen.color, pen.thickness);
}

} // namespace pixelstep::art
