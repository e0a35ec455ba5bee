#include "core/io/catalog.hpp"

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/io/fields_json.hpp"
#include "core/io/json_output.hpp"

#include <ostream>

namespace pixelstep {
namespace {

std::string keyList(const Fields& fields) {
  const std::vector<std::string_view> keys = keysOf(fields);
  return joined({keys.begin(), keys.end()}, ", ");
}

std::string typeOf(const Slot& slot) {
  return std::visit<std::string>(
      Overloaded{
          [](const PointsSlot&) { return "points"; },
          [](const WindowSlot& window) { return window.allowsPolygon ? "rectangle or polygon" : "rectangle"; },
          [](const Point*) { return "point"; },
          [](const NumbersSlot& numbers) {
            return numbers.parts.size() == 1 ? "number" : formatted("{} numbers", numbers.parts.size());
          },
          [](const bool*) { return "boolean"; },
          [](const ChoiceSlot&) { return "choice"; },
          [](const TextSlot&) { return "text"; },
          [](const Ink*) { return "colour"; },
          [](const OpsSlot&) { return "operations"; },
          [](const MeshSlot&) { return "mesh"; },
          [](const GroupSlot& group) { return "object of " + keyList(group.fields); },
          [](const OneOfSlot& oneOf) { return "object with one of " + keyList(oneOf.options); },
          [](const ListSlot& list) { return "list of objects of " + keyList(list.defaults()); },
      },
      slot);
}

Json describe(const Fields& fields) {
  Json list = Json::array();
  const auto add = [&](std::string_view name, const std::string& type, bool required, std::string_view help) -> Json& {
    return list.emplace_back(Json{{"name", name}, {"type", type}, {"required", required}, {"help", help}});
  };
  for (const Field& field : fields) {
    Json& entry = add(field.name, typeOf(field.slot), field.required, field.help);
    if (Json value = field.required ? Json() : valueOf(field, "."); !value.is_null())
      entry["default"] = std::move(value);
    if (const auto* choice = std::get_if<ChoiceSlot>(&field.slot))
      for (const Option& option : choice->options) entry["values"].push_back(option.name);
    if (const auto* points = std::get_if<PointsSlot>(&field.slot)) {
      if (!points->alwaysClosed) add("closed", "boolean", false, "Joins each path's last point to its first.");
      if (points->usesColors) add("colors", "colours", false, "One colour for each point, to interpolate.");
      if (points->usesNormals) add("normals", "directions", false, "One normal for each point.");
    }
  }
  return list;
}

Json catalog() {
  Json list = Json::array();
  for (const ItemPtr& item : algorithms()) {
    const About& about = item->about();
    list.push_back({{"name", about.name},
                    {"title", about.title},
                    {"topic", titleOf(about.topic)},
                    {"summary", about.summary},
                    {"result", about.output == Output::Geometry ? "paths" : "pixels"},
                    {"parameters", describe(item->clone()->fields())}});
  }
  Conventions conventions;
  return {{"algorithms", list}, {"conventions", describe(conventions.fields())}};
}

void printFields(const Json& fields, std::string_view prefix, std::ostream& out) {
  for (const Json& field : fields) {
    std::string form = field.contains("values") ? joined(field["values"], " | ") : field["type"].get<std::string>();
    if (field["required"].get<bool>()) form += ", required";
    if (field.contains("default") && !field.contains("values")) form += ", default " + oneLine(field["default"]);
    out << formatted("    {:<15} {} ({})\n", std::string(prefix) + field["name"].get<std::string>(),
                     field["help"].get<std::string>(), form);
  }
}

} // namespace

void writeCatalogText(std::ostream& out) {
  const Json all = catalog();
  for (const Json& algorithm : all["algorithms"]) {
    out << algorithm["name"].get<std::string>() << ": " << algorithm["summary"].get<std::string>() << '\n';
    printFields(algorithm["parameters"], "--", out);
    out << '\n';
  }
  out << "Conventions, for --set KEY=VALUE. The first value is the default.\n";
  printFields(all["conventions"], "", out);
}

void writeCatalogJson(std::ostream& out) { out << catalog().dump(2) << '\n'; }

} // namespace pixelstep
