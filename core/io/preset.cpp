#include "core/io/preset.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/engine/scene.hpp"
#include "core/io/fields_json.hpp"
#include "core/io/json_output.hpp"
#include "core/io/marks_json.hpp"

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

const Json* findMember(const Json& object, std::string_view key) {
  for (auto member = object.begin(); object.is_object() && member != object.end(); ++member)
    if (sameName(member.key(), key)) return &*member;
  return nullptr;
}

/// Read before all else, since a newer format may have keys that this one does not know.
void checkVersion(const Json& value) {
  const Int version = readWhole(value, 1, limits::coordinate);
  if (version > presetVersion)
    throw InputError("format version " + std::to_string(version) + " is newer than this program's, " +
                     std::to_string(presetVersion) + ". Open it with a newer Pixelstep");
}

std::unique_ptr<Item> makeItemFor(const Json& object) {
  const Json* name = findMember(object, "algorithm");
  if (name == nullptr) refuseValue(object, R"(an item with an "algorithm", such as {"algorithm": "bresenham", …})");
  return makeItem(within("algorithm", [&] { return readString(*name); }));
}

std::vector<ItemPtr> readScene(const Json& list, const fs::path& folder) {
  if (!list.is_array()) within("scene", [&] { refuseValue(list, "a list of items, in [ ]"); });
  std::vector<ItemPtr> scene;
  std::size_t vertices = 0;
  for (const Json& object : list) {
    std::unique_ptr<Item> item =
        within("scene[" + std::to_string(scene.size()) + "]", [&] { return makeItemFor(object); });
    const Fields fields = item->fields();
    within(placeOfItem(scene.size(), item->about().name), [&] { readFields(fields, object, folder, "algorithm"); });
    if (const auto* slot = findSlot<PointsSlot>(fields)) vertices += vertexCount(*slot->points->given);
    if (vertices > limits::vertices)
      throw InputError("scene: it has more vertices than the limit of " + withThousands(limits::vertices));
    scene.push_back(std::move(item));
  }
  return scene;
}

Number readSeconds(const Json& value, const Number& least) {
  Number seconds = readNumber(value);
  NumbersSlot{{}, {}, least}.check(seconds);
  return seconds;
}

void readShaders(const Json& object, Document& document) {
  const std::vector<const Json*> members = membersOf(object, {"vertex", "fragment"});
  ifGiven(members[0], "vertex", [&](const Json& value) { document.vertexShader = readString(value); });
  ifGiven(members[1], "fragment", [&](const Json& value) { document.fragmentShader = readString(value); });
}

void readView(const Json& object, Document& document) {
  const std::vector<const Json*> members = membersOf(object, {"item", "row", "offset", "stage", "time"});
  document.view = readPlace(members, document);
  ifGiven(members[4], "time", [&](const Json& value) { document.time = readSeconds(value, 0); });
}

Json canvasJson(const CanvasSettings& canvas) {
  Json object{{"origin", {canvas.box.origin.x, canvas.box.origin.y}}, {"size", {canvas.box.width, canvas.box.height}}};
  if (canvas.background.given) object["background"] = toJson(canvas.background);
  if (canvas.supersample > 1) object["supersample"] = canvas.supersample;
  return object;
}

Json itemJson(const Item& item, const fs::path& folder) {
  Json object{{"algorithm", item.about().name}};
  writeFields(item.clone()->fields(), makeItem(item.about().name)->fields(), object, folder);
  return object;
}

Json viewJson(const Place& place, const Number& time) {
  Json object = toJson(place);
  if (time != 0) object["time"] = toJson(time);
  return object;
}

} // namespace

void Preset::readCanvas(const Json& object) {
  const std::vector<const Json*> members = membersOf(object, {"origin", "size", "background", "supersample"});
  CanvasSettings& canvas = document.canvas;
  ifGiven(members[0], "origin", [&](const Json& value) { canvas.box.origin = readWholePair(value); });
  ifGiven(members[1], "size", [&](const Json& value) {
    const Pixel size = readWholePair(value);
    canvas.box = {canvas.box.origin, size.x, size.y};
  });
  ifGiven(members[2], "background", [&](const Json& value) { canvas.background = readInk(value); });
  ifGiven(members[3], "supersample", [&](const Json& value) { canvas.supersample = readWhole(value, 1, 8); });
  hasOrigin = hasOrigin || members[0] != nullptr;
  hasSize = hasSize || members[1] != nullptr;
  canvas.check();
}

