#include "ui/tools/breakpoint_list.hpp"

#include "core/base/text.hpp"
#include "core/study/breakpoints.hpp"
#include "ui/widgets/controls.hpp"

#include <imgui_stdlib.h>

namespace pixelstep::ui {
namespace {

constexpr TextStyle noteText{Face::Regular, 13};

float headingHeight() { return px(34); }

/// Where a line that is typed belongs.
Breakpoint homeOfLines(const Session& session) {
  return session.selectedStage() != nullptr ? breakpointOnLine(session.editor.scene(), session.editor.shownStage(), 0)
                                            : Breakpoint();
}

/// Whose it is, where the scene has more than one stage.
std::string ownerOf(const Breakpoint& breakpoint, const Scene& scene) {
  const StageRange stages = stagesOf(breakpoint, scene);
  if (!breakpoint.item || scene.stages.size() < 2 || stages.first == stages.end) return "";
  const Stage& stage = scene.stages[stages.first];
  const std::string title((stages.end - stages.first == 1 ? stage.part : stage.input)->about().title);
  return scene.stages.back().item == 0 ? title : title + ", item " + std::to_string(stage.item + 1);
}

std::string tallyOf(const Hits::Report& report, bool complete) {
  const std::string count = withThousands(report.count);
  if (report.ordinal > 0) return "hit " + withThousands(report.ordinal) + " of " + count + (complete ? "" : " so far");
  if (!complete) return count + " so far";
  return report.count == 0 ? "no hits" : count + (report.count == 1 ? " hit" : " hits");
}

/// indexOfName begins in lower case, to follow a place.
std::string asSentence(std::string text) {
  if (text.starts_with("unknown")) text.front() = 'U';
  return text;
}

} // namespace

void drawBreakpointDot(ImVec2 center, float radius, bool enabled) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (enabled)
    list.AddCircleFilled(center, radius, palette().danger);
  else
    list.AddCircle(center, radius - 0.75F, palette().danger, 0, 1.5F);
}

float BreakpointList::heightIn(float room) const {
  const bool hasBody = open_ && (typesNew_ || focusesNew_ || !session_.editor.document().breakpoints.empty());
  return headingHeight() + (hasBody ? std::min(std::max(bodyHeight_, px(40)), std::floor(room * 0.42F)) : 0);
}

std::optional<std::string> BreakpointList::field(const std::string& name, const std::string& shown, const char* hint,
                                                 float width) {
  std::string buffer = typedIn_ == name ? typed_ : shown;
  ImGui::SetNextItemWidth(width);
  ImGui::InputTextWithHint(("##" + name).c_str(), hint, &buffer);
  landmark(name);
  if (ImGui::IsItemActive()) {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), palette().primary, px(6),
                                        1.5F);
    typedIn_ = name;
    typed_ = buffer;
    return std::nullopt;
  }
  if (sizeOf(buffer).x > width - px(16)) tooltip(buffer);
  if (typedIn_ == name) typedIn_.clear();
  return buffer != shown && !ImGui::IsKeyPressed(ImGuiKey_Escape, false) ? std::optional(buffer) : std::nullopt;
}

void BreakpointList::drawEntry(std::size_t index) {
  const Editor& editor = session_.editor;
  const Breakpoint& breakpoint = editor.document().breakpoints[index];
  const std::string name = "breakpoint " + std::to_string(index);
  const Hits* hits = breakpoint.enabled ? finder_.hits() : nullptr;
  const Hits::Report report = hits != nullptr ? hits->reportOn(index, editor.stepper().step()) : Hits::Report();
  const auto remove = [index](auto& all) { all.erase(all.begin() + static_cast<std::ptrdiff_t>(index)); };

  if (hotspot("switch " + name, {px(16), ImGui::GetFrameHeight()}))
    change_ = [index](auto& all) { all[index].enabled = !all[index].enabled; };
  drawBreakpointDot(lastItemRect().center() - px(2, 0), px(ImGui::IsItemHovered() ? 7 : 6), breakpoint.enabled);
  tooltip(breakpoint.enabled ? "Switch it off" : "Switch it on");
  ImGui::SameLine(0, px(2));
  if (const auto typed = field(name, breakpointText(breakpoint), "", ImGui::GetContentRegionAvail().x - px(22))) {
    const Breakpoint edited = parseBreakpoint(*typed, breakpoint.line > 0 ? breakpoint : homeOfLines(session_));
    change_ = [index, edited](auto& all) { all[index] = edited; };
    if (trimmed(*typed).empty()) change_ = remove;
  }
  const Rect box = lastItemRect();
  if (!ImGui::IsItemActive() && (report.ordinal > 0 || !report.fault.empty()))
    ImGui::GetWindowDrawList()->AddRect(box.min, box.max, report.fault.empty() ? palette().now : palette().danger,
                                        px(6), 1.5F);
  ImGui::SetCursorScreenPos({box.max.x + px(2), box.center().y - px(12)});
  if (iconButton("Remove##" + name, Icon::Cross, px(24))) change_ = remove;

  ImGui::SetCursorScreenPos({box.min.x + px(2), box.max.y + px(2)});
  if (!report.fault.empty()) {
    paragraph(asSentence(report.fault), palette().danger, noteText);
    return landmark(name + " fault: " + asSentence(report.fault));
  }
  std::vector<std::string> notes{breakpoint.enabled ? "…" : "off"};
  if (editor.horizon) notes = {"rests while steps are hidden"};
  if (hits != nullptr) notes = {tallyOf(report, !finder_.searching() && !finder_.endedEarly())};
  if (!report.remark.empty()) notes = {report.remark};
  if (const std::string owner = ownerOf(breakpoint, editor.scene()); !owner.empty()) notes.insert(notes.begin(), owner);
  paragraph(joined(notes, " · "), report.ordinal > 0 ? palette().nowText : palette().muted, noteText);
  landmark(name + ": " + joined(notes, " · "));
}

