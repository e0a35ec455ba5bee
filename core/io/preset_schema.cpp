#include "core/io/preset_schema.hpp"

#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/io/fields_json.hpp"
#include "core/io/marks_json.hpp"
#include "core/io/preset.hpp"
#include "core/math/number_text.hpp"

namespace pixelstep {
namespace {

Json ofType(const char* type) { return {{"type", type}}; }
Json named(const std::string& definition) { return {{"$ref", "#/$defs/" + definition}}; }
Json anyOf(const std::vector<Json>& forms) { return {{"anyOf", forms}}; }
/// Whatever is a number, a switch or a list may also be text, as it is typed on a command line.
Json orText(Json form) { return anyOf({std::move(form), ofType("string")}); }
Json oneOfNames(const auto& names) { return {{"enum", Json(names)}}; }

Json described(Json form, std::string_view help) {
  form["description"] = help;
  return form;
}

Json arrayOf(Json entry, std::size_t least = 0, std::optional<std::size_t> most = {}) {
  Json form{{"type", "array"}, {"items", std::move(entry)}};
  if (least > 0) form["minItems"] = least;
  if (most) form["maxItems"] = *most;
  return form;
}

Json tupleOf(Json entry, std::size_t count) { return orText(arrayOf(std::move(entry), count, count)); }

Json objectOf(Json properties, const std::vector<std::string_view>& required = {}) {
  Json form{{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
  if (!required.empty()) form["required"] = required;
  return form;
}

Json numberIn(const Number& least, const Number& most, bool whole) {
  const auto bound = [](const Number& limit) { return limit.isWhole() ? Json(limit.floor()) : Json(limit.toDouble()); };
  return orText({{"type", whole ? "integer" : "number"}, {"minimum", bound(least)}, {"maximum", bound(most)}});
}

Json wholeIn(Int least, Int most) { return numberIn(least, most, true); }
Json fileName() { return objectOf({{"file", described(ofType("string"), "From the preset's folder.")}}, {"file"}); }

Json operation(std::size_t dimensions) {
  const Json place = tupleOf(named("number"), dimensions);
  Json members{{"translate", place},
               {"rotate", described(named("number"), "Degrees.")},
               {"scale", anyOf({place, named("number")})},
               {"shear", named("point")},
               {"reflect", anyOf({oneOfNames(Op::mirrorNames), tupleOf(named("point"), 2)})},
               {"matrix", tupleOf(tupleOf(named("number"), dimensions + 1), dimensions + 1)},
               {"pivot", place},
               {"enabled", named("switch")}};
  if (dimensions == 3) members["axis"] = named("triple");
  return objectOf(std::move(members));
}

Json choiceOf(const ChoiceSlot& slot) {
  Json values = Json::array();
  for (const Option& option : slot.options) {
    values.push_back(option.name);
    if (parseDecimal(option.name)) values.push_back(parseJson(option.name));
    if (option.name == "on" || option.name == "off") values.push_back(option.name == "on");
  }
  return {{"enum", values}};
}

class SchemaWriter {
public:
  Json write() {
    Json items = Json::array();
    Json names = Json::array();
    Json variable = Json::object();
    for (const ItemPtr& algorithm : algorithms()) {
      const About& about = algorithm->about();
      const std::unique_ptr<Item> item = algorithm->clone();
      Json form = described(objectFor(item->fields()), about.summary);
      form["properties"]["algorithm"] = {{"const", about.name}};
      names.push_back(about.name);
      // Unlike anyOf, this lets an editor complain about one algorithm's keys and not about every other's.
      const Json isThis{{"properties", {{"algorithm", {{"const", about.name}}}}}, {"required", {"algorithm"}}};
      items.push_back({{"if", isThis}, {"then", std::move(form)}});
      for (const Field& field : variableFields(item->fields())) variable[field.name] = Json::object();
    }
    definitions_["algorithm"] = {{"enum", names}};
    definitions_["item"] = {{"type", "object"},
                            {"properties", {{"algorithm", named("algorithm")}}},
                            {"required", {"algorithm"}},
                            {"allOf", items}};
    definitions_["conventions"] = objectFor(Conventions().fields());
    definitions_["parameters"] = {{"type", "object"}, {"properties", variable}};

    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "A Pixelstep preset"}};
    schema.update(preset());
    schema["$defs"] = definitions_;
    return schema;
  }

private:
  static Json preset() {
    const Json item = described(wholeIn(0, limits::steps), "Counted from 0.");
    const Json stage = wholeIn(0, 99);
    const Json supersample = wholeIn(1, 8);
    const Json text = ofType("string");
    const auto placeWith = [&](const Json& more) {
      Json members{
          {"item", item}, {"row", wholeIn(0, limits::steps)}, {"offset", wholeIn(0, limits::steps)}, {"stage", stage}};
      members.update(more);
      return members;
    };
    const Json canvas = objectOf({{"origin", named("point")},
                                  {"size", tupleOf(wholeIn(1, limits::canvasSide), 2)},
                                  {"background", named("color")},
                                  {"supersample", supersample}});
    const Json breakpoint = objectOf({{"item", item},
                                      {"stage", stage},
                                      {"line", wholeIn(1, 999)},
                                      {"pixel", named("point")},
                                      {"condition", text},
                                      {"enabled", named("switch")}});
    const Json compare = objectOf({{"item", item},
                                   {"algorithm", named("algorithm")},
                                   {"parameters", named("parameters")},
                                   {"conventions", named("conventions")},
                                   {"supersample", supersample},
                                   {"layout", oneOfNames(std::array{"side-by-side", "overlaid"})}});
    return objectOf({{"pixelstep", described(wholeIn(1, presetVersion), "The format's version.")},
                     {"title", text},
                     {"notes", text},
                     {"$schema", text},
                     {"canvas", described(canvas, "With no size, it fits the scene.")},
                     {"conventions", named("conventions")},
                     {"scene", described(arrayOf(named("item")), "The items, which run in order on one canvas.")},
                     {"view", described(objectOf(placeWith({{"time", named("number")}})), "Where the run opens.")},
                     {"duration", described(named("number"), "The length of the time slider, in seconds.")},
                     {"shaders", objectOf({{"vertex", text}, {"fragment", text}})},
                     {"breakpoints", arrayOf(breakpoint)},
                     {"bookmarks", arrayOf(objectOf(placeWith({{"name", text}, {"note", text}}), {"name"}))},
                     {"compare", described(compare, "What Compare shows beside the scene.")}},
                    {"scene"});
  }

  static Json sharedDefinitions() {
    const Json path = arrayOf(named("point"), 1);
    const auto perPoint = [](const Json& entry) { return orText(arrayOf(anyOf({entry, arrayOf(entry)}))); };
    std::vector<std::string_view> colors;
    for (const NamedColor& color : classicColors()) colors.push_back(color.name);
    const Json typedMesh = objectOf({{"file", ofType("string")},
                                     {"vertices", orText(arrayOf(named("triple"), 1))},
                                     {"faces", orText(arrayOf(arrayOf(wholeIn(0, limits::vertices), 3), 1))},
                                     {"colors", orText(arrayOf(named("color")))},
                                     {"normals", orText(arrayOf(named("triple")))}});
    return {{"number", numberIn(-limits::coordinate, limits::coordinate, false)},
            {"switch", orText(ofType("boolean"))},
            {"point", tupleOf(named("number"), 2)},
            {"triple", tupleOf(named("number"), 3)},
            {"color", anyOf({oneOfNames(colors), tupleOf(numberIn(0, 1, false), 3)})},
            {"colors", perPoint(named("color"))},
            {"normals", perPoint(named("triple"))},
            {"points", anyOf({path, arrayOf(path, 1), fileName(), Json{{"const", "previous"}}, ofType("string")})},
            {"ops2d", orText(arrayOf(operation(2)))},
            {"ops3d", orText(arrayOf(operation(3)))},
            {"mesh", anyOf({oneOfNames(builtInMeshNames()), typedMesh, ofType("string"), ofType("null")})}};
  }

  Json objectFor(const Fields& fields) {
    Json members = Json::object();
    std::vector<std::string_view> required;
    for (const Field& field : fields) {
      members[field.name] = described(formOf(field.slot), field.help);
      if (field.required) required.push_back(field.name);
    }
    if (findSlot<PointsSlot>(fields) != nullptr)
      members.update({{"closed", named("switch")}, {"colors", named("colors")}, {"normals", named("normals")}});
    return objectOf(std::move(members), required);
  }

  /// By name, since an entry may hold a list of its own kind.
  Json entriesOf(const ListSlot& slot) {
    const std::string name = "entry-" + replaced(std::string(slot.entryName), " ", "-");
    if (!definitions_.contains(name)) {
      definitions_[name] = Json::object();
      Json form = objectFor(slot.defaults());
      definitions_[name] = std::move(form);
    }
    return orText(arrayOf(named(name)));
  }

  Json exactlyOne(const Fields& options) {
    Json form = objectFor(options);
    form.erase("required");
    form["minProperties"] = form["maxProperties"] = 1;
    return orText(std::move(form));
  }

  Json formOf(const Slot& target) {
    return std::visit<Json>(Overloaded{
                                [](const PointsSlot&) { return named("points"); },
                                [](const WindowSlot& slot) {
                                  return slot.allowsPolygon ? orText(arrayOf(named("point"), 2))
                                                            : tupleOf(named("point"), 2);
                                },
                                [](const Point*) { return named("point"); },
                                [](const NumbersSlot& slot) {
                                  const Json number = numberIn(slot.least, slot.most, slot.whole);
                                  return slot.parts.size() == 1 ? number : tupleOf(number, slot.parts.size());
                                },
                                [](const bool*) { return named("switch"); },
                                [](const ChoiceSlot& slot) { return choiceOf(slot); },
                                [](const TextSlot& slot) {
                                  Json form = slot.tidy == nullptr ? ofType("string") : Json::object();
                                  for (const Option& option : slot.suggestions) form["examples"].push_back(option.name);
                                  return form;
                                },
                                [](const Ink*) { return named("color"); },
                                [](const OpsSlot& slot) { return named(slot.dimensions == 2 ? "ops2d" : "ops3d"); },
                                [](const MeshSlot&) { return named("mesh"); },
                                [&](const GroupSlot& slot) { return orText(objectFor(slot.fields)); },
                                [&](const OneOfSlot& slot) { return exactlyOne(slot.options); },
                                [&](const ListSlot& slot) { return entriesOf(slot); },
                            },
                            target);
  }

  Json definitions_ = sharedDefinitions();
};

} // namespace

Json presetSchema() { return SchemaWriter().write(); }

} // namespace pixelstep
