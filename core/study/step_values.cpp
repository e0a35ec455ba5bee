#include "core/study/step_values.hpp"

#include "core/base/text.hpp"
#include "core/io/trace_pass.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

/// What is inside a phrase that only says how to show it.
const Value* unwrapped(const Value* value) {
  const auto* phrase = value->as<Phrase>();
  if (phrase == nullptr || phrase->values.size() != 1) return value;
  const std::string& pattern = phrase->pattern;
  const bool onlyWraps = pattern == "{}" || pattern == "{.}" || pattern == "({})";
  return onlyWraps ? unwrapped(&phrase->values.front()) : value;
}

void readInto(Reading& reading, const Value& value, std::optional<std::size_t> part) {
  if (const Number* number = numberIn(value, part)) {
    reading.number = *number;
  } else if (!part && value.as<Point>() == nullptr) {
    reading.text = value.text();
    reading.number = parseDecimal(reading.text); // an outcode
  }
}

} // namespace

const Number* numberIn(const Value& value, std::optional<std::size_t> part) {
  const Value& inner = *unwrapped(&value);
  if (!part) return inner.as<Number>();
  if (const auto* point = inner.as<Point>()) return *part > 1 ? nullptr : (*part == 0 ? &point->x : &point->y);
  const auto* tuple = inner.as<Phrase>();
  const bool has = tuple != nullptr && tuple->pattern.contains("}, {") && *part < tuple->values.size();
  return has ? numberIn(tuple->values[*part]) : nullptr;
}

std::vector<FlatColumn> flatColumns(const std::vector<Column>& columns) {
  std::vector<FlatColumn> flat;
  for (std::size_t cell = 0; cell < columns.size(); ++cell) {
    const std::vector<std::string> keys = flatKeys({columns[cell]});
    if (keys.size() == 1) flat.push_back({keys[0], columns[cell].heading, cell});
    for (std::size_t part = 0; keys.size() > 1 && part < keys.size(); ++part)
      flat.push_back({keys[part], replaced(keys[part], "_", " "), cell, part});
  }
  return flat;
}

StepValues::StepValues(const std::vector<std::string>& names) : readings_(names.size()) {
  for (const std::string& name : names) wanted_.push_back({name});
}

StepValues::Match StepValues::matchOf(std::string_view wanted, std::string_view name) {
  std::optional<std::size_t> part;
  if (wanted.size() > 2 && wanted[wanted.size() - 2] == '.') {
    const std::size_t letter = std::string_view("xyzwrgb").find(lowered(wanted).back());
    if (letter == std::string_view::npos) return {};
    part = letter % 4;
    wanted.remove_suffix(2);
  }
  return {wanted == name ? 2 : (sameName(wanted, name) ? 1 : 0), part};
}

void StepValues::offer(std::string name) {
  if (!std::ranges::contains(offered_, name)) offered_.push_back(std::move(name));
}

bool StepValues::enter(const Stage& stage, const Conventions& conventions) {
  const std::vector<FlatColumn> columns = flatColumns(stage.part->listing(conventions).columns);
  const std::vector<Trait> traits = stage.part->traits(conventions);
  for (const FlatColumn& column : columns) offer(column.key);
  for (const FlatColumn& column : columns)
    if (column.heading.ends_with("ₖ")) offer(typedName(column.heading));
  for (const Trait& trait : traits) offer(typedName(trait.event));

  for (Wanted& wanted : wanted_) {
    wanted = {wanted.name, wanted.met};
    const auto consider = [&](const FlatColumn& column, std::string_view name) {
      const Match match = matchOf(wanted.name, name);
      if (match.rank == 0 || wanted.column.rank > 0 || (match.part && column.part)) return;
      wanted.column = {match.rank, column.part ? column.part : match.part};
      wanted.cell = column.cell;
    };
    for (const FlatColumn& column : columns) consider(column, column.key);
    for (const FlatColumn& column : columns) consider(column, typedName(column.heading));
    for (const Trait& trait : traits)
      if (sameName(wanted.name, trait.event)) wanted.event = trait.event;
    wanted.met = wanted.met || wanted.column.rank > 0 || !wanted.event.empty();
  }
  return std::ranges::any_of(wanted_, [](const Wanted& wanted) { return wanted.column.rank > 0; });
}

StepValues::Met StepValues::introduce(const Variable& variable) {
  const std::string name = typedName(variable.name);
  const bool hasParts = numberIn(variable.value, 0) != nullptr;
  if (!hasParts) offer(name);
  for (std::size_t part = 0; part < 4 && numberIn(variable.value, part) != nullptr; ++part)
    offer(name + "." + std::string_view("xyzw")[part]);
  Met met{variable.name, {}};
  for (Wanted& wanted : wanted_) {
    const Match match = matchOf(wanted.name, name);
    const bool fits = match.part ? numberIn(variable.value, match.part) != nullptr : !hasParts;
    met.matches.push_back(match);
    wanted.met = wanted.met || (match.rank > 0 && fits);
  }
  return met;
}

void StepValues::meet(const Explanation& step) {
  variables_.resize(step.variables.size());
  for (std::size_t i = 0; i < variables_.size(); ++i) {
    // Most steps have the variables of the one before.
    const Variable& variable = step.variables[i];
    if (variables_[i] < met_.size() && met_[variables_[i]].name == variable.name) continue;
    variables_[i] = static_cast<std::size_t>(std::ranges::find(met_, variable.name, &Met::name) - met_.begin());
    if (variables_[i] == met_.size()) met_.push_back(introduce(variable));
  }
}

std::span<const Reading> StepValues::read(const Explanation& step, const Row* row) {
  for (std::size_t n = 0; n < wanted_.size(); ++n) {
    const Wanted& wanted = wanted_[n];
    Match best = row != nullptr ? wanted.column : Match();
    const Value* value = best.rank > 0 ? &row->cells.at(wanted.cell) : nullptr;
    for (std::size_t i = 0; i < variables_.size(); ++i) {
      const Match& match = met_[variables_[i]].matches[n];
      if (match.rank == 0 || match.rank < best.rank) continue;
      best = match;
      value = &step.variables[i].value;
    }
    Reading& reading = readings_[n];
    reading.number.reset();
    reading.text.clear();
    if (value != nullptr)
      readInto(reading, *value, best.part);
    else if (!wanted.event.empty())
      reading.number = std::ranges::count(step.events, wanted.event);
  }
  return readings_;
}

void StepValues::checkNames() const {
  for (const Wanted& wanted : wanted_)
    if (!wanted.met) indexOfName(wanted.name, {offered_.begin(), offered_.end()}, "name");
}

} // namespace pixelstep