void BreakpointList::drawNewEntry() {
  const bool focuses = std::exchange(focusesNew_, false);
  if (focuses) focusNext();
  const auto typed = field("new breakpoint", "", "p == 0,  (3, 4)  or  line 5", ImGui::GetContentRegionAvail().x);
  if (typed && !trimmed(*typed).empty())
    change_ = [added = parseBreakpoint(*typed, homeOfLines(session_))](auto& all) { all.push_back(added); };
  typesNew_ = focuses || ImGui::IsItemActive();
  paragraph("A condition reads variables and columns. It can follow a pixel or a line, after “if”.", palette().muted,
            noteText);
  framesToScroll_ = 2;
}

void BreakpointList::drawStatus() {
  const bool stopped = finder_.endedEarly();
  if (!stopped && !finder_.isSlow()) return;
  const bool full = stopped && finder_.hits()->isFull();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const std::string text =
      stopped ? (full ? "Too many hits after step " : "Stopped at step ") + withThousands(finder_.hits()->searched())
              : "Searching… " + std::to_string(finder_.percentDone()) + "%";
  if (!stopped) {
    const float share = static_cast<float>(finder_.percentDone()) / 100;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at + px(0, 22), at + ImVec2(width, px(25)), palette().controlHovered, px(2));
    list.AddRectFilled(at + px(0, 22), at + ImVec2(width * share, px(25)), palette().primary, px(2));
  }
  drawText(at + px(0, 10), text, palette().muted, noteText, {0, 0.5F});
  const std::string_view action = stopped ? "Retry" : "Cancel";
  ImGui::SetCursorScreenPos({at.x + width - sizeOf(action, smallText).x, at.y});
  if (!full && link(std::string(action) + "##search")) stopped ? finder_.searchAgain() : finder_.cancel();
  ImGui::SetCursorScreenPos(at);
  ImGui::Dummy({width, px(26)});
  landmark("search: " + text);
}

void BreakpointList::drawHeading(Rect area) {
  const bool any = !session_.editor.document().breakpoints.empty();
  ImGui::SetCursorScreenPos(area.min + px(14, 1));
  ImGui::GetStateStorage()->SetBool(ImGui::GetID("section Breakpoints"), open_);
  open_ = sectionHeading("Breakpoints");
  const float side = px(26);
  float x = area.max.x - px(10);
  const auto pressed = [&](std::string_view name, Icon icon) {
    ImGui::SetCursorScreenPos({x -= side, area.min.y + (headingHeight() - side) / 2});
    return iconButton(name, icon, side);
  };
  if (pressed("Add a breakpoint (B)", Icon::Plus)) beginTyping();
  if (!any || session_.editor.horizon) return;
  if (pressed("Next hit (F8)", Icon::NextHit)) finder_.runTo(1);
  if (pressed("Previous hit (Shift+F8)", Icon::PreviousHit)) finder_.runTo(-1);
}

void BreakpointList::draw(Rect area) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(area.min, area.max, palette().panel);
  list.AddRectFilled(area.min, {area.max.x, area.min.y + 1}, palette().border);
  landmark("breakpoints", area);
  drawHeading(area);
  const std::size_t count = session_.editor.document().breakpoints.size();
  if (std::exchange(count_, count) + 1 == count) {
    open_ = true;
    framesToScroll_ = 3;
  }
  const Rect body{area.min + ImVec2(0, headingHeight()), area.max};
  if (body.size().y < 1 || body.size().x < 1) return;

  ImGui::SetCursorScreenPos(body.min);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(14, 1));
  beginPane("breakpoint list", body.size(), ImGuiChildFlags_AlwaysUseWindowPadding,
            bodyHeight_ > body.size().y + 1 ? 0 : ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  drawStatus();
  for (std::size_t i = 0; i < count; ++i) drawEntry(i);
  if (typesNew_ || focusesNew_) drawNewEntry();
  ImGui::Dummy({1, 0});
  bodyHeight_ = ImGui::GetCursorPosY();
  if (framesToScroll_ > 0) ImGui::SetScrollHereY(1);
  framesToScroll_ = std::max(0, framesToScroll_ - 1);
  ImGui::EndChild();
  if (const auto change = std::exchange(change_, nullptr))
    session_.editor.edit([&](Document& document) { change(document.breakpoints); });
}

} // namespace pixelstep::ui
