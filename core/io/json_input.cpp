#include "core/io/json_input.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/fields.hpp"
#include "core/math/number_text.hpp"

#include <set>

namespace pixelstep {
namespace {

/// Reads the text once before any tree is built, for the faults that the tree would hide or not survive.
class Inspector final : public Json::json_sax_t {
public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    constexpr std::size_t mostKeys = 100; // an ordered object finds keys one by one
    if (!keys_.back().insert(name).second)
      throw InputError("the key " + inQuotes(name) + " is given twice in one object");
    if (keys_.back().size() > mostKeys)
      throw InputError("an object has more keys than any in a preset, at " + inQuotes(name));
    return true;
  }

  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view message = error.what();
    const std::string cause(message.substr(message.find("] ") + 2, 300));
    throw InputError("it is not valid JSON: " + replaced(cause, "parse error at ", ""));
  }

private:
  bool open() {
    if (std::ssize(keys_) >= limits::jsonDepth)
      throw InputError("the JSON is nested deeper than the limit of " + std::to_string(limits::jsonDepth) + " levels");
    keys_.emplace_back();
    return true;
  }
  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
};

/// The parts of `text` between separators that are outside all brackets.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (depth == 0 && separators.contains(text[i]))) {
      if (const std::string_view part = trimmed(text.substr(start, i - start)); !part.empty()) parts.push_back(part);
      start = i + 1;
    } else {
      depth += static_cast<int>(text[i] == '(') - static_cast<int>(text[i] == ')');
    }
  }
  return parts;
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

Json parseJson(std::string_view text) {
  Inspector inspector;
  Json::sax_parse(text, &inspector);
  return Json::parse(text);
}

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
    const std::string text = value.get<std::string>();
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
