#include "ui/widgets/tabs.hpp"

#include "ui/widgets/controls.hpp"

#include <cmath>

namespace pixelstep::ui {

namespace {

float widthOf(std::string_view name, const TabLook& look) {
  return std::round(sizeOf(name, {Face::Bold, look.textSize}).x) + px(look.padding);
}

} // namespace

float widthOfTabs(std::span<const std::string_view> names, const TabLook& look) {
  float width = px(4);
  for (const std::string_view name : names) width += widthOf(name, look);
  return width;
}

float drawTabs(ImVec2 left, std::span<const std::string_view> names, std::size_t& index, const TabLook& look) {
  const Rect all{left - px(0, look.textSize - 1), left + ImVec2(widthOfTabs(names, look), px(look.textSize - 1))};
  drawCard(all, palette().control);

  ImVec2 at = all.min + px(2, 2);
  for (std::size_t i = 0; i < names.size(); ++i) {
    ImGui::SetCursorScreenPos(at);
    if (hotspot(std::string(look.kind) + " " + std::string(names[i]),
                {widthOf(names[i], look), all.size().y - 2 * px(2)}))
      index = i;
    const bool chosen = index == i;
    if (chosen) drawCard(lastItemRect(), palette().paper, palette().border);
    drawText(lastItemRect().center(), names[i], chosen || ImGui::IsItemHovered() ? palette().ink : palette().muted,
             {chosen ? Face::Bold : Face::Regular, look.textSize}, {0.5F, 0.5F});
    at.x += widthOf(names[i], look);
  }
  return all.max.x;
}

} // namespace pixelstep::ui
