#include "ui/panels/inputs_panel.hpp"

#include "core/base/error.hpp"
#include "core/io/marks_json.hpp"

#include <array>
#include <ranges>

namespace pixelstep::ui {
namespace {

void drawItem(Session& session) {
  Editor& editor = session.editor;
  const std::size_t index = editor.selected();
  if (index >= editor.document().scene.size()) return;
  std::unique_ptr<Item> draft = editor.draftOf(index);
  const IdScope scope("item " + std::to_string(index));
  const Fields fields = draft->fields();
  Form form;
  Fields others;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (std::holds_alternative<PointsSlot>(fields[i].slot)) drawPointsEditor(session, form, *draft, i);
    if (std::holds_alternative<WindowSlot>(fields[i].slot) && fields[i].required)
      drawWindowEditor(session, form, *draft, i);
    else
      others.push_back(fields[i]);
  }
  drawFields(session, form, others, "Parameters");
  if (session.accepts(form)) editor.replaceItem(index, std::move(draft));
}

void drawConventionRows(Session& session, const std::vector<std::string_view>& names) {
  Conventions conventions = session.editor.document().conventions;
  Form form;
  for (const Field& field : conventions.fields())
    if (std::ranges::contains(names, field.name)) form.row(field);
  if (session.accepts(form)) session.editor.edit([&](Document& document) { document.conventions = conventions; });
}

/// The switches act on the whole scene, so each is offered wherever some item listens to it.
std::vector<std::string_view> switchesOf(const Session& session) {
  constexpr std::size_t mostLookedAt = 200;
  const Scene& scene = session.editor.scene();
  std::vector<std::string_view> switches;
  if (session.editor.document().canvas.supersample > 1) switches.emplace_back("antialiasing");
  for (const Stage& stage : scene.stages | std::views::take(mostLookedAt)) {
    if (stage.input->about().topic == Topic::Clipping) switches.emplace_back("clipping");
    for (const std::string_view name : stage.part->listing(scene.conventions).conventions)
      if (name == "clipping" || name == "lighting") switches.push_back(name);
  }
  return switches;
}

void drawConventions(Session& session) {
  if (sectionHeading("Match my book")) {
    std::vector<std::string_view> names{"y_axis"};
    const Scene& scene = session.editor.scene();
    for (std::size_t i = scene.firstStageOf(session.editor.selected());
         i < scene.firstStageOf(session.editor.selected() + 1); ++i)
      for (const std::string_view name : scene.stages[i].part->listing(scene.conventions).conventions)
        if (name != "clipping" && name != "lighting" && name != "antialiasing") names.push_back(name);
    drawConventionRows(session, names);
  }
}

void drawSwitches(Session& session) {
  const std::vector<std::string_view> switches = switchesOf(session);
  if (!switches.empty() && sectionHeading("Whole scene")) drawConventionRows(session, switches);
}

void drawCanvas(Session& session) {
  if (!sectionHeading("Canvas", false)) return;
  CanvasSettings canvas = session.editor.document().canvas;
  Form form;
  const auto pair = [&](const char* label, const char* help, const std::string& name, Int& x, Int& y) {
    const float width = Form::share(Form::label(label, help), 2);
    const auto whole = [&](const char* axis, Int& value) {
      const auto apply = [&](const std::string& typed) {
        try {
          value = readWhole(typed, -limits::coordinate, limits::coordinate);
        } catch (const InputError&) {
          // As in a point's box, a bare comma could be in one number or between two.
          if (typed.find_first_of("xX(") == std::string::npos && !typed.contains("×") && !typed.contains(", ")) throw;
          const Pixel both = readWholePair(typed);
          std::tie(x, y) = std::pair(both.x, both.y);
        }
        canvas.check();
      };
      form.text(name + axis, std::to_string(value), width, apply, true);
    };
    whole(" x", x);
    ImGui::SameLine();
    whole(" y", y);
  };
  pair("Size", "Width and height, in pixels.", "size", canvas.box.width, canvas.box.height);
  pair("Origin", "The pixel with the smallest x and y.", "origin", canvas.box.origin.x, canvas.box.origin.y);
  const Ink themed = CanvasSettings().background;
  form.color("background", canvas.background,
             Form::label("Background", "By default it is black, shown as the theme's paper."), &themed);

  static constexpr std::array<Option, 8> factors{{{"1", "Off"},
                                                  {"2", "2 × 2"},
                                                  {"3", "3 × 3"},
                                                  {"4", "4 × 4"},
                                                  {"5", "5 × 5"},
                                                  {"6", "6 × 6"},
                                                  {"7", "7 × 7"},
                                                  {"8", "8 × 8"}}};
  auto factor = static_cast<std::size_t>(canvas.supersample - 1);
  form.choice("supersample", factor, factors,
              Form::label("Supersample", "Samples to a pixel. A box filter then averages them."));
  canvas.supersample = static_cast<Int>(factor) + 1;
  try {
    if (form.note(button("Fit the canvas to the scene", Emphasis::Normal, ImGui::GetContentRegionAvail().x)))
      canvas.box = fittedCanvas(session.editor.document());
    if (!session.accepts(form)) return;
    canvas.check();
    session.editor.edit([&](Document& document) { document.canvas = canvas; });
    session.fitted = true;
  } catch (const InputError& error) {
    session.notify(error.what(), true);
  }
}

void drawTitleAndNotes(Session& session) {
  if (!sectionHeading("Title and notes", false)) return;
  std::string title = session.editor.document().title;
  std::string notes = session.editor.document().notes;
  Form form;
  const float width = ImGui::GetContentRegionAvail().x;
  form.text("title", title, width, [&](const std::string& typed) { title = typed; });
  form.note(textArea("##notes", notes, {width, px(110)}, ImGuiInputTextFlags_WordWrap));
  landmark("notes");
  if (session.accepts(form))
    session.editor.edit([&](Document& document) { std::tie(document.title, document.notes) = std::tie(title, notes); });
}

} // namespace

void drawInputsPanel(Session& session, const std::function<void()>& underNotes) {
  const std::string& notes = session.editor.document().notes;
  // Not while they are being typed below, which would push that field down line by line.
  static std::string shownNotes;
  if (!ImGui::GetIO().WantTextInput) shownNotes = notes;
  if (!shownNotes.empty() && sectionHeading("Try this")) paragraph(shownNotes, palette().muted, {Face::Regular, 15.5F});
  underNotes();
  drawSceneList(session);
  // In a long scene the switches matter more than any one item.
  const bool switchesFirst = session.editor.document().scene.size() > 3;
  if (switchesFirst) drawSwitches(session);
  drawItem(session);
  drawConventions(session);
  if (!switchesFirst) drawSwitches(session);
  drawCanvas(session);
  drawTitleAndNotes(session);
}

} // namespace pixelstep::ui
