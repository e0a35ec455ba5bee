#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

namespace pixelstep::ui {

/// A row of tabs whose left edge has its middle at `left`. A click changes `index`. Gives where the row ends.
float drawTabs(ImVec2 left, std::span<const std::string_view> names, std::size_t& index);

} // namespace pixelstep::ui
