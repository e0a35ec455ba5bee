#pragma once

namespace pixelstep::ui {

/// Shares the keyboard between the workbench and ImGui's navigation. Tab moves between controls, and Enter presses one.
/// The arrows and Space belong to the run, except in a menu, a list or a dialog.
class KeyboardFocus {
public:
  KeyboardFocus();

  /// After everything has been drawn.
  void endFrame();

private:
  int popups_ = 0;
  bool hadRing_ = false; // before the first of them opened
};

/// Whether a ring marks the control that Enter would press.
bool hasFocusRing();
/// Whether the keys are moving through a menu, a list or a dialog.
bool keysNavigate();
/// Gives the keyboard to the next control to be drawn.
void focusNext();
void focusNextWithRing();
bool enterPressed();

} // namespace pixelstep::ui
