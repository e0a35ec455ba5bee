#include "core/io/json_output.hpp"

#include "core/math/number_text.hpp"

namespace pixelstep {
namespace {

void append(std::string& text, const Json& value) {
  if (value.is_number_integer()) {
    text += std::to_string(value.get<Int>());
  } else if (!value.is_structured()) {
    text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
  } else {
    text += value.is_array() ? '[' : '{';
    for (auto member = value.begin(); member != value.end(); ++member) {
      if (member != value.begin()) text += ", ";
      if (value.is_object()) text += Json(member.key()).dump() + ": ";
      append(text, *member);
    }
    text += value.is_array() ? ']' : '}';
  }
}

} // namespace

Json toJson(const Number& number) {
  std::string source = toSource(number);
  const std::optional<Number> decimal = parseDecimal(source);
  if (!decimal) return source;
  if (number.isExact() && !decimal->isExact()) return number.ratioText();
  return decimal->isWhole() && decimal->isExact() ? Json(decimal->floor()) : Json(decimal->toDouble());
}

Json toJson(std::span<const Number> numbers) {
  Json list = Json::array();
  for (const Number& number : numbers) list.push_back(toJson(number));
  return list;
}

Json toJson(const Point& point) { return Json::array({toJson(point.x), toJson(point.y)}); }

Json toJson(const Paths& paths) {
  Json lists = Json::array();
  for (const Path& path : paths) {
    Json& list = lists.emplace_back(Json::array());
    for (const Vertex& vertex : path) list.push_back(toJson(vertex.at));
  }
  return lists.size() == 1 ? std::move(lists[0]) : std::move(lists);
}

Json toJson(const Ink& ink) {
  if (!ink.name.empty()) return ink.name;
  Json list = Json::array();
  for (const Number& channel : ink.channels)
    list.push_back(toJson((channel / 255).spelled(std::string(channel.spelling()))));
  return list;
}

std::string oneLine(const Json& value) {
  std::string text;
  append(text, value);
  return text;
}

} // namespace pixelstep
