#pragma once

#include <imgui.h>

#include <map>
#include <string>
#include <string_view>

namespace pixelstep::ui {

struct Rect {
  ImVec2 min;
  ImVec2 max;

  ImVec2 size() const { return max - min; }
  ImVec2 center() const { return (min + max) / 2; }
  Rect grown(float margin) const { return {min - ImVec2(margin, margin), max + ImVec2(margin, margin)}; }
  bool contains(ImVec2 point) const {
    return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
  }
};

inline Rect lastItemRect() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

/// Where each named control is, for whoever drives the window without eyes. Null unless somebody asks.
inline std::map<std::string, Rect, std::less<>>* landmarks = nullptr;

inline void landmark(std::string_view name, Rect place = lastItemRect()) {
  if (landmarks != nullptr) (*landmarks)[std::string(name)] = place;
}

} // namespace pixelstep::ui
