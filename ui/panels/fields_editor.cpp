#include "core/io/mesh_json.hpp"
#include "core/io/obj_file.hpp"
#include "ui/panels/inputs_panel.hpp"
#include "ui/tools/field_reader.hpp"

namespace pixelstep::ui {
namespace {

void drawMesh(Session& session, Form& form, const Field& field, MeshSource& mesh) {
  using enum MeshSource::Kind;
  const std::string fileName = std::filesystem::path(mesh.name).filename().string();
  const std::string shown = mesh.kind == None ? "None" : (mesh.kind == Typed ? "Custom" : fileName);
  if (!beginDropdown(field.name, shown, Form::label(field.label, field.help))) return;
  const auto offer = [&](std::string_view name, bool current) {
    if (!form.note(listRow(std::string(field.name) + "=" + std::string(name), name, current))) return false;
    ImGui::CloseCurrentPopup();
    return true;
  };
  if (offer("None", mesh.kind == None)) mesh = {};
  for (const std::string_view name : builtInMeshNames())
    if (offer(name, mesh.kind == BuiltIn && mesh.name == name)) mesh = builtInMesh(name);
  paragraph("Or an OBJ file's path, or vertices and faces as a preset has them:", palette().muted, smallText);
  FieldReader& reader = FieldReader::of(session);
  const auto apply = [&](const std::string& typed) {
    if (!reader.start("mesh", typed, readObjFile))
      mesh = readMesh(typed.contains('{') ? parseJson(typed) : Json(typed), ".");
  };
  const bool fits = mesh.kind == Typed && mesh.mesh->positions.size() <= 200;
  form.text("mesh source", mesh.kind == File ? mesh.name : (fits ? toJson(mesh, ".").dump() : ""), px(260), apply);
  if (const std::any read = reader.take("mesh"); form.note(read.has_value())) mesh = std::any_cast<MeshSource>(read);
  ImGui::EndPopup();
}

/// Two corners; one that may be left out has a switch.
void drawRectangle(const Session& session, Form& form, const Field& field, Window& window) {
  const std::string name(field.name);
  if (!field.label.empty()) {
    Form::label(field.label, field.help);
    bool given = !window.corners.empty();
    if (field.required) {
      ImGui::NewLine();
    } else if (form.flag(name + " given", given)) {
      const PixelBox& canvas = session.editor.document().canvas.box;
      window.corners.clear();
      if (given) window.corners = {canvas.origin.toPoint(), (canvas.last() + Pixel{1, 1}).toPoint()};
    }
  }
  for (std::size_t i = 0; i < window.corners.size(); ++i)
    form.point(name + " " + std::to_string(i + 1), window.corners[i], Form::label(i == 0 ? "  from" : "  to"));
}

void drawOneOf(Session& session, Form& form, const Field& field, const OneOfSlot& slot) {
  std::vector<Option> options;
  options.reserve(slot.options.size());
  for (const Field& option : slot.options) options.push_back({option.name, option.label});
  std::size_t index = *slot.index;
  if (form.choice(field.name, index, options, Form::label(field.label, field.help)))
    *slot.index = static_cast<std::uint8_t>(index);
  Field chosen = slot.options.at(index);
  const auto* numbers = std::get_if<NumbersSlot>(&chosen.slot);
  const std::string label =
      numbers != nullptr && numbers->partNames.size() == 1 ? "  " + std::string(numbers->partNames[0]) : "";
  chosen.label = label;
  drawFields(session, form, {chosen}, "");
}

/// One row of a list whose entries may hold lists.
struct TreeRow {
  ListSlot list;
  std::size_t index;
  int depth;
};

void flatten(const ListSlot& list, int depth, std::vector<TreeRow>& rows) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    rows.push_back({list, i, depth});
    const Fields fields = list.fieldsAt(i);
    if (const auto* children = findSlot<ListSlot>(fields)) flatten(*children, depth + 1, rows);
  }
}

/// `number` counts through the whole tree, as the tables do.
std::string titleOf(const TreeRow& row, std::size_t number) {
  const Fields fields = row.list.fieldsAt(row.index);
  if (const auto* name = findSlot<TextSlot>(fields); name != nullptr && !name->text->empty()) return *name->text;
  if (const auto* mesh = findSlot<MeshSlot>(fields); mesh != nullptr && !mesh->mesh->name.empty())
    return std::filesystem::path(mesh->mesh->name).filename().string();
  if (const auto* kind = findSlot<ChoiceSlot>(fields)) return std::string(kind->options.at(*kind->index).label);
  if (const auto* kind = findSlot<OneOfSlot>(fields)) return std::string(kind->options.at(*kind->index).label);
  return std::string(row.list.entryName) + " " + std::to_string(number);
}

