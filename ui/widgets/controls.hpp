#pragma once

#include "ui/widgets/focus.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/text.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Each control's name is its ImGui identifier and its landmark.

namespace pixelstep::ui {

enum class Emphasis : std::uint8_t { Quiet, Normal, Selected, Primary };

/// Takes up `size`, draws nothing, and is true when clicked, or pressed from the keyboard.
bool hotspot(std::string_view name, ImVec2 size, ImGuiButtonFlags flags = ImGuiButtonFlags_EnableNav);
/// The same, but Tab passes it over: it is for dragging, or has keys of its own.
inline bool mouseArea(std::string_view name, ImVec2 size, ImGuiButtonFlags buttons = ImGuiButtonFlags_MouseButtonLeft) {
  return hotspot(name, size, buttons);
}

bool button(std::string_view name, Emphasis emphasis = Emphasis::Normal, float width = 0);
bool iconButton(std::string_view name, Icon icon, float side, Emphasis emphasis = Emphasis::Quiet);
bool link(std::string_view name);
/// A row of a list or a menu.
bool listRow(std::string_view name, std::string_view label, bool selected, float indent = 0);

/// A section's title. Gives whether the section is open, which a click on the title changes.
bool sectionHeading(std::string_view title, bool openAtFirst = true);
/// Links at the right end of the heading just drawn. Gives the index of the one clicked, or −1.
int headingLinks(std::string_view scope, const std::vector<std::string_view>& labels);

/// A field that shows `shown` and opens a list. If true, draw the list and call ImGui::EndPopup.
bool beginDropdown(std::string_view name, std::string_view shown, float width);

/// Text of several lines. True if it changed. Escape only leaves it, where ImGui would throw the typing away.
bool textArea(const std::string& id, std::string& text, ImVec2 size, ImGuiInputTextFlags flags);

/// A child window that Tab passes through. Call ImGui::EndChild after either.
void beginPane(const char* name, ImVec2 size = {}, ImGuiChildFlags flags = 0, ImGuiWindowFlags windowFlags = 0);
/// One that is as tall as what it holds.
void beginColumn(const char* name, float width);

/// A rounded box with a border.
void drawCard(Rect box, ImU32 fill, ImU32 border = 0);

/// As wide as there is room. With no `share` done, it only shows that the work goes on.
void progressBar(std::optional<float> share);

/// A modal in the middle of the window; height 0 fits the content. If true, call endDialog.
/// Escape clears `open`, as may the content.
bool beginDialog(std::string_view title, bool& open, ImVec2 size);
void endDialog(bool open);
/// Buttons in a dialog's bottom right corner, the last one primary. Gives the index of the one clicked, or −1.
/// Enter presses the last, unless it is Cancel or the keyboard is on another control.
int dialogButtons(const std::vector<std::string_view>& names);

/// Keeps the identifiers of what is drawn in its lifetime apart from others of the same name.
class IdScope {
public:
  explicit IdScope(std::string_view name) { ImGui::PushID(name.begin(), name.end()); }
  IdScope(const IdScope&) = delete;
  IdScope& operator=(const IdScope&) = delete;
  ~IdScope() { ImGui::PopID(); }
};

} // namespace pixelstep::ui
