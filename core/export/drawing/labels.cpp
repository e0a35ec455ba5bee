#include "core/export/drawing/labels.hpp"

#include <glm/geometric.hpp>

#include <limits>
#include <tuple>

namespace pixelstep::art {

constexpr std::size_t mostKept = 400;

void Labels::add(Kind kind, Vec screenPoint, std::string text, Rgba color) {
  if (labels_.size() < mostKept && area_.grown(px(4)).contains(screenPoint))
    labels_.push_back({kind, screenPoint, std::move(text), color});
}

void Labels::avoid(const Box& box) {
  if (obstacles_.size() < mostKept) obstacles_.push_back(box);
}

void Labels::avoid(std::span<const Vec> screenPoints, bool closed) {
  const std::size_t stride = screenPoints.size() / 48 + 1;
  for (std::size_t i = 0; i + 1 < screenPoints.size() && lines_.size() < mostKept; i += stride)
    lines_.emplace_back(screenPoints[i], screenPoints[std::min(i + stride, screenPoints.size() - 1)]);
  if (closed && lines_.size() < mostKept) lines_.emplace_back(screenPoints.back(), screenPoints.front());
}

double Labels::clutterAt(const Box& box) const {
  double clutter = 20 * (box.size().x * box.size().y - box.overlapWith(area_));
  for (const Box& other : placed_) clutter += 10 * box.overlapWith(other);
  for (const Box& obstacle : obstacles_) clutter += 2 * box.overlapWith(obstacle);
  for (const auto& [a, b] : lines_)
    if (const auto inside = clippedTo(box, a, b)) clutter += px(6) * glm::distance(inside->first, inside->second);
  return clutter;
}

Box Labels::placeBeside(const Label& label, Vec size, double gap) const {
  static constexpr std::array<Vec, 8> directions{
      {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}}};
  Box best{};
  double least = std::numeric_limits<double>::max();
  for (const double reach : {1.0, 1.7, 2.6}) {
    for (const Vec direction : directions) {
      const double distance = gap * reach * (direction.x * direction.y != 0 ? 0.7 : 1);
      const Vec middle = label.at + direction * (size / 2.0 + distance);
      const Box box{middle - size / 2.0, middle + size / 2.0};
      const double clutter = clutterAt(box) + (reach - 1) * px(90);
      if (clutter < least - 1) std::tie(least, best) = std::pair(clutter, box);
    }
  }
  return best;
}

void Labels::drawOn(Medium& medium) {
  std::ranges::stable_sort(labels_, {}, &Label::kind);
  const Palette& palette = *medium.palette;
  for (const Label& label : labels_) {
    const bool callout = label.kind == Kind::Callout;
    const TextStyle style = callout ? TextStyle{Face::Regular, 15} : TextStyle{Face::Bold, 15};
    const Vec size = medium.sizeOf(label.text, style) + (callout ? Vec(px(20), px(14)) : Vec(px(6), px(3)));
    const Box box = label.kind == Kind::Centered ? Box{label.at - size / 2.0, label.at + size / 2.0}
                                                 : placeBeside(label, size, px(callout ? 42 : 10));
    // Text on text can be read as neither.
    if (!callout &&
        std::ranges::any_of(placed_, [&](const Box& other) { return box.grown(-px(2)).overlapWith(other) > 0; }))
      continue;
    placed_.push_back(box);
    if (callout) {
      medium.lines({{label.at, glm::clamp(label.at, box.min + px(4), box.max - px(4))}}, palette.now, 1);
      medium.fill(box, palette.paper, px(7));
      medium.frame(box, palette.now, px(7), 1);
    } else {
      medium.fill(box, faded(palette.paper, 0.88), px(4));
    }
    medium.text(box.center(), label.text, callout ? palette.ink : label.color, style, {0.5, 0.5});
  }
}

} // namespace pixelstep::art
