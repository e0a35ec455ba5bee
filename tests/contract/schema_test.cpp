#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/io/files.hpp"
#include "core/io/preset.hpp"
#include "core/io/preset_schema.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/fuzzed.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <ranges>

namespace pixelstep {
namespace {

const Json& schema() {
  static const Json whole = presetSchema();
  return whole;
}

const Json& resolved(const Json& form) {
  return form.contains("$ref") ? schema().at(Json::json_pointer(form["$ref"].get<std::string>().substr(1))) : form;
}

bool hasType(const Json& value, const Json& type) {
  return type == "integer" ? value.is_number_integer() : type == value.type_name();
}

bool fits(const Json& value, const Json& form);

/// The keywords that the schema uses, and no others.
bool obeys(const Json& value, const std::string& keyword, const Json& rule, const Json& form) {
  using std::ranges::all_of;
  const auto fitsValue = [&](const Json& option) { return fits(value, option); };
  if (keyword == "$ref") return fitsValue(resolved(form));
  if (keyword == "anyOf") return std::ranges::any_of(rule, fitsValue);
  if (keyword == "allOf") return all_of(rule, fitsValue);
  if (keyword == "if") return !fitsValue(rule) || fitsValue(form["then"]);
  if (keyword == "type") return hasType(value, rule);
  if (keyword == "const") return value == rule;
  if (keyword == "enum") return std::ranges::contains(rule, value);
  if (keyword == "minimum") return value >= rule;
  if (keyword == "maximum") return value <= rule;
  if (keyword == "minItems" || keyword == "minProperties") return value.size() >= rule.get<std::size_t>();
  if (keyword == "maxItems" || keyword == "maxProperties") return value.size() <= rule.get<std::size_t>();
  if (keyword == "items") return all_of(value, [&](const Json& entry) { return fits(entry, rule); });
  if (keyword == "required") return all_of(rule, [&](const Json& key) { return value.contains(readString(key)); });
  if (keyword == "properties") {
    for (const auto& [key, member] : value.items())
      if (rule.contains(key) ? !fits(member, rule[key]) : form.contains("additionalProperties")) return false;
    return true;
  }
  return std::set<std::string>{"$schema", "$defs", "title", "description", "examples", "then", "additionalProperties"}
      .contains(keyword);
}

bool fits(const Json& value, const Json& form) {
  for (const auto& [keyword, rule] : form.items())
    if (!obeys(value, keyword, rule, form)) return false;
  return true;
}

TEST(Schema, AcceptsEveryExampleAndWhateverIsSaved) {
  for (const char* folder : {"presets", "tests/data/version1"})
    for (const auto& file : sourceFiles(folder, ".json"))
      EXPECT_TRUE(file.parent_path().filename() == "expected" || fits(parseJson(readText(file)), schema())) << file;
  Random random(1);
  for (int round = 0; round < 4; ++round) {
    for (const ItemPtr& algorithm : algorithms()) {
      const std::string saved = presetText(fuzzedDocument(*algorithm, random));
      EXPECT_TRUE(fits(parseJson(saved), schema())) << saved;
    }
  }
}

TEST(Schema, RefusesWhatTheReaderRefuses) {
  for (const char* item : {R"("bresenhm", "points": [[0, 0]])", R"("dda")", R"("dda", "points": [[0, 0, 0]])",
                           R"("dda", "points": [[0, 0]], "radius": 1)", R"("midpoint-circle", "radius": -1)",
                           R"("flood-fill", "seed": [0, 0], "connectivity": 6)",
                           R"("pipeline", "nodes": [{"children": [{"msh": "cube"}]}])"}) {
    const std::string preset = R"({"scene": [{"algorithm": )" + std::string(item) + "}]}";
    EXPECT_NE(faultOf(preset), "");
    EXPECT_FALSE(fits(parseJson(preset), schema())) << preset;
  }
}

/// The least that a form accepts.
Json exampleOf(const Json& reference) {
  const Json& form = resolved(reference);
  if (form.contains("anyOf")) return exampleOf(form["anyOf"][0]);
  if (form.contains("enum")) return form["enum"][0];
  if (form.contains("const")) return form["const"];
  if (form.contains("minimum")) return std::max(form["minimum"], Json(1));
  if (form.contains("items")) return Json(form.value("minItems", 0UZ), exampleOf(form["items"]));
  if (!form.contains("properties")) return "text";
  if (form.contains("allOf")) return exampleOf(form["allOf"][0]["then"]);
  Json object = Json::object();
  for (const auto& [key, member] : form["properties"].items())
    if (member.contains("const") || std::ranges::contains(form.value("required", Json()), Json(key)))
      object[key] = exampleOf(member);
  return object;
}

/// Puts a value at some place in a preset.
using Placing = std::function<Json(Json)>;

/// Asks the reader which keys it takes in each object of the schema, by giving it one that it does not.
void compareKeys(const Json& reference, const Placing& place, std::set<const Json*> above, int& compared) {
  const Json& form = resolved(reference);
  if (!above.insert(&form).second) return;
  for (const char* keyword : {"anyOf", "allOf"})
    if (form.contains(keyword))
      for (const Json& option : form[keyword])
        compareKeys(option.contains("then") ? option["then"] : option, place, above, compared);
  if (form.contains("items"))
    compareKeys(form["items"], [&](Json entry) { return place(Json::array({std::move(entry)})); }, above, compared);
  if (!form.contains("additionalProperties")) return;

  const auto placeAt = [&](const std::string& key) {
    return [&, key](Json member) {
      Json object = exampleOf(form);
      if (object.contains("scene")) object["scene"].push_back(exampleOf(schema()["$defs"]["item"]));
      object[key] = std::move(member);
      return place(std::move(object));
    };
  };
  const std::string fault = faultOf(placeAt("stranger")(0).dump());
  ASSERT_TRUE(fault.contains("unknown key \"stranger\"")) << fault;
  std::set<std::string> readers;
  for (const auto key : std::views::split(std::string_view(fault).substr(fault.find("Accepted: ") + 10), ','))
    readers.emplace(trimmed(std::string_view(key)));
  std::set<std::string> schemas;
  for (const auto& [key, member] : form["properties"].items()) {
    schemas.insert(key);
    compareKeys(member, placeAt(key), above, compared);
  }
  EXPECT_EQ(schemas, readers) << fault;
  ++compared;
}

TEST(Schema, HasExactlyTheKeysThatTheReaderHas) {
  int compared = 0;
  compareKeys(schema(), std::identity(), {}, compared);
  EXPECT_GT(compared, 2 * std::ssize(algorithms()));
}

} // namespace
} // namespace pixelstep
