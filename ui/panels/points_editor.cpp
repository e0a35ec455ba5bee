#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/editor/grips.hpp"
#include "core/io/fields_json.hpp"
#include "core/io/polyline_file.hpp"
#include "ui/panels/inputs_panel.hpp"
#include "ui/tools/field_reader.hpp"

#include <array>

namespace pixelstep::ui {
namespace {

constexpr std::size_t mostShownAsText = 200;

struct VertexRow {
  OutlineId outline;
  std::size_t index;
  std::size_t flat;
};

void rowName(const std::string& name, ImU32 color) {
  ImGui::Dummy({px(30), ImGui::GetFrameHeight()});
  drawText({ImGui::GetItemRectMin().x + px(2), lastItemRect().center().y}, name, color,
           name.size() > 3 ? TextStyle{Face::Bold, 11} : boldText, {0, 0.5F});
  ImGui::SameLine(0, px(2));
}

float removeWidth() { return px(20); }

bool removeButton(const std::string& name) {
  ImGui::SameLine(0, px(2));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + (ImGui::GetFrameHeight() - removeWidth()) / 2);
  return iconButton("Delete " + name, Icon::Cross, removeWidth());
}

/// A short list in full, and a long one in a box that scrolls.
void forEachRow(std::size_t count, float rowHeight, const std::function<void(std::size_t)>& drawRow) {
  const bool scrolls = count > 8;
  if (scrolls) beginPane("rows", {0, px(34) * 6.5F});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count), rowHeight);
  while (clipper.Step())
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) drawRow(static_cast<std::size_t>(i));
  if (scrolls) ImGui::EndChild();
}

void startDrafting(Session& session, std::size_t field, bool adds) {
  const std::size_t item = session.editor.selected();
  session.drafting = Drafting{item, field, &session.editor.document().scene.at(item)->about(), adds};
}

void drawSource(Session& session, Form& form, Points& points) {
  std::vector<Option> sources{{"typed", "Typed here"}, {"previous", "Item above"}};
  const std::string fileName = std::filesystem::path(points.file).filename().string();
  if (!points.file.empty()) sources.push_back({"file", fileName});
  if (session.editor.selected() == 0 && points.source == Points::Source::Typed) return;
  std::size_t source = std::to_underlying(points.source);
  if (!form.choice("source", source, sources, Form::label("From", "Where the points come from."))) return;
  points.source = static_cast<Points::Source>(source);
  if (points.source != Points::Source::Typed) {
    points.colors = {};
    points.normals = {};
    return;
  }
  // What was coming in becomes editable.
  points.file.clear();
  if (!points.shape.paths->empty()) points.given = points.shape.paths;
  if (points.given->empty()) points.given = onePath({session.editor.document().canvas.box.origin.toPoint()});
  if (points.shape.closed) points.closed = true;
}

std::string asText(const Paths& paths) {
  const auto tight = [](const Number& number) { return replaced(toSource(number), " ", ""); };
  std::vector<std::string> lists;
  for (const Path& path : paths) {
    std::vector<std::string> pairs;
    for (const Vertex& vertex : path) pairs.push_back(tight(vertex.at.x) + "," + tight(vertex.at.y));
    lists.push_back(joined(pairs, " "));
  }
  return joined(lists, "; ");
}

/// All the points in one line, as --points takes them.
void drawAsText(Session& session, Form& form, Points& points) {
  FieldReader& reader = FieldReader::of(session);
  const auto replaceWith = [&](Paths paths) {
    const std::size_t count = vertexCount(paths);
    if (!points.colors->empty()) points.colors.edit().resize(count, Ink(points.colors->back()));
    if (!points.normals->empty()) points.normals.edit().resize(count, Shade().normal);
    points.given = std::move(paths);
  };
  const auto apply = [&](const std::string& typed) {
    const auto readFile = [](const std::filesystem::path& file) {
      Paths paths = readPolylineFile(file).paths;
      if (paths.empty()) throw InputError("it has no points");
      return paths;
    };
    if (!reader.start("points", typed, readFile)) replaceWith(readPaths(typed));
  };
  const float width =
      Form::label("As text", "Type or paste them all: 20,10 30,18. Or give a polyline file's path.", true);
  form.text("points as text", vertexCount(*points.given) <= mostShownAsText ? asText(*points.given) : "", width, apply);
  if (std::any read = reader.take("points"); form.note(read.has_value()))
    replaceWith(std::any_cast<Paths>(std::move(read)));
}

void drawOptions(Form& form, const PointsSlot& slot) {
  Points& points = *slot.points;
  const auto toggled = [&](const char* name, const char* label, const char* help, bool on) {
    Form::label(label, help);
    return form.flag(name, on);
  };
  const bool closed = points.closed.value_or(points.shape.closed);
  if (!slot.alwaysClosed && toggled("closed", "Closed", "Joins each path's last point to its first.", closed))
    points.closed = !closed;
  if (points.source != Points::Source::Typed) return;

  const std::size_t count = vertexCount(*points.given);
  if ((slot.usesColors || !points.colors->empty()) &&
      toggled("colors", "Colours", "A colour for each point, to interpolate.", !points.colors->empty())) {
    static constexpr std::array<Color, 4> starters{{{0xFF0000}, {0x00FF00}, {0x0000FF}, {0xFFFF00}}};
    std::vector<Ink> colors(points.colors->empty() ? count : 0);
    for (std::size_t i = 0; i < colors.size(); ++i) colors[i] = Ink::of(starters.at(i % starters.size()));
    points.colors = std::move(colors);
  }
  if ((slot.usesNormals || !points.normals->empty()) &&
      toggled("normals", "Normals", "A normal for each point, for lighting.", !points.normals->empty()))
    points.normals = std::vector<Triple>(points.normals->empty() ? count : 0, Shade().normal);
}

