#include "ui/grid/labels.hpp"

#include "ui/widgets/controls.hpp"

#include <glm/geometric.hpp>

#include <array>

namespace pixelstep::ui {
namespace {

constexpr std::size_t mostKept = 400;

float overlapOf(const Rect& a, const Rect& b) {
  return std::max(0.0F, std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x)) *
         std::max(0.0F, std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y));
}

} // namespace

void Labels::add(Kind kind, glm::dvec2 screenPoint, std::string text, ImU32 color) {
  if (labels_.size() < mostKept && area_.grown(px(4)).contains(toImVec(screenPoint)))
    labels_.push_back({kind, toImVec(screenPoint), std::move(text), color});
}

void Labels::avoid(const Rect& rect) {
  if (obstacles_.size() < mostKept) obstacles_.push_back(rect);
}

void Labels::avoid(std::span<const glm::dvec2> screenPoints, bool closed) {
  const std::size_t stride = screenPoints.size() / 48 + 1;
  for (std::size_t i = 0; i + 1 < screenPoints.size() && lines_.size() < mostKept; i += stride)
    lines_.emplace_back(screenPoints[i], screenPoints[std::min(i + stride, screenPoints.size() - 1)]);
  if (closed && lines_.size() < mostKept) lines_.emplace_back(screenPoints.back(), screenPoints.front());
}

float Labels::clutterAt(const Rect& box) const {
  float clutter = 20 * (box.size().x * box.size().y - overlapOf(box, area_));
  for (const Rect& other : placed_) clutter += 10 * overlapOf(box, other);
  for (const Rect& obstacle : obstacles_) clutter += 2 * overlapOf(box, obstacle);
  for (const auto& [a, b] : lines_)
    if (const auto inside = clippedTo(box, a, b))
      clutter += px(6) * static_cast<float>(glm::distance(inside->first, inside->second));
  return clutter;
}

Rect Labels::placeBeside(const Label& label, ImVec2 size, float gap) const {
  static constexpr std::array<ImVec2, 8> directions{
      {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}}};
  Rect best{};
  float least = FLT_MAX;
  for (const float reach : {1.0F, 1.7F, 2.6F}) {
    for (const ImVec2 direction : directions) {
      const float distance = gap * reach * (direction.x * direction.y != 0 ? 0.7F : 1);
      const ImVec2 middle = label.at + direction * (size / 2 + ImVec2(distance, distance));
      const Rect box{middle - size / 2, middle + size / 2};
      const float clutter = clutterAt(box) + (reach - 1) * px(90);
      if (clutter < least - 1) std::tie(least, best) = std::pair(clutter, box);
    }
  }
  return best;
}

void Labels::draw() {
  std::ranges::stable_sort(labels_, {}, &Label::kind);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Label& label : labels_) {
    const bool callout = label.kind == Kind::Callout;
    const TextStyle style = callout ? TextStyle{Face::Regular, 15} : TextStyle{Face::Bold, 15};
    const ImVec2 size = sizeOf(label.text, style) + (callout ? px(20, 14) : px(6, 3));
    const Rect box = label.kind == Kind::Centered ? Rect{label.at - size / 2, label.at + size / 2}
                                                  : placeBeside(label, size, px(callout ? 42 : 10));
    // Text on text can be read as neither.
    if (!callout &&
        std::ranges::any_of(placed_, [&](const Rect& other) { return overlapOf(box.grown(-px(2)), other) > 0; }))
      continue;
    placed_.push_back(box);
    if (callout) {
      list.AddLine(label.at,
                   {std::clamp(label.at.x, box.min.x + px(4), box.max.x - px(4)),
                    std::clamp(label.at.y, box.min.y + px(4), box.max.y - px(4))},
                   palette().now);
      drawCard(box, palette().paper, palette().now);
    } else {
      list.AddRectFilled(box.min, box.max, faded(palette().paper, 0.88F), px(4));
    }
    drawText(box.center(), label.text, callout ? palette().ink : label.color, style, {0.5F, 0.5F});
  }
}

} // namespace pixelstep::ui
