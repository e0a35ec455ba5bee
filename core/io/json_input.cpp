#include "core/io/json_input.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/fields.hpp"
#include "core/math/number_text.hpp"

namespace pixelstep {
namespace {

/// Visits the parts of `text` between separators that are outside all brackets.
void forEachPart(std::string_view text, std::string_view separators, const auto& visit) {
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (depth == 0 && separators.contains(text[i]))) {
      if (const std::string_view part = trimmed(text.substr(start, i - start)); !part.empty()) visit(part);
      start = i + 1;
    } else {
      depth += static_cast<int>(text[i] == '(') - static_cast<int>(text[i] == ')');
    }
  }
}

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  forEachPart(text, separators, [&](std::string_view part) { parts.push_back(part); });
  return parts;
}

/// Counts before anything is built, so that too many are refused in little memory.
void checkTypedPoints(std::string_view text) {
  std::size_t numbers = 0;
  forEachPart(text, " \t\r\n,;|", [&](std::string_view part) {
    numbers += part.starts_with('(') && part.contains(',') ? 2U : 1U;
    checkMeshSize(numbers / 2);
  });
}

/// "1,2", "(1, 2)" and "(1 2)" are lists, and anything else is one value.
Json tupleFromText(std::string_view text) {
  std::vector<std::string_view> parts = splitOutsideBrackets(text, ",");
  if (parts.size() == 1 && text.starts_with('(') && text.ends_with(')')) {
    const std::string_view inner = text.substr(1, text.size() - 2);
    parts = splitOutsideBrackets(inner, inner.contains(',') ? "," : " \t");
  }
  return parts.size() > 1 ? Json(parts) : Json(text);
}

Json tuplesFromText(std::string_view text) {
  // A space beside a comma separates nothing, and two brackets back to back always do.
  std::string tight;
  for (const std::string_view part : splitOutsideBrackets(text, ","))
    tight.append(tight.empty() ? "" : ",").append(part);
  tight = replaced(replaced(std::move(tight), "),(", ") ("), ")(", ") (");
  Json list = Json::array();
  for (const std::string_view word : splitOutsideBrackets(tight, " \t\r\n")) list.push_back(tupleFromText(word));
  return list;
}

/// "1 2 3 4" and "1,2,3,4" as two pairs.
Json inPairs(Json list) {
  if (list.size() == 1 && list[0].is_array() && list[0].size() > 3) list = Json(list[0]);
  if (list.size() % 2 != 0 || !std::ranges::all_of(list, &Json::is_string)) return list;
  Json pairs = Json::array();
  for (std::size_t i = 0; i < list.size(); i += 2) pairs.push_back(Json::array({list[i], list[i + 1]}));
  return pairs;
}

bool holdsLists(const Json& list) { return list.is_array() && !list.empty() && list[0].is_array(); }

Path readPath(const Json& list) {
  if (!list.is_array() || list.empty()) refuseValue(list, "a list of points, such as [[0, 0], [8, 3]]");
  Path path;
  path.reserve(list.size());
  try {
    for (const Json& point : list) path.push_back({readPoint(point)});
  } catch (const InputError& error) {
    throw InputError("point " + std::to_string(path.size() + 1) + ": " + error.what());
  }
  return path;
}

} // namespace

void refuseValue(const Json& value, std::string_view wanted) {
  const std::string shown = inQuotes(value.is_string() ? value.get<std::string>()
                                                       : value.dump(-1, ' ', false, Json::error_handler_t::replace));
  throw InputError("got " + (value.is_string() ? shown : shown.substr(1, shown.size() - 2)) + ", but expected " +
                   std::string(wanted));
}

std::vector<const Json*> membersOf(const Json& object, const std::vector<std::string_view>& keys) {
  if (!object.is_object()) refuseValue(object, "an object with keys from: " + joined({keys.begin(), keys.end()}, ", "));
  std::vector<const Json*> members(keys.size());
  for (const auto& [key, value] : object.items()) {
    const Json*& member = members[indexOfName(key, keys, "key")];
    if (member != nullptr) throw InputError("the key " + inQuotes(key) + " is given twice");
    member = &value;
  }
  return members;
}

