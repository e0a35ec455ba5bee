#pragma once

#include "core/editor/hit_finder.hpp"
#include "ui/session.hpp"

namespace pixelstep::ui {

/// The breakpoints as lines of text to edit, each with its hits or what is wrong with it, and a field for one more.
class BreakpointList {
public:
  BreakpointList(Session& session, HitFinder& finder) : session_(session), finder_(finder) {}

  float heightIn(float room) const;
  void draw(Rect area);
  /// Opens the list, and puts the text cursor in the field for a new one.
  void beginTyping() { open_ = focusesNew_ = true; }

private:
  void drawHeading(Rect area);
  void drawStatus();
  void drawEntry(std::size_t index);
  void drawNewEntry();
  /// Gives what was typed, once the user leaves the field with it changed.
  std::optional<std::string> field(const std::string& name, const std::string& shown, const char* hint, float width);

  Session& session_;
  HitFinder& finder_;
  bool open_ = true;
  bool typesNew_ = false;
  bool focusesNew_ = false;
  std::size_t count_ = 0;
  int framesToScroll_ = 0;
  float bodyHeight_ = 0; // as last drawn
  std::string typedIn_;
  std::string typed_;
  std::function<void(std::vector<Breakpoint>&)> change_; // made once the list is drawn
};

/// A breakpoint's red dot, which is a ring while it is switched off.
void drawBreakpointDot(ImVec2 center, float radius, bool enabled);

} // namespace pixelstep::ui
