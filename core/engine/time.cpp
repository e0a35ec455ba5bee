#include "core/engine/time.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

/// Calls `visit(number, limits, isAngle)` for each number that is an expression in t.
void forEachTimed(const Fields& fields, const auto& visit) {
  const NumbersSlot anyCoordinate;
  const auto number = [&](Number& value, bool isAngle = false) {
    if (usesTime(value)) visit(value, anyCoordinate, isAngle);
  };
  const auto point = [&](Point& value) {
    number(value.x);
    number(value.y);
  };
  const auto points = [&](const PointsSlot& slot) {
    const auto moves = [](const Vertex& vertex) { return usesTime(vertex.at.x) || usesTime(vertex.at.y); };
    if (std::ranges::none_of(*slot.points->given, [&](const Path& path) { return std::ranges::any_of(path, moves); }))
      return;
    for (Path& path : slot.points->given.edit())
      for (Vertex& vertex : path) point(vertex.at);
  };
  const auto op = [&](Op& each) {
    number(each.degrees, true);
    for (Point* place : {&each.amount, each.line.data(), &each.line[1]}) point(*place);
    if (each.pivot) point(*each.pivot);
    for (Number* part : {&each.amountZ, &each.pivotZ, each.axis.data(), &each.axis[1], &each.axis[2]}) number(*part);
    for (std::size_t i = 0; i < each.raw.size() * each.raw.size(); ++i)
      number(each.raw[i / each.raw.size(), i % each.raw.size()]);
  };
  forEachField(fields, [&](const Field& field) {
    std::visit(Overloaded{points, [&](const WindowSlot& slot) { std::ranges::for_each(slot.window->corners, point); },
                          [&](Point* position) { point(*position); },
                          [&](const NumbersSlot& slot) {
                            for (Number* part : slot.parts)
                              if (usesTime(*part)) visit(*part, slot, false);
                          },
                          [&](const OpsSlot& slot) { std::ranges::for_each(*slot.ops, op); }, [](const auto&) {}},
               field.slot);
  });
}

} // namespace

bool usesTime(const Fields& fields) {
  bool found = false;
  forEachTimed(fields, [&](const Number&, const NumbersSlot&, bool) { found = true; });
  return found;
}

void setTime(const Fields& fields, const Number& seconds) {
  forEachTimed(fields, [&](Number& number, const NumbersSlot& limits, bool isAngle) {
    within(inQuotes(number.spelling()) + " at t = " + toText(seconds, {.decimals = true}), [&] {
      number = (isAngle ? parseDegrees : parseNumber)(std::string(number.spelling()), seconds.toDouble());
      limits.check(number);
    });
  });
}

} // namespace pixelstep