/// True if the vertex is to be deleted.
bool drawVertex(Form& form, Points& points, const VertexRow& row) {
  const std::string name = vertexName(row.flat);
  const bool colored = row.flat < points.colors->size();
  if (row.index == 0 && row.flat > 0) {
    const ImVec2 corner = ImGui::GetCursorScreenPos() - px(0, 3);
    ImGui::GetWindowDrawList()->AddLine(corner, corner + ImVec2(ImGui::GetContentRegionAvail().x, 0), palette().faint);
  }
  rowName(name, palette().ink);
  const float chip = ImGui::GetFrameHeight();
  Point point = (*points.given)[row.outline.path][row.index].at;
  const float room = ImGui::GetContentRegionAvail().x - removeWidth() - px(2);
  if (form.point(name, point, room - (colored ? chip + px(4) : 0)))
    points.given.edit()[row.outline.path][row.index].at = point;
  if (colored) {
    ImGui::SameLine(0, px(4));
    Ink color = (*points.colors)[row.flat];
    if (form.color(name + " colour", color, chip)) points.colors.edit()[row.flat] = color;
  }
  const bool removes = removeButton(name);
  if (row.flat >= points.normals->size()) return removes;

  rowName(" n", palette().muted);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (axis > 0) ImGui::SameLine();
    Number part = (*points.normals)[row.flat][axis];
    if (form.number(name + " normal " + "xyz"[axis], part, Form::share(room, 3)))
      points.normals.edit()[row.flat][axis] = part;
  }
  return removes;
}

void removeOrRefuse(Session& session, Form& form, Item& draft, const std::optional<VertexRow>& row) {
  if (row && !form.note(removeVertex(draft, row->outline, row->index)))
    session.notify("The shape needs the vertices that it has left.");
}

} // namespace

void drawPointsEditor(Session& session, Form& form, Item& draft, std::size_t field) {
  const Field declared = draft.fields().at(field);
  const auto& slot = std::get<PointsSlot>(declared.slot);
  Points& points = *slot.points;
  const bool typed = points.source == Points::Source::Typed;
  const IdScope scope(declared.name);
  const bool open = sectionHeading(declared.label);
  const int action = typed ? headingLinks(declared.name, {"Draw", "+ Path", "+ Point"}) : -1;
  if (action == 0 || action == 1) startDrafting(session, field, action == 1);
  if (form.note(action == 2)) {
    const Path& last = points.given->back();
    const Point next = nearestPixel(lerp(last.back().at, last.front().at, half())).toPoint();
    insertVertex(draft, {field, points.given->size() - 1}, last.size() - 1, next);
  }
  if (!open) return;
  drawSource(session, form, points);
  if (typed) drawAsText(session, form, points);

  std::optional<VertexRow> doomed;
  const float lines = points.normals->empty() ? 1 : 2;
  forEachRow(typed ? vertexCount(*points.given) : 0, lines * ImGui::GetFrameHeightWithSpacing(), [&](std::size_t flat) {
    VertexRow row{{field, 0}, flat, flat};
    while (row.index >= (*points.given)[row.outline.path].size())
      row.index -= (*points.given)[row.outline.path++].size();
    if (drawVertex(form, points, row)) doomed = row;
  });
  removeOrRefuse(session, form, draft, doomed);
  drawOptions(form, slot);
}

void drawWindowEditor(Session& session, Form& form, Item& draft, std::size_t field) {
  const Field declared = draft.fields().at(field);
  const auto& slot = std::get<WindowSlot>(declared.slot);
  Window& window = *slot.window;
  const IdScope scope(declared.name);
  const bool open = sectionHeading(declared.label);
  std::vector<std::string_view> links{"Draw"};
  if (slot.allowsPolygon) links.emplace_back(window.isRectangle() ? "To polygon" : "To rectangle");
  const int action = headingLinks(declared.name, links);
  if (action == 0) startDrafting(session, field, false);
  if (form.note(action == 1)) {
    const auto [low, high, empty] = window.bounds();
    if (window.isRectangle())
      window.corners = {low, {high.x, low.y}, high, {low.x, high.y}};
    else
      window.corners = {low, high};
  }
  if (!open) return;

  const auto apply = [&](const std::string& typed) { readFields({declared}, {{declared.name, typed}}, "."); };
  const float width = Form::label("As text", "Type or paste all its corners: 2,2 10,8.", true);
  form.text("window as text", window.corners.size() <= mostShownAsText ? asText(onePath(window.corners)) : "", width,
            apply);

  std::optional<VertexRow> doomed;
  forEachRow(window.corners.size(), ImGui::GetFrameHeightWithSpacing(), [&](std::size_t i) {
    const std::string name = "W" + std::to_string(i + 1);
    rowName(name, palette().window);
    form.point(std::string(declared.name) + " " + name, window.corners[i],
               ImGui::GetContentRegionAvail().x - removeWidth() - px(2));
    if (!window.isRectangle() && removeButton(name)) doomed = VertexRow{{field, 0}, i, i};
  });
  removeOrRefuse(session, form, draft, doomed);
}

} // namespace pixelstep::ui
