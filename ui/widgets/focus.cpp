#include "ui/widgets/focus.hpp"

#include "ui/look.hpp"

#include <imgui_internal.h>

#include <utility>

namespace pixelstep::ui {
namespace {

ImGuiContext& context() { return *ImGui::GetCurrentContext(); }

bool isTyping() { return ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr; }
bool isInMenuBar() { return hasFocusRing() && context().NavLayer == ImGuiNavLayer_Menu; }

/// Navigation passes over a key that has an owner, while commands hear it all the same.
void keepFromNavigation(std::initializer_list<ImGuiKey> keys) {
  for (const ImGuiKey key : keys) ImGui::SetKeyOwner(key, ImHashStr("workbench keys"));
}

/// On top of everything, since ImGui's own would be covered by the next control's face.
void drawRing() {
  ImGuiWindow* window = context().NavWindow;
  ImRect ring = ImGui::WindowRectRelToAbs(window, window->NavRectRel[context().NavLayer]);
  ring.Expand(px(2));
  ring.ClipWithFull(window->OuterRectClipped);
  if (ring.GetArea() > 0) ImGui::GetForegroundDrawList()->AddRect(ring.Min, ring.Max, palette().primary, px(7), px(2));
}

} // namespace

KeyboardFocus::KeyboardFocus() {
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  context().ConfigNavWindowingKeyNext = context().ConfigNavWindowingKeyPrev = ImGuiKey_None;
}

void KeyboardFocus::endFrame() {
  // Only now, or the dialog under a list would take the same Escape for its own.
  if (ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !ImGui::GetIO().WantTextInput) {
    if (popups_ == 0) ImGui::SetNavCursorVisible(false);
    ImGui::ClosePopupsExceptModals();
  }

  const int before = std::exchange(popups_, context().OpenPopupStack.Size);
  const bool byMouse = ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(ImGuiMouseButton_Left) ||
                       ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  const bool fromMenuToMenu =
      before > 0 && context().NavWindow != nullptr && (context().NavWindow->Flags & ImGuiWindowFlags_ChildMenu) != 0;
  if (popups_ > before && !byMouse && !fromMenuToMenu) ImGui::SetNavCursorVisible(true);
  if (popups_ == 0 && !isInMenuBar()) {
    const bool isLost = !context().NavIdIsAlive && !context().NavMoveSubmitted;
    if (before > 0 ? !hadRing_ : isLost) ImGui::SetNavCursorVisible(false);
    hadRing_ = hasFocusRing();
  }

  keepFromNavigation({ImGuiKey_LeftAlt, ImGuiKey_RightAlt}); // Alt goes with a drag, and must not open the menus
  if (isTyping()) return;
  if (hasFocusRing() && context().NavIdIsAlive) drawRing();
  if (!isInMenuBar()) keepFromNavigation({ImGuiKey_Escape});
  if (!keysNavigate())
    keepFromNavigation({ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow, ImGuiKey_PageUp,
                        ImGuiKey_PageDown, ImGuiKey_Home, ImGuiKey_End, ImGuiKey_Space});
}

bool hasFocusRing() { return context().NavCursorVisible && context().NavWindow != nullptr; }

bool keysNavigate() { return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup) || isInMenuBar(); }

void focusNext() {
  context().NavId = 0; // or that control, met later in another pane, would cancel the request
  ImGui::SetKeyboardFocusHere();
}

void focusNextWithRing() {
  focusNext();
  ImGui::SetNavCursorVisible(true);
}

bool enterPressed() {
  return ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
}

} // namespace pixelstep::ui
