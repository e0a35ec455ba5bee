#include "core/io/fields_json.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/files.hpp"
#include "core/io/json_output.hpp"
#include "core/io/mesh_json.hpp"
#include "core/io/ops_json.hpp"
#include "core/io/polyline_file.hpp"

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> besidePoints{"closed", "colors", "normals"};

void readPoints(Points& points, const Json& value, const fs::path& folder) {
  if (value.is_object()) {
    const Json* file = membersOf(value, {"file"})[0];
    if (file == nullptr) refuseValue(value, R"({"file": "drawing.dat"})");
    points.source = Points::Source::File;
    points.file = fs::absolute(folder / readString(*file)).lexically_normal().string();
    points.given = within(readString(*file), [&] { return readPolylineFile(points.file).paths; });
  } else if (value.is_string() && readString(value).find_first_of("0123456789") == std::string::npos) {
    if (!sameName(value.get<std::string>(), "previous"))
      refuseValue(value, R"(a list of points, "previous", or {"file": "drawing.dat"})");
    points.source = Points::Source::Previous;
  } else {
    points.given = readPaths(value);
  }
}

/// One entry for each point, in a flat list or in one list for each path.
template <class Entry> void readPerPoint(std::vector<Entry>& entries, const Json& value, const auto& readEntry) {
  const Json list = value.is_string() ? listFromText(value.get<std::string>()) : value;
  if (!list.is_array()) refuseValue(value, "a list with one entry for each point");
  const auto isNumeric = [](const Json& part) {
    if (!part.is_string()) return part.is_number();
    const std::string text = part.get<std::string>();
    return !text.contains('#') && text.find_first_of("0123456789") != std::string::npos;
  };
  for (const Json& entry : list) {
    if (entry.is_array() && !entry.empty() && !isNumeric(entry[0]))
      readPerPoint(entries, entry, readEntry);
    else
      entries.push_back(readEntry(entry));
  }
}

void readWindow(const WindowSlot& slot, const Json& value) {
  const Paths paths = readPaths(value);
  if (paths.size() != 1 || paths[0].size() < 2 || (paths[0].size() > 2 && !slot.allowsPolygon))
    refuseValue(value,
                slot.allowsPolygon ? "two opposite corners, or the vertices of a polygon" : "two opposite corners");
  slot.window->corners.clear();
  for (const Vertex& vertex : paths[0]) slot.window->corners.push_back(vertex.at);
}

void readNumbersInto(const NumbersSlot& slot, const Json& value) {
  const std::vector<Number> numbers = readNumbers(value, slot.parts.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    slot.check(numbers[i]);
    *slot.parts[i] = numbers[i];
  }
  if (slot.given != nullptr) *slot.given = true;
}

void readChoice(const ChoiceSlot& slot, const Json& value) {
  std::vector<std::string_view> names;
  names.reserve(slot.options.size());
  for (const Option& option : slot.options) names.push_back(option.name);
  std::string typed = value.is_string() ? replaced(value.get<std::string>(), "−", "-") : oneLine(value);
  if (value.is_boolean() && names.front() == "on") typed = value.get<bool>() ? "on" : "off";
  typed = replaced(std::move(typed), " - ", "-");
  *slot.index = static_cast<std::uint8_t>(indexOfName(typed, names, "value"));
}

/// On a command line, an object or a list comes as text.
Json structured(const Json& value) {
  const bool isJsonText = value.is_string() && trimmed(value.get<std::string>()).find_first_of("[{") == 0;
  return isJsonText ? parseJson(value.get<std::string>()) : value;
}

void readOneOf(const OneOfSlot& slot, const Json& object, const fs::path& folder) {
  const std::vector<std::string_view> keys = keysOf(slot.options);
  const std::vector<const Json*> members = membersOf(object, keys);
  if (object.size() != 1) refuseValue(object, "exactly one of " + joined({keys.begin(), keys.end()}, ", "));
  *slot.index = static_cast<std::uint8_t>(std::ranges::max_element(members, std::less()) - members.begin());
  readFields({slot.options[*slot.index]}, object, folder);
}

void readList(const ListSlot& slot, const Json& list, const fs::path& folder) {
  if (!list.is_array()) refuseValue(list, "a list, in [ ]");
  while (slot.size() > 0) slot.remove(slot.size() - 1);
  for (const Json& entry : list) {
    slot.append(false);
    within(std::string(slot.entryName) + " " + std::to_string(slot.size()),
           [&] { readFields(slot.fieldsAt(slot.size() - 1), entry, folder); });
  }
}

void readSlot(const Slot& target, const Json& value, const fs::path& folder) {
  std::visit(Overloaded{
                 [&](const PointsSlot& slot) { readPoints(*slot.points, value, folder); },
                 [&](const WindowSlot& slot) { readWindow(slot, value); },
                 [&](Point* point) { *point = readPoint(value); },
                 [&](const NumbersSlot& slot) { readNumbersInto(slot, value); },
                 [&](bool* flag) { *flag = readBool(value); },
                 [&](const ChoiceSlot& slot) { readChoice(slot, value); },
                 [&](const TextSlot& slot) {
                   if (slot.tidy == nullptr)
                     *slot.text = readString(value);
                   else
                     *slot.text = slot.tidy(value.is_string() ? value.get<std::string>() : oneLine(value));
                 },
                 [&](Ink* ink) { *ink = readInk(value); },
                 [&](const OpsSlot& slot) { *slot.ops = readOps(value, slot.dimensions); },
                 [&](const MeshSlot& slot) { *slot.mesh = readMesh(structured(value), folder); },
                 [&](const GroupSlot& slot) { readFields(slot.fields, structured(value), folder); },
                 [&](const OneOfSlot& slot) { readOneOf(slot, structured(value), folder); },
                 [&](const ListSlot& slot) { readList(slot, structured(value), folder); },
             },
             target);
}