Document Preset::finished() && {
  PixelBox& box = document.canvas.box;
  if (!hasSize) {
    const PixelBox fitted = fittedCanvas(document);
    const Pixel reach = fitted.last() - box.origin;
    box = hasOrigin ? PixelBox{box.origin, std::max<Int>(reach.x + 1, 1), std::max<Int>(reach.y + 1, 1)} : fitted;
  }
  within("canvas", [&] { document.canvas.check(); });
  return std::move(document);
}

Preset readPreset(const Json& json, const fs::path& folder) {
  ifGiven(findMember(json, "pixelstep"), "pixelstep", checkVersion);
  const std::vector<const Json*> members =
      membersOf(json, {"pixelstep", "title", "notes", "canvas", "conventions", "scene", "view", "duration", "shaders",
                       "breakpoints", "bookmarks", "compare", "$schema"});
  if (members[5] == nullptr)
    throw InputError(R"("scene" is missing: give a list of items, such as [{"algorithm": "bresenham", …}])");

  Preset preset;
  Document& document = preset.document;
  ifGiven(members[1], "title", [&](const Json& value) { document.title = readString(value); });
  ifGiven(members[2], "notes", [&](const Json& value) { document.notes = readString(value); });
  ifGiven(members[3], "canvas", [&](const Json& value) { preset.readCanvas(value); });
  ifGiven(members[4], "conventions",
          [&](const Json& value) { readFields(document.conventions.fields(), value, folder); });
  document.scene = readScene(*members[5], folder);
  ifGiven(members[6], "view", [&](const Json& value) { readView(value, document); });
  ifGiven(members[7], "duration",
          [&](const Json& value) { document.duration = readSeconds(value, Number::fraction(1, 10)); });
  ifGiven(members[8], "shaders", [&](const Json& value) { readShaders(value, document); });
  ifGiven(members[9], "breakpoints",
          [&](const Json& value) { document.breakpoints = readBreakpoints(value, document); });
  ifGiven(members[10], "bookmarks", [&](const Json& value) { document.bookmarks = readBookmarks(value, document); });
  ifGiven(members[11], "compare", [&](const Json& value) { document.rival = readRival(value, document); });
  ifGiven(members[12], "$schema", [&](const Json& value) { document.schema = readString(value); });
  return preset;
}

Document parsePreset(std::string_view text, const fs::path& folder) {
  return readPreset(parseJson(text), folder).finished();
}

std::string presetText(const Document& document, const fs::path& folder) {
  std::vector<std::string> lines;
  const auto add = [&](const std::string& key, const std::string& value) {
    lines.push_back("  \"" + key + "\": " + value);
  };
  const auto addList = [&](const std::string& key, const auto& entries, const auto& jsonOf) {
    std::vector<std::string> texts;
    for (const auto& entry : entries)
      if (const Json json = jsonOf(entry); !json.is_null()) texts.push_back("    " + oneLine(json));
    if (!texts.empty()) add(key, "[\n" + joined(texts, ",\n") + "\n  ]");
  };
  if (!document.schema.empty()) add("$schema", oneLine(document.schema));
  add("pixelstep", std::to_string(presetVersion));
  if (!document.title.empty()) add("title", oneLine(document.title));
  if (!document.notes.empty()) add("notes", oneLine(document.notes));
  add("canvas", oneLine(canvasJson(document.canvas)));

  Conventions conventions = document.conventions;
  Conventions defaults;
  Json changed = Json::object();
  writeFields(conventions.fields(), defaults.fields(), changed, folder);
  if (!changed.empty()) add("conventions", oneLine(changed));

  if (document.scene.empty()) add("scene", "[]");
  addList("scene", document.scene, [&](const ItemPtr& item) { return itemJson(*item, folder); });
  if (document.rival) add("compare", oneLine(toJson(*document.rival)));
  addList("breakpoints", document.breakpoints, [](const Breakpoint& breakpoint) { return toJson(breakpoint); });
  addList("bookmarks", document.bookmarks, [](const Bookmark& bookmark) { return toJson(bookmark); });
  if (document.duration != Document().duration) add("duration", oneLine(toJson(document.duration)));
  Json shaders = Json::object();
  if (!document.vertexShader.empty()) shaders["vertex"] = document.vertexShader;
  if (!document.fragmentShader.empty()) shaders["fragment"] = document.fragmentShader;
  if (!shaders.empty()) add("shaders", oneLine(shaders));
  if (document.view != Place() || document.time != 0) add("view", oneLine(viewJson(document.view, document.time)));
  return "{\n" + joined(lines, ",\n") + "\n}\n";
}

} // namespace pixelstep
