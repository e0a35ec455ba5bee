#include "core/algorithms/clip/clip_problems.hpp"

#include "core/algorithms/clip/parametric_clip.hpp"

namespace pixelstep {

Window rolledRectangle(Dice& dice) {
  const Pixel low = rolledPixel(dice, {{2, 2}, 4, 3});
  const Pixel high = rolledPixel(dice, {{9, 8}, 4, 3});
  return {{low.toPoint(), high.toPoint()}};
}

std::optional<std::vector<Point>> rolledLine(Dice& dice, const Window& window) {
  const std::vector<ClipEdge> edges = clipEdges(window, "LRBT");
  const bool misses = dice.oneIn(6);
  for (int tries = 0; tries < 200; ++tries) {
    const Pixel from = rolledPixel(dice, clipProblemBox);
    const Pixel direction = rolledPixel(dice, {{-3, -3}, 7, 7});
    const Pixel to = from + direction * dice.between(2, 12);
    const bool level = direction.x == 0 || direction.y == 0;
    if (from == to || !clipProblemBox.contains(to) || (level && !dice.oneIn(5))) continue;
    std::vector ends{from.toPoint(), to.toPoint()};
    const auto shutsOut = [&](const ClipEdge& edge) { return !edge.contains(ends[0]) && !edge.contains(ends[1]); };
    if (std::ranges::any_of(edges, shutsOut)) continue;
    const Shape kept = clippedLines({onePath(ends)}, edges);
    if (kept.paths->empty() != misses) continue;
    if (misses) return ends;
    const Point& a = kept.paths->front().front().at;
    const Point& b = kept.paths->front().back().at;
    if ((a != ends[0] || b != ends[1]) && dot(b - a, b - a) >= 9 && isTidy(a, 4) && isTidy(b, 4)) return ends;
  }
  return std::nullopt;
}

Value windowText(const Window& window) {
  if (window.isRectangle()) return phrase("the window from {} to {}", window.corners[0], window.corners[1]);
  return phrase("the window with the corners {}", listedPoints(window.corners));
}

} // namespace pixelstep
