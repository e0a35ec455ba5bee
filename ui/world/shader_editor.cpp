#include "ui/world/shader_editor.hpp"

#include "ui/widgets/controls.hpp"
#include "ui/widgets/tabs.hpp"
#include "ui/world/gl_view.hpp"

#include <imgui_internal.h>

namespace pixelstep::ui {
namespace {

constexpr std::array<std::string_view, 2> shaderNames{"Vertex", "Fragment"};
constexpr TextStyle codeText{Face::Code, 17};
constexpr std::size_t mostErrorsListed = 3;

std::string textOf(const ShaderError& error) {
  const std::string where = error.shader ? std::string(shaderNames.at(*error.shader)) + " shader" : "Linking";
  return where + (error.line > 0 ? ", line " + std::to_string(error.line) : "") + ": " + error.message;
}

float heightOf(const ShaderError& error, float width) {
  return sizeOf(textOf(error), smallText, width - px(20)).y + px(4);
}

std::span<const ShaderError> listed(const std::vector<ShaderError>& errors) {
  return std::span(errors).first(std::min(errors.size(), mostErrorsListed));
}

} // namespace

void ShaderEditor::write(Session& session, std::string text) const {
  session.editor.edit(
      [&](Document& document) { (shader_ == 0 ? document.vertexShader : document.fragmentShader) = std::move(text); });
}

void ShaderEditor::drawCode(Session& session, const OpenGl& openGl, const std::vector<ShaderError>& errors, Rect box) {
  const Palette& p = palette();
  drawCard(box, p.paper, p.border);
  const Rect field{box.min + px(38, 3), box.max - px(2, 3)};
  std::string text = emptied_ ? "" : shadersOf(session.editor.document(), openGl).at(shader_);
  const FontScope font(codeText);
  const float leading = ImGui::GetFontSize();
  ImGui::SetCursorScreenPos(field.min);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  const std::string id = "##" + std::string(shaderNames.at(shader_));
  // A list of errors that opens below must not hide the line being typed.
  ImGuiInputTextState* typing = ImGui::GetInputTextState(ImGui::GetID(id.c_str()));
  if (std::exchange(height_, field.size().y) != field.size().y && typing != nullptr) typing->CursorFollow = true;
  const bool edited = textArea(id, text, ImMax(field.size(), {1, 1}), ImGuiInputTextFlags_AllowTabInput);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  landmark("shader text", field);
  emptied_ = text.empty() && ImGui::IsItemActive();
  if (edited) write(session, text == openGl.builtInShaders().at(shader_) ? "" : text);

  // The field is a window of its own, drawn over this one, so the numbers and the bands go under its text.
  ImGuiWindow* window = ImGui::GetCurrentWindow()->DC.ChildWindows.back();
  if (const std::optional<int> line = std::exchange(lineToShow_, std::nullopt))
    ImGui::SetScrollY(window, std::max(0.0F, static_cast<float>(*line) * leading - field.size().y / 2));
  ImGui::PushClipRect({box.min.x + 1, field.min.y}, field.max, true);
  const auto lines = std::ranges::count(text, '\n') + 1;
  for (int line = std::max(static_cast<int>(window->Scroll.y / leading), 1); line <= lines; ++line) {
    const float top =
        field.min.y + ImGui::GetStyle().FramePadding.y + static_cast<float>(line - 1) * leading - window->Scroll.y;
    if (top > field.max.y) break;
    const bool wrong = std::ranges::any_of(
        errors, [&](const ShaderError& error) { return error.shader == shader_ && error.line == line; });
    const Rect band{{box.min.x, top}, {box.max.x, top + leading}};
    if (wrong) {
      ImGui::GetWindowDrawList()->AddRectFilled(band.min, band.max, p.dangerWash);
      landmark("wrong line " + std::to_string(line), band);
    }
    drawText({field.min.x - px(4), band.center().y}, std::to_string(line), wrong ? p.danger : p.faint,
             {wrong ? Face::CodeBold : Face::Code, 15}, {1, 0.5F});
  }
  ImGui::PopClipRect();
}

void ShaderEditor::drawErrors(const std::vector<ShaderError>& errors, Rect box) {
  drawCard(box, palette().dangerWash);
  ImGui::PushClipRect(box.min, box.max, true);
  ImVec2 at = box.min + px(10, 6);
  for (const ShaderError& error : listed(errors)) {
    const IdScope scope(std::to_string(at.y));
    ImGui::SetCursorScreenPos(at);
    if (hotspot("error: " + textOf(error), {box.size().x - px(20), heightOf(error, box.size().x)}) && error.shader) {
      shader_ = *error.shader;
      lineToShow_ = error.line;
    }
    if (error.shader && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    drawText(at, textOf(error), palette().danger, smallText, {0, 0}, box.size().x - px(20));
    at.y += heightOf(error, box.size().x);
  }
  ImGui::PopClipRect();
}

bool ShaderEditor::draw(Session& session, const OpenGl& openGl, const std::vector<ShaderError>& errors, Rect area) {
  const float middle = area.min.y + px(19);
  drawTabs({area.min.x, middle}, shaderNames, shader_);
  const Document& document = session.editor.document();
  const bool isOwn = !(shader_ == 0 ? document.vertexShader : document.fragmentShader).empty();
  ImGui::SetCursorScreenPos({area.max.x - px(40) - sizeOf("Back to the default", smallText).x, middle - px(10)});
  if (isOwn && link("Back to the default")) write(session, "");
  ImGui::SetCursorScreenPos({area.max.x - px(28), middle - px(14)});
  const bool closes = iconButton("Close the shaders", Icon::Cross, px(28));

  float listHeight = errors.empty() ? 0 : px(8);
  for (const ShaderError& error : listed(errors)) listHeight += heightOf(error, area.size().x);
  const float bottom = area.max.y - std::min(listHeight, area.size().y / 3);
  drawCode(session, openGl, errors, {area.min + px(0, 38), {area.max.x, bottom - (errors.empty() ? 0 : px(6))}});
  if (!errors.empty()) drawErrors(errors, {{area.min.x, bottom}, area.max});
  return !closes;
}

} // namespace pixelstep::ui
