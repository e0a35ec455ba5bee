#pragma once

#include "core/raster/color.hpp"

#include <imgui.h>

#include <cstdint>
#include <filesystem>

// Colours, fonts and sizes. Like the ImGui context that they are applied to, there is one set at a time.

namespace pixelstep::ui {

struct Palette {
  ImU32 paper; ///< the grid, cards and fields
  ImU32 panel;
  ImU32 control;
  ImU32 controlHovered;
  ImU32 border;
  ImU32 ink;
  ImU32 muted;
  ImU32 faint;
  ImU32 primary; ///< what can be pressed or is selected
  ImU32 primaryWash;
  ImU32 now; ///< the current step, the same in grid, code and table
  ImU32 nowText;
  ImU32 nowWash;
  ImU32 nowPale;
  ImU32 window;
  ImU32 result;
  ImU32 danger;
  ImU32 dangerWash;
};

const Palette& palette();
bool isDark(ImU32 color);

/// While it lives, `palette()` is the one that shows on this background, whatever the theme.
class PaletteScope {
public:
  explicit PaletteScope(ImU32 background);
  PaletteScope(const PaletteScope&) = delete;
  PaletteScope& operator=(const PaletteScope&) = delete;
  ~PaletteScope();

private:
  const Palette* before_;
};

constexpr ImU32 toScreen(Color color) { return IM_COL32(color.channel(0), color.channel(1), color.channel(2), 255); }
ImU32 faded(ImU32 color, float opacity);
ImU32 mixed(ImU32 from, ImU32 to, float share);

enum class Face : std::uint8_t { Regular, Bold, Code, CodeBold };

struct TextStyle {
  Face face = Face::Regular;
  float size = 16;
};

inline constexpr TextStyle bodyText{Face::Regular, 16};
inline constexpr TextStyle boldText{Face::Bold, 16};
inline constexpr TextStyle smallText{Face::Regular, 14};
inline constexpr TextStyle headingText{Face::Bold, 13};
inline constexpr TextStyle titleText{Face::Bold, 19};

/// Loads the fonts into a new ImGui context, and sets its options. Throws InputError if a font is missing.
void prepareContext(const std::filesystem::path& fontFolder);
ImFont* fontOf(Face face);

/// Call before a frame begins. `scale` is the screen's density times the user's text size.
void applyLook(bool dark, float scale);
/// A length at the current scale, in whole screen pixels.
float px(float length);
ImVec2 px(float x, float y);

/// Sets the font for ImGui's own widgets while it lives.
class FontScope {
public:
  explicit FontScope(TextStyle style) { ImGui::PushFont(fontOf(style.face), px(style.size)); }
  FontScope(const FontScope&) = delete;
  FontScope& operator=(const FontScope&) = delete;
  ~FontScope() { ImGui::PopFont(); }
};

} // namespace pixelstep::ui
