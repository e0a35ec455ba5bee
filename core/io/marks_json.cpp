#include "core/io/marks_json.hpp"

#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/io/fields_json.hpp"
#include "core/io/json_output.hpp"

namespace pixelstep {
namespace {

const std::vector<std::string_view> layouts{"side-by-side", "overlaid"};

/// One past the last item is the end; with a row or a line, it is the box filter of a supersampled canvas.
std::size_t readItem(const Json& value, const Document& document) {
  return static_cast<std::size_t>(readWhole(value, 0, std::ssize(document.scene)));
}

std::size_t readStage(const Json& value) { return static_cast<std::size_t>(readWhole(value, 0, 99)); }

template <class Entry>
std::vector<Entry> readEach(const Json& list, const std::string& what, const Document& document,
                            Entry (*read)(const Json&, const Document&)) {
  if (!list.is_array()) refuseValue(list, "a list of " + what + "s, in [ ]");
  std::vector<Entry> entries;
  for (const Json& object : list)
    entries.push_back(within(what + " " + std::to_string(entries.size() + 1), [&] { return read(object, document); }));
  return entries;
}

bool saysWhere(const Breakpoint& breakpoint) {
  return breakpoint.line > 0 || breakpoint.pixel || !trimmed(breakpoint.condition).empty();
}

Breakpoint readBreakpoint(const Json& object, const Document& document) {
  const std::vector<const Json*> members =
      membersOf(object, {"item", "stage", "line", "pixel", "condition", "enabled"});
  Breakpoint read;
  ifGiven(members[0], "item", [&](const Json& value) { read.item = readItem(value, document); });
  ifGiven(members[1], "stage", [&](const Json& value) { read.stage = readStage(value); });
  ifGiven(members[2], "line", [&](const Json& value) { read.line = static_cast<int>(readWhole(value, 1, 999)); });
  ifGiven(members[3], "pixel", [&](const Json& value) { read.pixel = readWholePair(value); });
  ifGiven(members[4], "condition", [&](const Json& value) { read.condition = readString(value); });
  ifGiven(members[5], "enabled", [&](const Json& value) { read.enabled = readBool(value); });
  if (!saysWhere(read)) refuseValue(object, R"(a "line", a "pixel" or a "condition" to stop at)");
  if (read.line > 0 && read.pixel) refuseValue(object, R"(a "line" or a "pixel", not both)");
  if (read.line > 0 && !read.item && document.scene.size() > 1)
    refuseValue(object, R"(the "item" that the line belongs to, counted from 0)");
  if (read.line > 0 && !read.item) read.item = 0;
  return read;
}

Bookmark readBookmark(const Json& object, const Document& document) {
  const std::vector<const Json*> members = membersOf(object, {"item", "row", "offset", "stage", "name", "note"});
  if (members[4] == nullptr) refuseValue(object, R"(a "name" and a place, such as {"name": "The tie", "row": 3})");
  Bookmark read{within("name", [&] { return readString(*members[4]); }), readPlace(members, document)};
  ifGiven(members[5], "note", [&](const Json& value) { read.note = readString(value); });
  return read;
}

Overrides readOverrides(const Json& object, const Fields& all) {
  const Fields fields = variableFields(all);
  if (fields.empty() && !object.empty()) refuseValue(object, "none: this algorithm has no parameters to vary");
  readFields(fields, object, ".");
  const std::vector<const Json*> members = membersOf(object, keysOf(fields));
  Overrides overrides;
  for (std::size_t i = 0; i < fields.size(); ++i)
    if (members[i] != nullptr) overrides.emplace(fields[i].name, oneLine(valueOf(fields[i], ".")));
  return overrides;
}

Json overridesJson(const Overrides& overrides) {
  Json object = Json::object();
  for (const auto& [name, value] : overrides) object[name] = parseJson(value);
  return object;
}

} // namespace

Pixel readWholePair(const Json& value) {
  const Point pair =
      readPoint(value.is_string() ? Json(replaced(replaced(lowered(readString(value)), "x", ","), "×", ",")) : value);
  if (!pair.x.isWhole() || !pair.y.isWhole()) refuseValue(value, "two whole numbers");
  return nearestPixel(pair);
}

Place readPlace(std::span<const Json* const> members, const Document& document) {
  Place place;
  ifGiven(members[0], "item", [&](const Json& value) { place.item = readItem(value, document); });
  ifGiven(members[1], "row", [&](const Json& value) { place.row = readWhole(value, 0, limits::steps); });
  ifGiven(members[2], "offset", [&](const Json& value) { place.offset = readWhole(value, 0, limits::steps); });
  ifGiven(members[3], "stage", [&](const Json& value) { place.stage = readStage(value); });
  return place;
}

std::vector<Breakpoint> readBreakpoints(const Json& list, const Document& document) {
  return readEach(list, "breakpoint", document, readBreakpoint);
}

std::vector<Bookmark> readBookmarks(const Json& list, const Document& document) {
  return readEach(list, "bookmark", document, readBookmark);
}

Rival readRival(const Json& object, const Document& document) {
  const std::vector<const Json*> members =
      membersOf(object, {"item", "algorithm", "parameters", "conventions", "supersample", "layout"});
  if (document.scene.empty()) throw InputError("the scene has no item to compare");
  Rival rival{.item = document.scene.size() - 1};
  ifGiven(members[0], "item", [&](const Json& value) {
    rival.item = static_cast<std::size_t>(readWhole(value, 0, std::ssize(document.scene) - 1));
  });
  std::unique_ptr<Item> item = makeItem(document.scene[rival.item]->about().name);
  ifGiven(members[1], "algorithm", [&](const Json& value) {
    item = makeItem(readString(value));
    rival.algorithm = item->about().name;
  });
  ifGiven(members[2], "parameters",
          [&](const Json& value) { rival.parameters = readOverrides(value, item->fields()); });
  Conventions conventions;
  ifGiven(members[3], "conventions",
          [&](const Json& value) { rival.conventions = readOverrides(value, conventions.fields()); });
  ifGiven(members[4], "supersample", [&](const Json& value) { rival.supersample = readWhole(value, 1, 8); });
  ifGiven(members[5], "layout",
          [&](const Json& value) { rival.overlaid = indexOfName(readString(value), layouts, "layout") == 1; });
  return rival;
}

Json toJson(const Place& place) {
  Json object{{"item", place.item}};
  if (place.stage != 0) object["stage"] = place.stage;
  if (place.row) object["row"] = *place.row;
  if (place.offset != 0) object["offset"] = place.offset;
  return object;
}

Json toJson(const Breakpoint& breakpoint) {
  Json object;
  if (!saysWhere(breakpoint)) return object;
  if (breakpoint.item) object["item"] = *breakpoint.item;
  if (breakpoint.stage != 0) object["stage"] = breakpoint.stage;
  if (breakpoint.line > 0) object["line"] = breakpoint.line;
  if (breakpoint.pixel) object["pixel"] = {breakpoint.pixel->x, breakpoint.pixel->y};
  if (!breakpoint.condition.empty()) object["condition"] = breakpoint.condition;
  if (!breakpoint.enabled) object["enabled"] = false;
  return object;
}

Json toJson(const Bookmark& bookmark) {
  Json object{{"name", bookmark.name}};
  object.update(toJson(bookmark.place));
  if (!bookmark.note.empty()) object["note"] = bookmark.note;
  return object;
}

Json toJson(const Rival& rival) {
  Json object{{"item", rival.item}};
  if (!rival.algorithm.empty()) object["algorithm"] = rival.algorithm;
  if (!rival.parameters.empty()) object["parameters"] = overridesJson(rival.parameters);
  if (!rival.conventions.empty()) object["conventions"] = overridesJson(rival.conventions);
  if (rival.supersample) object["supersample"] = *rival.supersample;
  if (rival.overlaid) object["layout"] = layouts[1];
  return object;
}

Fields variableFields(const Fields& fields) {
  Fields plain = fields;
  std::erase_if(plain, [](const Field& field) {
    return field.required ||
           !std::visit(Overloaded{[](const ChoiceSlot&) { return true; }, [](bool* const&) { return true; },
                                  [](const TextSlot&) { return true; }, [](const NumbersSlot&) { return true; },
                                  [&](Ink* const&) { return field.name != "color"; },
                                  [](const auto&) { return false; }},
                       field.slot);
  });
  return plain;
}

void applyOverrides(const Overrides& overrides, const Fields& fields) {
  readFields(variableFields(fields), overridesJson(overrides), ".");
}

} // namespace pixelstep
