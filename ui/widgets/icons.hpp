#pragma once

#include <imgui.h>

#include <cstdint>

namespace pixelstep::ui {

enum class Icon : std::uint8_t {
  Play,
  Pause,
  Forward,
  Back,
  NextRow,
  PreviousRow,
  End,
  Start,
  Up,
  Down,
  Right,
  Cross,
  Plus,
  Minus,
  Duplicate,
  Fit,
  Follow,
  Theme,
  LeftPanel,
  RightPanel,
  Folder,
  File,
  NextHit,
  PreviousHit,
  Plot,
};

/// Drawn from lines, so that it is sharp at any scale.
void drawIcon(Icon icon, ImVec2 center, float radius, ImU32 color);

} // namespace pixelstep::ui
