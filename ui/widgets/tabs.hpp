#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

namespace pixelstep::ui {

struct TabLook {
  std::string_view kind = "tab"; ///< what each one's landmark begins with
  float textSize = 15;
  float padding = 20;
};

float widthOfTabs(std::span<const std::string_view> names, const TabLook& look);

/// A row of tabs whose left edge has its middle at `left`. A click changes `index`. Gives where the row ends.
float drawTabs(ImVec2 left, std::span<const std::string_view> names, std::size_t& index, const TabLook& look = {});

} // namespace pixelstep::ui
