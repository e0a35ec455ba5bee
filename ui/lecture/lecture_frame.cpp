#include "ui/lecture/lecture_frame.hpp"

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "ui/document_actions.hpp"
#include "ui/widgets/controls.hpp"

#include <cmath>
#include <ranges>

namespace pixelstep::ui {
namespace {

void drawHeader(Session& session, const Rect& bar) {
  const float middle = bar.center().y;
  ImGui::SetCursorScreenPos({bar.max.x - px(40), middle - px(14)});
  if (iconButton("Leave the lecture view (Esc)", Icon::Cross, px(28))) session.lecturing = false;
  const Stepper& stepper = session.editor.stepper();
  const std::string count =
      formatted("Step {} of {}", withThousands(stepper.step()), withThousands(stepper.run().steps()));
  drawText({bar.max.x - px(52), middle}, count, palette().muted, bodyText, {1, 0.5F});
  constexpr TextStyle style{Face::Bold, 25};
  const std::string title = shortened(nameOf(session.editor), bar.size().x - px(90) - sizeOf(count).x, style);
  drawText({bar.min.x + px(18), middle}, title, palette().ink, style, {0, 0.5F});
  landmark("lecture title: " + title, bar);
}

/// The run from end to end, with a diamond for each bookmark. A click goes there.
void drawProgress(Editor& editor, Bookmarks& bookmarks, const Rect& area) {
  const auto steps = static_cast<double>(std::max<Int>(1, editor.stepper().run().steps()));
  const auto at = [&](Int step) {
    return ImVec2(area.min.x + area.size().x * static_cast<float>(static_cast<double>(step) / steps), area.center().y);
  };
  ImGui::SetCursorScreenPos(area.min - px(8, 0));
  mouseArea("lecture progress", area.size() + px(16, 0));
  const float mouse = ImGui::GetMousePos().x;
  Int pointed = std::llround(steps * (mouse - area.min.x) / area.size().x);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at(0) - px(0, 2), {area.max.x, area.center().y + px(2)}, palette().controlHovered, px(2));
  list.AddRectFilled(at(0) - px(0, 2), at(editor.stepper().step()) + px(0, 2), palette().now, px(2));
  for (const Bookmarks::Stop& stop : bookmarks.stops().all()) {
    if (!bookmarks.canReach(stop)) break;
    const bool reached = stop.step <= editor.stepper().step();
    list.AddCircleFilled(at(stop.step), px(10), palette().paper, 4);
    list.AddCircleFilled(at(stop.step), px(7), palette().primary, 4);
    if (!reached) list.AddCircleFilled(at(stop.step), px(4), palette().paper, 4);
    if (std::abs(mouse - at(stop.step).x) > px(8)) continue;
    pointed = stop.step;
    tooltip(bookmarks.at(stop).name);
  }
  if (ImGui::IsItemActive() && pointed != editor.stepper().step()) editor.seek(pointed);
}

void drawFooter(Session& session, Bookmarks& bookmarks, const Rect& bar) {
  const float side = px(26);
  float right = bar.max.x - px(12);
  const auto pressed = [&](std::string_view name, Icon icon, bool possible) {
    right -= side + px(2);
    ImGui::SetCursorScreenPos({right, bar.center().y - side / 2});
    ImGui::BeginDisabled(!possible);
    const bool clicked = iconButton(name, icon, side);
    ImGui::EndDisabled();
    return clicked;
  };
  Editor& editor = session.editor;
  if (pressed("Bookmark this step (M)", Icon::Plus, !editor.recording() && editor.fault().empty()))
    bookmarks.markHere();
  if (const auto next = bookmarks.stops().next(); pressed("Next bookmark (.)", Icon::End, bookmarks.canReach(next)))
    editor.seek(next->step);
  if (const auto last = bookmarks.stops().previous(); pressed("Previous bookmark (,)", Icon::Start, last.has_value()))
    editor.seek(last->step);
  drawProgress(editor, bookmarks, {bar.min + px(22, 0), {right - px(20), bar.max.y}});
}

} // namespace

float lectureScale(ImVec2 window) { return std::max(0.5F, std::min(window.x / 940, window.y / 528)); }

Rect drawLectureFrame(Session& session, Bookmarks& bookmarks, Rect area) {
  const Rect middle{area.min + px(0, 46), area.max - px(0, 32)};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(area.min, area.max, palette().paper);
  list.AddRectFilled(middle.min - ImVec2(0, 1), {middle.max.x, middle.min.y}, palette().border);
  list.AddRectFilled({middle.min.x, middle.max.y}, middle.max + ImVec2(0, 1), palette().border);
  drawHeader(session, {area.min, {area.max.x, middle.min.y}});
  drawFooter(session, bookmarks, {{area.min.x, middle.max.y}, area.max});
  return middle;
}

void drawLectureNote(const Session& session, Bookmarks& bookmarks) {
  const Document& document = session.editor.document();
  const float width = ImGui::GetContentRegionAvail().x - px(14);
  constexpr TextStyle heading{Face::Bold, 19};
  const auto heightOf = [&](std::string_view name, std::string_view note, TextStyle style) {
    return (name.empty() ? 0 : px(24)) + (note.empty() ? 0 : sizeOf(note, style, width).y);
  };
  // Room is kept for the longest, so that the table stays still. A long note gets smaller type.
  TextStyle style{Face::Regular, 17};
  const auto tallest = [&] {
    float most = heightOf("", document.notes, style);
    for (const Bookmark& bookmark : document.bookmarks | std::views::take(50))
      most = std::max(most, heightOf(bookmark.name, bookmark.note, style));
    return most;
  };
  const float room = ImGui::GetContentRegionAvail().y * 0.3F;
  while (style.size > 13 && tallest() > room) --style.size;
  if (tallest() == 0) return;

  const Bookmark now = bookmarks.stops()
                           .current()
                           .transform([&](const Bookmarks::Stop& stop) { return bookmarks.at(stop); })
                           .value_or(Bookmark{.name = "", .note = document.notes});
  ImGui::Dummy({width, std::max(std::min(tallest(), room), heightOf(now.name, now.note, style)) + px(14)});
  const Rect card{lastItemRect().min - px(6, 0), lastItemRect().max + px(20, 0)};
  drawCard(card, palette().primaryWash);
  const ImVec2 at = card.min + px(13, 7);
  drawText(at, shortened(now.name, width, heading), palette().primary, heading);
  drawText(at + px(0, now.name.empty() ? 0 : 24), now.note, palette().ink, style, {0, 0}, width);
  landmark("lecture note: " + now.name + "|" + now.note, card);
}

} // namespace pixelstep::ui
