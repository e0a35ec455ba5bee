#include "ui/tools/chart.hpp"

#include "ui/widgets/text.hpp"

#include <algorithm>
#include <cmath>

namespace pixelstep::ui {

Chart::Chart(const Series& series, Rect area, Int firstStep, Int lastStep)
    : series_(series), area_(area), firstStep_(firstStep),
      steps_(static_cast<double>(std::max<Int>(1, lastStep - firstStep))), low_(series.low.toDouble()),
      high_(series.high.toDouble()) {
  // Zero is taken in, unless that would flatten the rest.
  const double span = high_ - low_;
  if (low_ > 0 && (low_ <= span || span == 0)) low_ = 0;
  if (high_ < 0 && (-high_ <= span || span == 0)) high_ = 0;
}

float Chart::xOf(Int step) const {
  return area_.min.x + area_.size().x * static_cast<float>(static_cast<double>(step - firstStep_) / steps_);
}

float Chart::yOf(double value) const {
  return area_.max.y - area_.size().y * (high_ > low_ ? static_cast<float>((value - low_) / (high_ - low_)) : 0.5F);
}

Int Chart::stepAt(float x) const {
  return firstStep_ + std::llround(steps_ * std::clamp((x - area_.min.x) / std::max(area_.size().x, 1.0F), 0.0F, 1.0F));
}

void Chart::drawScale(Notation notation) const {
  const auto rule = [&](double value, ImU32 color) {
    const float y = std::round(yOf(value));
    ImGui::GetWindowDrawList()->AddRectFilled({area_.min.x, y}, {area_.max.x, y + 1}, color);
    return Rect{{area_.min.x, y}, {area_.max.x, y + 1}};
  };
  const auto label = [&](const Number& value, float anchor) {
    drawText({area_.min.x, yOf(value.toDouble()) + (anchor > 0 ? -1.0F : 2.0F)}, toText(value, notation),
             palette().muted, {Face::Regular, 12}, {0, anchor});
  };
  rule(high_, palette().border);
  rule(low_, palette().border);
  label(series_.high.toDouble() == high_ ? series_.high : 0, 1);
  if (high_ > low_) label(series_.low.toDouble() == low_ ? series_.low : 0, 0);
  if (low_ > 0 || high_ < 0) return;
  landmark("zero line", rule(0, palette().faint));
  if (low_ < 0 && high_ > 0) label(0, yOf(0) > area_.center().y ? 1 : 0);
}

void Chart::drawRows(Int now) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const std::vector<Series::Bucket>& buckets = series_.buckets;
  const float spacing =
      (xOf(buckets.back().lastStep) - xOf(buckets.front().firstStep)) / static_cast<float>(buckets.size());
  const bool sparse = buckets.size() == 1 || spacing >= px(5);
  const auto colorAt = [&](Int step) {
    return step <= now ? palette().primary : mixed(palette().primary, palette().paper, 0.6F);
  };
  std::optional<ImVec2> pen;
  for (auto next = buckets.begin(); next != buckets.end();) {
    // All that falls in one column of the screen is one upright stroke.
    Series::Bucket column = *next++;
    const float x = std::floor(xOf(column.firstStep));
    for (; next != buckets.end() && std::floor(xOf(next->firstStep)) == x; ++next)
      column = {column.firstStep,
                next->lastStep,
                column.first,
                next->last,
                std::min(column.low, next->low),
                std::max(column.high, next->high)};
    const ImU32 color = colorAt(column.firstStep);
    if (pen) list.AddLine(*pen, {x, yOf(column.first)}, color, sparse ? px(2) * 0.8F : 1);
    if (column.low < column.high) list.AddRectFilled({x, yOf(column.high)}, {x + 1, yOf(column.low) + 1}, color);
    pen = {x, yOf(column.last)};
  }
  for (std::size_t i = 0; sparse && i < buckets.size(); ++i)
    list.AddCircleFilled({std::floor(xOf(buckets[i].firstStep)) + 0.5F, yOf(buckets[i].first) + 0.5F},
                         px(spacing < px(12) && buckets.size() > 1 ? 2 : 3), colorAt(buckets[i].firstStep));
}

} // namespace pixelstep::ui
