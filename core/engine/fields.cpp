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

void forEachField(const Fields& fields, const std::function<void(const Field&)>& visit) {
  for (const Field& field : fields) {
    visit(field);
    if (const auto* group = std::get_if<GroupSlot>(&field.slot)) forEachField(group->fields, visit);
    if (const auto* oneOf = std::get_if<OneOfSlot>(&field.slot))
      forEachField({oneOf->options.at(*oneOf->index)}, visit);
    if (const auto* list = std::get_if<ListSlot>(&field.slot))
      for (std::size_t i = 0; i < list->size(); ++i) forEachField(list->fieldsAt(i), visit);
  }
}

const Field& fieldNamed(const Fields& fields, std::string_view name, std::string_view what) {
  std::vector<std::string_view> names;
  for (const Field& field : fields) names.push_back(field.name);
  return fields[indexOfName(name, names, what)];
}

} // namespace pixelstep
