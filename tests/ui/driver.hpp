#pragma once

#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"
#include "ui/workbench.hpp"

#include <gtest/gtest.h>

#include <map>
#include <optional>
#include <string>

namespace pixelstep::ui {

/// Runs the real workbench frame by frame, with no window and no GL, as a user with a mouse and a keyboard would.
/// Any error that ImGui reports fails the test.
class Driver : public testing::Test {
protected:
  void SetUp() override;
  void TearDown() override;

  Session& session() { return workbench->session(); }
  Editor& editor() { return session().editor; }
  Int step() { return editor().stepper().step(); }

  void show(const Document& document);
  void show(const std::string& items, const std::string& more = "") { show(documentOf(items, more)); }
  void frames(int count = 2, float seconds = 1.0F / 60);

  const auto& seen() const { return seen_; }
  bool sees(const std::string& name) const { return seen_.contains(name); }
  /// The rest of the name of the landmark that starts with `prefix`, or "".
  std::string textAfter(const std::string& prefix) const;
  /// Scrolls the inputs to it if need be.
  ImVec2 placeOf(const std::string& name);
  ImVec2 placeOf(Spot point) { return toImVec(session().camera.toScreen(point.at)); }

  void moveTo(ImVec2 place);
  void button(bool down, ImGuiMouseButton which = ImGuiMouseButton_Left);
  void click(ImVec2 place, ImGuiMouseButton which = ImGuiMouseButton_Left);
  void click(const std::string& name) { click(placeOf(name)); }
  void doubleClick(ImVec2 place);
  void drag(ImVec2 from, ImVec2 to);
  void wheel(ImVec2 place, float notches);
  void press(ImGuiKeyChord chord);
  void type(const std::string& text);
  /// Replaces a field's text, and presses Enter.
  void enter(const std::string& field, const std::string& text);

  /// Presses `key` until the ring is on this control.
  void reach(const std::string& name, ImGuiKeyChord key = ImGuiKey_Tab);

  /// The document as it would be saved, without its place.
  std::string savedText();
  /// One key of one item of it, on one line.
  std::string valueOf(std::size_t item, const std::string& key);

  std::optional<Workbench> workbench;
  TemporaryFolder folder;
  bool settles = true; ///< whether each frame first waits for the run to catch up with the document

private:
  std::map<std::string, Rect, std::less<>> seen_;
};

} // namespace pixelstep::ui
