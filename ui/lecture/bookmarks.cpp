#include "ui/lecture/bookmarks.hpp"

#include "core/base/text.hpp"
#include "ui/widgets/form.hpp"

namespace pixelstep::ui {

bool Bookmarks::canReach(const std::optional<Stop>& stop) const {
  return stop && stop->step <= session_.editor.horizon.value_or(never);
}

void Bookmarks::markHere() {
  const Stepper& stepper = session_.editor.stepper();
  if (const std::optional<Stop> stop = stops_.current(); stop && stop->step == stepper.step())
    draft_ = {stop->index, at(*stop)};
  else
    draft_ = {std::nullopt, {"Step " + withThousands(stepper.step()), stepper.place()}};
  editing_ = true;
}

void Bookmarks::addCommands(Commands& commands) {
  const auto addMove = [&](std::string_view label, ImGuiKey key, std::optional<Stop> (BookmarkStops::*find)()) {
    commands.push_back({"Study",
                        label,
                        {key},
                        [this, find] { session_.editor.seek((stops_.*find)()->step); },
                        [this, find] { return canReach((stops_.*find)()); }});
  };
  commands.push_back({.menu = "Study",
                      .label = "Bookmark this step…",
                      .keys = {ImGuiKey_M},
                      .run = [this] { markHere(); },
                      .enabled = [this] { return !session_.editor.recording() && session_.editor.fault().empty(); },
                      .startsGroup = true});
  addMove("Next bookmark", ImGuiKey_Period, &BookmarkStops::next);
  addMove("Previous bookmark", ImGuiKey_Comma, &BookmarkStops::previous);
}

void Bookmarks::drawList() {
  if (stops_.all().empty() || session_.editor.horizon || !sectionHeading("Bookmarks")) return;
  const std::optional<Stop> current = stops_.current();
  const int link = current ? headingLinks("bookmarks", {"Edit", "+ Add"}) : headingLinks("bookmarks", {"+ Add"});
  if (current && link == 0) {
    draft_ = {current->index, at(*current)};
    editing_ = true;
  } else if (link >= 0) {
    markHere();
  }
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
  for (const Stop& stop : stops_.all()) {
    if (listRow("bookmark " + std::to_string(stop.index), at(stop).name, stop == current, px(12)))
      session_.editor.seek(stop.step);
    const ImVec2 pip{lastItemRect().min.x + px(10), lastItemRect().center().y};
    ImGui::GetWindowDrawList()->AddCircleFilled(pip, px(4), stop == current ? palette().primary : palette().faint, 4);
    tooltip("Step " + withThousands(stop.step));
  }
  ImGui::PopStyleVar();
  if (!current || at(*current).note.empty()) return;
  ImGui::Spacing();
  paragraph(at(*current).note, palette().muted, {Face::Regular, 15.5F});
}

void Bookmarks::keep(Draft draft) {
  draft.bookmark.name = std::string(trimmed(draft.bookmark.name));
  if (draft.bookmark.name.empty()) draft.bookmark.name = "Bookmark";
  session_.editor.edit([&](Document& document) {
    (draft.index ? document.bookmarks.at(*draft.index) : document.bookmarks.emplace_back()) = draft.bookmark;
  });
}

void Bookmarks::drawDialog() {
  // A dropped file may replace the document while the dialog is open.
  if (draft_.index >= session_.editor.document().bookmarks.size()) editing_ = false;
  if (!beginDialog("Bookmark", editing_, px(460, 0))) return;
  Bookmark& bookmark = draft_.bookmark;
  const float width = Form::label("Name", {}, true);
  if (std::exchange(draft_.takesFocus, false)) focusNext();
  Form().text("bookmark name", bookmark.name, width, [&](const std::string& typed) { bookmark.name = typed; });
  bool keeps = ImGui::IsItemDeactivated() && enterPressed();
  Form::label("Note", "Shown in the lecture view, from this step to the next bookmark.", true);
  textArea("##bookmark note", bookmark.note, {width, px(96)}, ImGuiInputTextFlags_WordWrap);
  landmark("bookmark note");

  int clicked = -1;
  if (draft_.index) {
    clicked = dialogButtons({"Remove", "Cancel", "Save"});
    if (clicked == 0)
      session_.editor.edit([&](Document& document) {
        document.bookmarks.erase(document.bookmarks.begin() + static_cast<std::ptrdiff_t>(*draft_.index));
      });
    keeps = keeps || clicked == 2;
  } else {
    clicked = dialogButtons({"Cancel", "Add"});
    keeps = keeps || clicked == 1;
  }
  if (keeps) keep(draft_);
  editing_ = clicked < 0 && !keeps;
  endDialog(editing_);
}

} // namespace pixelstep::ui
