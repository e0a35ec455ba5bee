#include "core/algorithms/curve/round_body.hpp"

#include <algorithm>

namespace pixelstep {

RoundBody::RoundBody(Hub hub, Pixel radii, const Pen& pen, bool filled, Sector sector, const Outliner& outliner)
    : hub_(hub), filled_(filled), sector_(sector), dash_(filled ? Dash("solid") : pen.pattern()), samples_(pen.samples),
      walked_(outliner(radii)) {
  // Offsets count from the sample after the seam, and the pen's reach from the one before it.
  const Reach across = pen.samplesAcross();
  const Pixel outer = radii + Pixel{1, 1} * (across.last - hub.seam);
  const Pixel inner = radii + Pixel{1, 1} * (across.first - hub.seam);
  if (!filled && across.first == across.last) return;
  outer_ = outer == radii ? walked_ : outliner(outer);
  if (!filled && inner.x > 0 && inner.y > 0) inner_ = outliner(inner);
}

bool RoundBody::isOnDash(Pixel at) const {
  if (dash_.isSolid()) return true;
  // The pattern is stretched to fit a whole number of times, so that no dash is cut short where the curve closes.
  const Int position = walked_.positionOf(hub_.offsetOf(at));
  const Int repeats = walked_.perimeter() / (samples_ * dash_.period());
  return dash_.isOnAt(repeats == 0 ? position / samples_ : position * repeats * dash_.period() / walked_.perimeter());
}

Reach RoundBody::rows() const {
  if (outer_.top() < 0) return {0, -1};
  return {hub_.pixel.y - hub_.seam - outer_.top(), hub_.pixel.y + outer_.top()};
}

std::vector<RoundSpan> RoundBody::spansOn(Int y) const {
  using enum RoundSpan::Part;
  const Int row = std::abs(hub_.offsetOf({0, y}).y);
  const Int nearest = row <= inner_.top() ? inner_.runOn(row).first : 0;
  const Int farthest = outer_.runOn(row).last;
  const Reach walked = row <= walked_.top() ? walked_.runOn(row) : Reach{0, -1};

  std::vector<RoundSpan> spans;
  const auto addMirrored = [&](RoundSpan::Part part, Int first, Int last) {
    if (first > last) return;
    const Int left = hub_.pixel.x - hub_.seam;
    const Int right = hub_.pixel.x;
    spans.insert(spans.begin(), {part, {left - last, first == 0 ? right + last : left - first}});
    if (first > 0) spans.push_back({part, {right + first, right + last}});
  };
  addMirrored(Inside, nearest, std::min(farthest, walked.first - 1));
  addMirrored(Outside, std::max(nearest, walked.last + 1), farthest);
  return spans;
}

} // namespace pixelstep