/// The entries as a tree, and below it the fields of the one selected.
void drawList(Session& session, Form& form, const Field& field, const ListSlot& list) {
  const IdScope scope(field.name);
  const ImGuiID key = ImGui::GetID("selected");
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const bool open = sectionHeading(field.label);
  std::vector<TreeRow> rows;
  flatten(list, 0, rows);
  const bool nests = findSlot<ListSlot>(list.defaults()) != nullptr && !rows.empty();
  const int link = headingLinks(field.name, nests ? std::vector<std::string_view>{"+ Add", "+ Child"}
                                                  : std::vector<std::string_view>{"+ Add"});
  const auto selected = std::min(static_cast<std::size_t>(storage.GetInt(key)), rows.size() - 1);
  // A row's descendants follow it, so this is where the next one at its depth or above is.
  const auto after = [&](std::size_t row) {
    return static_cast<int>(std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(row) + 1, rows.end(),
                                         [&](const TreeRow& later) { return later.depth <= rows[row].depth; }) -
                            rows.begin());
  };

  std::optional<std::size_t> doomed;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (std::size_t i = 0; open && i < rows.size(); ++i) {
    const std::string name = std::string(field.name) + " " + std::to_string(i + 1);
    ImGui::SetNextItemAllowOverlap();
    if (listRow(name, titleOf(rows[i], i + 1), i == selected, px(12) * static_cast<float>(std::min(rows[i].depth, 8))))
      storage.SetInt(key, static_cast<int>(i));
    if (i != selected) continue;
    ImGui::SameLine();
    ImGui::SetCursorScreenPos({ImGui::GetItemRectMax().x - px(26), ImGui::GetItemRectMin().y + px(2)});
    if (iconButton("Delete this " + std::string(list.entryName), Icon::Cross, px(24))) doomed = i;
  }
  ImGui::PopStyleVar();
  if (open && !rows.empty()) {
    ImGui::Spacing();
    const IdScope entry(std::to_string(selected));
    Fields fields = rows[selected].list.fieldsAt(rows[selected].index);
    std::erase_if(fields, [](const Field& each) { return std::holds_alternative<ListSlot>(each.slot); });
    ImGui::Indent(px(8));
    drawFields(session, form, fields, "");
    ImGui::Unindent(px(8));
  }

  if (form.note(doomed.has_value())) {
    rows[*doomed].list.remove(rows[*doomed].index);
  } else if (form.note(link == 0)) {
    storage.SetInt(key, static_cast<int>(rows.size()));
    list.append(true);
  } else if (form.note(link == 1)) {
    storage.SetInt(key, after(selected));
    const Fields fields = rows[selected].list.fieldsAt(rows[selected].index);
    findSlot<ListSlot>(fields)->append(true);
  }
}

bool hasSection(const Field& field) {
  return std::holds_alternative<OpsSlot>(field.slot) || std::holds_alternative<GroupSlot>(field.slot) ||
         std::holds_alternative<ListSlot>(field.slot);
}

/// An item that has a colour for each point has no use for one of its own.
bool isOverridden(const Field& field, const Fields& all) {
  const auto* points = findSlot<PointsSlot>(all);
  return field.name == "color" && points != nullptr && points->usesColors && !points->points->colors->empty();
}

} // namespace

void drawFields(Session& session, Form& form, const Fields& fields, std::string_view heading) {
  const auto isRow = [&](const Field& field) {
    return !hasSection(field) && !std::holds_alternative<PointsSlot>(field.slot) && !isOverridden(field, fields);
  };
  if (std::ranges::any_of(fields, isRow) && (heading.empty() || sectionHeading(heading))) {
    for (const Field& field : fields) {
      if (const auto* mesh = std::get_if<MeshSlot>(&field.slot))
        drawMesh(session, form, field, *mesh->mesh);
      else if (const auto* rectangle = std::get_if<WindowSlot>(&field.slot))
        drawRectangle(session, form, field, *rectangle->window);
      else if (const auto* oneOf = std::get_if<OneOfSlot>(&field.slot))
        drawOneOf(session, form, field, *oneOf);
      else if (isRow(field))
        form.row(field);
    }
  }
  for (const Field& field : fields) {
    if (std::holds_alternative<OpsSlot>(field.slot)) drawOpsEditor(session, form, field);
    if (const auto* list = std::get_if<ListSlot>(&field.slot)) drawList(session, form, field, *list);
    if (const auto* group = std::get_if<GroupSlot>(&field.slot);
        group != nullptr && sectionHeading(field.label, !heading.empty())) {
      const IdScope scope(field.name);
      drawFields(session, form, group->fields, "");
    }
  }
}

} // namespace pixelstep::ui
