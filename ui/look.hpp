#pragma once

#include "core/export/drawing/style.hpp"

#include <imgui.h>

#include <cstdint>
#include <filesystem>

// Colours, fonts and sizes. Like the ImGui context that they are applied to, there is one set at a time.

namespace pixelstep::ui {

using art::bodyText;
using art::boldText;
using art::Face;
using art::faded;
using art::headingText;
using art::isDark;
using art::mixed;
using art::Palette;
using art::smallText;
using art::TextStyle;
using art::titleText;

const Palette& palette();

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

constexpr ImU32 toScreen(Color color) { return art::opaque(color); }
static_assert(toScreen({0x010203}) == IM_COL32(1, 2, 3, 255));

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
