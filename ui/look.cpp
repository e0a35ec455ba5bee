#include "ui/look.hpp"

#include "core/base/error.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace pixelstep::ui {
namespace {

struct Look {
  const Palette* palette = &art::paletteOf(false);
  float scale = 1;
  std::array<ImFont*, 4> fonts{};
};

Look& look() {
  static Look current;
  return current;
}

void applyColors(ImGuiStyle& style, const Palette& p) {
  const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> roles) {
    for (const ImGuiCol role : roles) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(color);
  };
  set(0, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_NavCursor});
  set(p.ink, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
  set(p.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set(p.paper, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_FrameBg, ImGuiCol_FrameBgActive,
                ImGuiCol_FrameBgHovered, ImGuiCol_PopupBg, ImGuiCol_CheckboxSelectedBg});
  set(p.border, {ImGuiCol_Border, ImGuiCol_Separator});
  set(p.control, {ImGuiCol_Button, ImGuiCol_HeaderHovered});
  set(p.controlHovered, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrab});
  set(p.faint, {ImGuiCol_ScrollbarGrabHovered});
  set(p.primaryWash, {ImGuiCol_Header, ImGuiCol_HeaderActive});
  set(p.primary, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  set(faded(p.primary, 0.3F), {ImGuiCol_TextSelectedBg});
  set(faded(toScreen({0x0A0E18}), 0.5F), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

const Palette& palette() { return *look().palette; }

PaletteScope::PaletteScope(ImU32 background)
    : before_(std::exchange(look().palette, &art::paletteOf(isDark(background)))) {}
PaletteScope::~PaletteScope() { look().palette = before_; }

void prepareContext(const std::filesystem::path& fontFolder) {
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigInputTextCursorBlink = false; // blinking would keep an idle window drawing
  const auto add = [&](std::string_view name, const ImFontConfig& config) {
    const std::filesystem::path file = fontFolder / name;
    if (!std::filesystem::exists(file)) throw InputError("the font " + file.string() + " is missing");
    return ImGui::GetIO().Fonts->AddFontFromFileTTF(file.string().c_str(), bodyText.size, &config);
  };
  // DejaVu fills the gaps: arrows, brackets, and the Greek letters, since Ubuntu's α looks like an a.
  static constexpr std::array<ImWchar, 3> greek{u'α', u'γ', 0};
  static constexpr std::array<ImWchar, 3> subscriptK{u'ₖ', u'ₖ', 0};
  ImFontConfig symbols;
  symbols.MergeMode = true;
  ImFontConfig subscript = symbols; // its k is too small and too high as it comes
  symbols.ExtraSizeScale = 1.08F;
  symbols.GlyphExcludeRanges = subscriptK.data();
  subscript.ExtraSizeScale = 1.45F;
  subscript.GlyphOffset = {0, 3};

  std::size_t face = 0;
  for (const std::string_view name : art::fontFiles) {
    ImFontConfig letters;
    if (name.starts_with("Ubuntu")) letters.GlyphExcludeRanges = greek.data();
    look().fonts.at(face++) = add(name, letters);
    add(art::symbolFontFile, symbols);
    add(art::symbolFontFile, subscript);
  }
}

ImFont* fontOf(Face face) { return look().fonts.at(std::to_underlying(face)); }

float px(float length) { return std::round(length * look().scale); }
ImVec2 px(float x, float y) { return {px(x), px(y)}; }

void applyLook(bool dark, float scale) {
  look().palette = &art::paletteOf(dark);
  look().scale = scale;
  ImGuiStyle& style = ImGui::GetStyle();
  applyColors(style, palette());
  style.FontSizeBase = px(bodyText.size);
  style.WindowPadding = px(10, 10);
  style.FramePadding = px(8, 6);
  style.ItemSpacing = px(6, 6);
  style.ItemInnerSpacing = px(8, 4);
  style.WindowRounding = px(12);
  style.PopupRounding = style.ChildRounding = px(8);
  style.FrameRounding = style.GrabRounding = px(6);
  style.ScrollbarSize = px(10);
  style.FrameBorderSize = style.PopupBorderSize = style.WindowBorderSize = 1;
  style.DisabledAlpha = 0.4F;
  style.HoverFlagsForTooltipNav = ImGuiHoveredFlags_DelayNormal | ImGuiHoveredFlags_NoSharedDelay;
  style.HoverFlagsForTooltipMouse = ImGuiHoveredFlags_DelayNormal | ImGuiHoveredFlags_AllowWhenDisabled;
}

} // namespace pixelstep::ui
