#include "core/engine/fields.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace pixelstep {

void NumbersSlot::check(const Number& value) const {
  if (value >= least && value <= most && (!whole || value.isWhole())) return;
  const auto shown = [](const Number& limit) { return limit.isWhole() ? withThousands(limit.floor()) : toText(limit); };
  throw InputError(toText(value) + " is not allowed: give a " + (whole ? "whole " : "") + "number within the limits, " +
                   shown(least) + " to " + shown(most));
}

const Field& fieldNamed(const Fields& fields, std::string_view name, std::string_view what) {
  std::vector<std::string_view> names;
  for (const Field& field : fields) names.push_back(field.name);
  return fields[indexOfName(name, names, what)];
}

} // namespace pixelstep
