#include "ui/world/tabs.hpp"

#include "ui/widgets/controls.hpp"

#include <cmath>

namespace pixelstep::ui {

float drawTabs(ImVec2 left, std::span<const std::string_view> names, std::size_t& index) {
  constexpr TextStyle chosenText{Face::Bold, 15};
  const auto widthOf = [&](std::string_view name) { return std::round(sizeOf(name, chosenText).x) + px(20); };
  Rect all{left - px(0, 14), left + px(4, 14)};
  for (const std::string_view name : names) all.max.x += widthOf(name);
  drawCard(all, palette().control);

  ImVec2 at = all.min + px(2, 2);
  for (std::size_t i = 0; i < names.size(); ++i) {
    ImGui::SetCursorScreenPos(at);
    if (hotspot("tab " + std::string(names[i]), {widthOf(names[i]), all.size().y - 2 * px(2)})) index = i;
    const bool chosen = index == i;
    if (chosen) drawCard(lastItemRect(), palette().paper, palette().border);
    drawText(lastItemRect().center(), names[i], chosen || ImGui::IsItemHovered() ? palette().ink : palette().muted,
             chosen ? chosenText : TextStyle{Face::Regular, 15}, {0.5F, 0.5F});
    at.x += widthOf(names[i]);
  }
  return all.max.x;
}

} // namespace pixelstep::ui