Json listFromText(std::string_view text) {
  if (trimmed(text).starts_with('[')) return parseJson(text);
  Json lists = Json::array();
  for (const std::string_view part : splitOutsideBrackets(text, ";|")) lists.push_back(tuplesFromText(part));
  return lists.size() == 1 ? lists[0] : lists;
}

std::string readString(const Json& value) {
  if (!value.is_string()) refuseValue(value, "text in quotes");
  return value.get<std::string>();
}

bool readBool(const Json& value) {
  if (value.is_boolean()) return value.get<bool>();
  if (!value.is_string()) refuseValue(value, "true or false");
  return indexOfName(value.get<std::string>(), {"false", "true", "no", "yes", "off", "on"}, "value") % 2 == 1;
}

Number readNumber(const Json& value) {
  if (value.is_string()) return parseNumber(value.get<std::string>());
  if (!value.is_number()) refuseValue(value, "a number, or text such as \"7/2\" or \"cos(30°)\"");
  return fromDecimal(value.get<double>());
}

Int readWhole(const Json& value, Int least, Int most) {
  const Number number = readNumber(value);
  NumbersSlot{{}, {}, least, most, true}.check(number);
  return number.floor();
}

std::vector<Number> readNumbers(const Json& value, std::size_t count) {
  if (count == 1 && !value.is_array()) return {readNumber(value)};
  Json list = value.is_string() ? listFromText(value.get<std::string>()) : value;
  if (value.is_string() && list.size() == 1 && holdsLists(list)) list = Json(list[0]);
  if (!list.is_array() || list.size() != count)
    refuseValue(value, count == 1 ? "one number" : "a list of " + std::to_string(count) + " numbers");
  std::vector<Number> numbers;
  for (const Json& part : list) numbers.push_back(readNumber(part));
  return numbers;
}

Point readPoint(const Json& value) {
  Point point;
  if (value.is_array() && value.size() == 2) {
    point = {readNumber(value[0]), readNumber(value[1])};
  } else if (value.is_string()) {
    const std::vector<Number> parts = readNumbers(value, 2);
    point = {parts[0], parts[1]};
  } else {
    refuseValue(value, "a point, [x, y]");
  }
  checkCoordinates(point);
  return point;
}

Triple readTriple(const Json& value) {
  const std::vector<Number> parts = readNumbers(value, 3);
  for (const Number& part : parts) NumbersSlot().check(part);
  return {parts[0], parts[1], parts[2]};
}

Paths readPaths(const Json& value) {
  if (value.is_string()) {
    const auto& text = value.get_ref<const std::string&>();
    checkTypedPoints(text);
    const Json list = listFromText(text);
    if (trimmed(text).starts_with('[')) return readPaths(list);
    if (splitOutsideBrackets(text, ";|").size() < 2) return {readPath(inPairs(list))};
    Paths paths;
    for (const Json& part : list) paths.push_back(readPath(inPairs(part)));
    // "1,2; 3,4" is one line, not two dots.
    if (vertexCount(paths) > paths.size()) return paths;
    Path path;
    for (const Path& dot : paths) path.push_back(dot.front());
    return {path};
  }
  Paths paths;
  if (!holdsLists(value) || !holdsLists(value[0])) {
    paths.push_back(readPath(value));
    return paths;
  }
  for (const Json& list : value)
    paths.push_back(within("path " + std::to_string(paths.size() + 1), [&] { return readPath(list); }));
  return paths;
}

Ink readInk(const Json& value) {
  if (value.is_string() && !value.get<std::string>().contains(','))
    return Ink::of(parseColor(value.get<std::string>()), std::string(trimmed(value.get<std::string>())));
  if (!value.is_string() && (!value.is_array() || value.size() != 3))
    refuseValue(value, "a colour: \"#rrggbb\", a name such as \"red\", or [r, g, b] from 0 to 1");
  const std::vector<Number> parts = readNumbers(value, 3);
  for (const Number& part : parts) NumbersSlot{{}, {}, 0, 1}.check(part);
  // The spelling is that of the part from 0 to 1, which is what gets saved.
  const auto channel = [&](std::size_t i) { return (parts[i] * 255).spelled(toSource(parts[i])); };
  return {{channel(0), channel(1), channel(2)}, "", true};
}

} // namespace pixelstep
