#include "ui/look.hpp"

#include "core/base/error.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace pixelstep::ui {
namespace {

constexpr ImU32 rgb(std::uint32_t hex) { return toScreen({hex}); }

constexpr Palette lightPalette{.paper = rgb(0xFFFFFF),
                               .panel = rgb(0xF6F8FC),
                               .control = rgb(0xEAEFF7),
                               .controlHovered = rgb(0xDCE4F2),
                               .border = rgb(0xDDE3EE),
                               .ink = rgb(0x1B2236),
                               .muted = rgb(0x5D6883),
                               .faint = rgb(0x939DB3),
                               .primary = rgb(0x2F6FDE),
                               .primaryWash = rgb(0xE1EBFC),
                               .now = rgb(0xE8710A),
                               .nowText = rgb(0xB85400),
                               .nowWash = rgb(0xFDE5CC),
                               .nowPale = rgb(0xFFF5EA),
                               .window = rgb(0x7A4FE0),
                               .result = rgb(0x0E8567),
                               .danger = rgb(0xC62E48),
                               .dangerWash = rgb(0xFDECEF)};

constexpr Palette darkPalette{.paper = rgb(0x11151F),
                              .panel = rgb(0x191F2D),
                              .control = rgb(0x262F44),
                              .controlHovered = rgb(0x323D58),
                              .border = rgb(0x2B344B),
                              .ink = rgb(0xE8ECF6),
                              .muted = rgb(0x9CA8C4),
                              .faint = rgb(0x6B7795),
                              .primary = rgb(0x5B94F5),
                              .primaryWash = rgb(0x21335A),
                              .now = rgb(0xFF9B3D),
                              .nowText = rgb(0xFFAF62),
                              .nowWash = rgb(0x4A3320),
                              .nowPale = rgb(0x2A2220),
                              .window = rgb(0xB094FF),
                              .result = rgb(0x3CD3A8),
                              .danger = rgb(0xFF7A8E),
                              .dangerWash = rgb(0x38202B)};

struct Look {
  const Palette* palette = &lightPalette;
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
  set(0, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg});
  set(p.ink, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
  set(p.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set(p.paper, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_FrameBg, ImGuiCol_FrameBgActive,
                ImGuiCol_FrameBgHovered, ImGuiCol_PopupBg, ImGuiCol_CheckboxSelectedBg});
  set(p.border, {ImGuiCol_Border, ImGuiCol_Separator});
  set(p.control, {ImGuiCol_Button, ImGuiCol_HeaderHovered});
  set(p.controlHovered, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrab});
  set(p.faint, {ImGuiCol_ScrollbarGrabHovered});
  set(p.primaryWash, {ImGuiCol_Header, ImGuiCol_HeaderActive});
  set(p.primary, {ImGuiCol_CheckMark, ImGuiCol_NavCursor, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  set(faded(p.primary, 0.3F), {ImGuiCol_TextSelectedBg});
  set(faded(rgb(0x0A0E18), 0.5F), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

const Palette& palette() { return *look().palette; }

bool isDark(ImU32 color) {
  const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(color);
  return 0.3F * channels.x + 0.6F * channels.y + 0.1F * channels.z < 0.5F;
}

PaletteScope::PaletteScope(ImU32 background)
    : before_(std::exchange(look().palette, isDark(background) ? &darkPalette : &lightPalette)) {}
PaletteScope::~PaletteScope() { look().palette = before_; }

ImU32 faded(ImU32 color, float opacity) {
  return (color & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, std::lround(255 * opacity));
}

ImU32 mixed(ImU32 from, ImU32 to, float share) {
  const auto part = static_cast<ImU32>(share * 256);
  const auto lanes = [&](ImU32 a, ImU32 b) {
    return (((a & 0xFF00FFU) * (256 - part) + (b & 0xFF00FFU) * part) >> 8U) & 0xFF00FFU;
  };
  return lanes(from, to) | (lanes(from >> 8U, to >> 8U) << 8U);
}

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
  for (const std::string_view name :
       {"Ubuntu-R.ttf", "Ubuntu-M.ttf", "SourceCodePro-Regular.ttf", "SourceCodePro-Semibold.ttf"}) {
    ImFontConfig letters;
    if (name.starts_with("Ubuntu")) letters.GlyphExcludeRanges = greek.data();
    look().fonts.at(face++) = add(name, letters);
    add("DejaVuSans.ttf", symbols);
    add("DejaVuSans.ttf", subscript);
  }
}

ImFont* fontOf(Face face) { return look().fonts.at(std::to_underlying(face)); }

float px(float length) { return std::round(length * look().scale); }
ImVec2 px(float x, float y) { return {px(x), px(y)}; }

void applyLook(bool dark, float scale) {
  look().palette = dark ? &darkPalette : &lightPalette;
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
  style.HoverFlagsForTooltipMouse = ImGuiHoveredFlags_DelayNormal | ImGuiHoveredFlags_AllowWhenDisabled;
}

} // namespace pixelstep::ui