Json pointsValue(const Points& points, const fs::path& folder) {
  if (points.source == Points::Source::Previous) return "previous";
  if (points.source == Points::Source::Typed) return toJson(*points.given);
  return {{"file", pathFrom(folder, points.file)}};
}

Json numbersValue(const NumbersSlot& slot) {
  if (slot.given != nullptr && !*slot.given) return nullptr;
  Json list = Json::array();
  for (const Number* part : slot.parts) list.push_back(toJson(*part));
  return list.size() == 1 ? list[0] : list;
}

Json groupValue(const Fields& fields, const fs::path& folder) {
  Json object = Json::object();
  for (const Field& field : fields)
    if (Json value = valueOf(field, folder); !value.is_null()) object[field.name] = std::move(value);
  return object;
}

Json listValue(const ListSlot& slot, const fs::path& folder) {
  Json list = Json::array();
  for (std::size_t i = 0; i < slot.size(); ++i)
    writeFields(slot.fieldsAt(i), slot.defaults(), list.emplace_back(Json::object()), folder);
  return list;
}

void writeBesidePoints(const Points& points, Json& object) {
  if (points.closed) object["closed"] = *points.closed;
  for (const Ink& color : *points.colors) object["colors"].push_back(toJson(color));
  for (const Triple& normal : *points.normals) object["normals"].push_back(toJson(normal));
}

} // namespace

std::vector<std::string_view> keysOf(const Fields& fields) {
  std::vector<std::string_view> keys;
  for (const Field& field : fields) keys.push_back(field.name);
  if (findSlot<PointsSlot>(fields) != nullptr) keys.insert(keys.end(), besidePoints.begin(), besidePoints.end());
  return keys;
}

void readFields(const Fields& fields, const Json& object, const fs::path& folder, std::string_view otherKey) {
  std::vector<std::string_view> keys = keysOf(fields);
  if (!otherKey.empty()) keys.push_back(otherKey);
  const std::vector<const Json*> members = membersOf(object, keys);
  const auto ifGiven = [&](std::size_t i, const auto& read) {
    if (members[i] != nullptr) within(std::string(keys[i]), [&] { read(*members[i]); });
  };

  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (members[i] == nullptr && fields[i].required)
      throw InputError(inQuotes(fields[i].name) + " is missing. " + std::string(fields[i].help));
    ifGiven(i, [&](const Json& value) { readSlot(fields[i].slot, value, folder); });
  }
  if (const auto* slot = findSlot<PointsSlot>(fields)) {
    Points& points = *slot->points;
    ifGiven(fields.size(), [&](const Json& value) { points.closed = readBool(value); });
    ifGiven(fields.size() + 1, [&](const Json& value) { readPerPoint(points.colors.edit(), value, readInk); });
    ifGiven(fields.size() + 2, [&](const Json& value) { readPerPoint(points.normals.edit(), value, readTriple); });
  }
}

Json valueOf(const Field& field, const fs::path& folder) {
  return std::visit<Json>(Overloaded{
                              [&](const PointsSlot& slot) { return pointsValue(*slot.points, folder); },
                              [](const WindowSlot& slot) {
                                return slot.window->corners.empty() ? Json() : toJson(onePath(slot.window->corners));
                              },
                              [](const Point* point) { return toJson(*point); },
                              [](const NumbersSlot& slot) { return numbersValue(slot); },
                              [](const bool* flag) { return *flag; },
                              [](const ChoiceSlot& slot) { return slot.options[*slot.index].name; },
                              [](const TextSlot& slot) { return *slot.text; },
                              [](const Ink* ink) { return ink->given ? toJson(*ink) : Json(); },
                              [](const OpsSlot& slot) { return toJson(*slot.ops, slot.dimensions); },
                              [&](const MeshSlot& slot) { return toJson(*slot.mesh, folder); },
                              [&](const GroupSlot& slot) { return groupValue(slot.fields, folder); },
                              [&](const OneOfSlot& slot) { return groupValue({slot.options.at(*slot.index)}, folder); },
                              [&](const ListSlot& slot) { return listValue(slot, folder); },
                          },
                          field.slot);
}

void writeFields(const Fields& fields, const Fields& defaults, Json& object, const fs::path& folder) {
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Json value = valueOf(fields[i], folder);
    if (!value.is_null() && (fields[i].required || value != valueOf(defaults[i], folder)))
      object[fields[i].name] = std::move(value);
    if (const auto* slot = std::get_if<PointsSlot>(&fields[i].slot)) writeBesidePoints(*slot->points, object);
  }
}

} // namespace pixelstep
