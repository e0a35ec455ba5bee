#include "core/io/ops_json.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/fields.hpp"
#include "core/io/json_output.hpp"

#include <ranges>
#include <utility>

namespace pixelstep {
namespace {

Json opsFromText(const std::string& text) {
  if (trimmed(text).starts_with('[')) return parseJson(text);
  if (trimmed(text).starts_with('{')) return parseJson("[" + text + "]");
  Json list = Json::array();
  for (const auto part : std::views::split(text, ';')) {
    const std::string words = lowered(trimmed(std::string_view(part)));
    if (words.empty()) continue;
    const std::size_t nameEnd = std::min(words.find_first_of(" (=:"), words.size());
    const std::size_t valueStart = std::min(words.find_first_not_of(" =:", nameEnd), words.size());
    const std::size_t pivot = std::min(words.find("pivot", valueStart), words.size());
    Json& op = list.emplace_back(Json::object());
    op[words.substr(0, nameEnd)] = trimmed(std::string_view(words).substr(valueStart, pivot - valueStart));
    if (pivot < words.size()) op["pivot"] = words.substr(pivot + 5);
  }
  return list;
}

void readMirror(Op& op, const Json& value) {
  if (value.is_string() && value.get<std::string>().find_first_of("0123456789") == std::string::npos) {
    const std::vector<std::string_view> names(Op::mirrorNames.begin(), Op::mirrorNames.end());
    op.mirror = static_cast<Op::Mirror>(indexOfName(value.get<std::string>(), names, "mirror"));
    return;
  }
  const Paths line = readPaths(value);
  if (line.size() != 1 || line[0].size() != 2) refuseValue(value, "two points on the line, [[x1, y1], [x2, y2]]");
  op.mirror = Op::Mirror::Line;
  op.line = {line[0][0].at, line[0][1].at};
}

/// x and y, with z set apart in three dimensions.
Point readPlace(const Json& value, std::size_t dimensions, Number& z) {
  if (dimensions == 2) return readPoint(value);
  const Triple parts = readTriple(value);
  z = parts[2];
  return {parts[0], parts[1]};
}

Json placeJson(const Point& point, const Number& z, std::size_t dimensions) {
  return dimensions == 2 ? toJson(point) : toJson(Triple{point.x, point.y, z});
}

Triple unitAlong(std::size_t axis) {
  Triple unit;
  unit.at(axis) = 1;
  return unit;
}

Triple readAxis(const Json& value) {
  const bool named = value.is_string() && value.get<std::string>().find_first_of("0123456789") == std::string::npos;
  return named ? unitAlong(indexOfName(value.get<std::string>(), {"x", "y", "z"}, "axis")) : readTriple(value);
}

Json axisJson(const Triple& axis) {
  for (std::size_t i = 0; i < 3; ++i)
    if (axis == unitAlong(i) && !std::ranges::any_of(axis, usesTime)) return std::string(1, "xyz"[i]);
  return toJson(axis);
}

Matrix readMatrix(const Json& value, std::size_t size) {
  const Json rows = value.is_string() ? listFromText(value.get<std::string>()) : value;
  if (!rows.is_array() || rows.size() != size)
    refuseValue(value, size == 3 ? "3 rows of 3 numbers" : "4 rows of 4 numbers");
  std::vector<Number> cells;
  for (const Json& row : rows) std::ranges::copy(readNumbers(row, size), std::back_inserter(cells));
  for (const Number& cell : cells) NumbersSlot().check(cell);
  return {size, std::move(cells)};
}

void readOperand(Op& op, const Json& value, std::size_t dimensions) {
  if (dimensions == 3 && !op.worksInSpace())
    throw InputError("in three dimensions, give translate, rotate, scale or a matrix");
  const bool single =
      value.is_number() ||
      (value.is_string() && !readString(value).contains(',') &&
       (listFromText(readString(value)).size() == 1 || readString(value).find_first_of("+*") != std::string::npos));
  switch (op.kind) {
  case Op::Kind::Rotate:
    op.degrees = value.is_string() ? parseDegrees(value.get<std::string>()) : readNumber(value);
    NumbersSlot().check(op.degrees);
    break;
  case Op::Kind::Reflect: readMirror(op, value); break;
  case Op::Kind::Raw: op.raw = readMatrix(value, dimensions + 1); break;
  case Op::Kind::Scale: op.amount = readPlace(single ? Json(dimensions, value) : value, dimensions, op.amountZ); break;
  case Op::Kind::Translate:
  case Op::Kind::Shear: op.amount = readPlace(value, dimensions, op.amountZ); break;
  }
}

Op readOp(const Json& object, std::size_t dimensions) {
  std::vector<std::string_view> keys(Op::kindNames.begin(), Op::kindNames.end());
  keys.insert(keys.end(), {"pivot", "enabled"});
  if (dimensions == 3) keys.emplace_back("axis");
  const std::vector<const Json*> members = membersOf(object, keys);
  const auto kinds = std::span(members).first(Op::kindNames.size());
  const auto given = [](const Json* member) { return member != nullptr; };
  if (std::ranges::count_if(kinds, given) != 1)
    refuseValue(object, "exactly one of " + joined({Op::kindNames.begin(), Op::kindNames.end()}, ", "));

  const auto kind = static_cast<std::size_t>(std::ranges::find_if(kinds, given) - kinds.begin());
  Op op{.kind = static_cast<Op::Kind>(kind)};
  within(std::string(keys[kind]), [&] { readOperand(op, *members[kind], dimensions); });
  if (const Json* pivot = members[kinds.size()]) {
    if (!op.takesPivot()) throw InputError("\"pivot\" goes only with rotate, scale and shear");
    op.pivot = within("pivot", [&] { return readPlace(*pivot, dimensions, op.pivotZ); });
  }
  if (dimensions == 3 && members.back() != nullptr) {
    if (op.kind != Op::Kind::Rotate) throw InputError("\"axis\" goes only with rotate");
    op.axis = within("axis", [&] { return readAxis(*members.back()); });
  }
  if (const Json* enabled = members[kinds.size() + 1])
    op.enabled = within("enabled", [&] { return readBool(*enabled); });
  return op;
}

Json operandOf(const Op& op, std::size_t dimensions) {
  if (op.kind == Op::Kind::Rotate) return toJson(op.degrees);
  if (op.kind == Op::Kind::Raw) {
    Json rows = Json::array();
    for (std::size_t i = 0; i < op.raw.size(); ++i) rows.push_back(toJson(op.raw.row(i)));
    return rows;
  }
  if (op.kind != Op::Kind::Reflect) return placeJson(op.amount, op.amountZ, dimensions);
  if (op.mirror == Op::Mirror::Line) return Json::array({toJson(op.line[0]), toJson(op.line[1])});
  return Op::mirrorNames.at(std::to_underlying(op.mirror));
}

} // namespace

std::vector<Op> readOps(const Json& value, std::size_t dimensions) {
  const Json list = value.is_string() ? opsFromText(value.get<std::string>()) : value;
  if (!list.is_array()) refuseValue(value, R"(a list such as [{"rotate": 30}, {"translate": [1, 2]}])");
  std::vector<Op> ops;
  for (const Json& op : list)
    ops.push_back(within("operation " + std::to_string(ops.size() + 1), [&] { return readOp(op, dimensions); }));
  return ops;
}

Json toJson(const std::vector<Op>& ops, std::size_t dimensions) {
  Json list = Json::array();
  for (const Op& op : ops) {
    Json& object = list.emplace_back(Json::object());
    object[Op::kindNames.at(std::to_underlying(op.kind))] = operandOf(op, dimensions);
    if (dimensions == 3 && op.kind == Op::Kind::Rotate) object["axis"] = axisJson(op.axis);
    if (op.pivot && op.takesPivot()) object["pivot"] = placeJson(*op.pivot, op.pivotZ, dimensions);
    if (!op.enabled) object["enabled"] = false;
  }
  return list;
}

} // namespace pixelstep
