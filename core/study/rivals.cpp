#include "core/study/rivals.hpp"

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/io/fields_json.hpp"
#include "core/io/json_output.hpp"
#include "core/io/marks_json.hpp"

#include <ranges>

namespace pixelstep {
namespace {

const Field* counterpartOf(const Field& field, const Fields& others) {
  const auto found = std::ranges::find(others, field.name, &Field::name);
  return found != others.end() && found->slot.index() == field.slot.index() ? &*found : nullptr;
}

/// An item of another algorithm, with every parameter that the two have in common.
std::unique_ptr<Item> converted(const Item& item, std::string_view algorithm) {
  std::unique_ptr<Item> source = item.clone();
  if (algorithm.empty() || algorithm == item.about().name) return source;
  std::unique_ptr<Item> result = makeItem(algorithm);
  const Fields given = source->fields();
  for (const Field& field : result->fields()) {
    const Field* from = counterpartOf(field, given);
    if (from == nullptr) continue;
    if (const auto* points = std::get_if<PointsSlot>(&field.slot)) {
      *points->points = *std::get<PointsSlot>(from->slot).points;
      points->points->shape.closed = points->points->shape.closed || points->alwaysClosed;
    } else if (const Json value = valueOf(*from, "."); !value.is_null()) {
      readFields({field}, {{field.name, value}}, ".");
    }
  }
  return result;
}

std::ptrdiff_t unmatched(const Fields& a, const Fields& b, bool requiredOnly) {
  const auto missingFrom = [&](const Fields& own, const Fields& others) {
    return std::ranges::count_if(own, [&](const Field& field) {
      return (field.required || !requiredOnly) && counterpartOf(field, others) == nullptr;
    });
  };
  return missingFrom(a, b) + missingFrom(b, a);
}

/// A clipper of lines and one of polygons have the same fields, and still do different jobs.
bool doTheSameJob(Item& a, Item& b) {
  const auto fills = [](const Item& item) {
    return item.about().topic == Topic::Fills || item.about().topic == Topic::Triangles;
  };
  const auto takesRings = [](Item& item) {
    const Fields fields = item.fields();
    const auto* slot = findSlot<PointsSlot>(fields);
    return slot != nullptr && slot->alwaysClosed;
  };
  if (unmatched(a.fields(), b.fields(), true) > 0) return false;
  return (fills(a) && fills(b)) || (a.about().topic == b.about().topic && takesRings(a) == takesRings(b));
}

std::string labelOf(const Field& field) {
  const Json value = valueOf(field, ".");
  std::string shown = value.is_string() ? value.get<std::string>() : (value.is_null() ? "none" : oneLine(value));
  if (const auto* slot = std::get_if<ChoiceSlot>(&field.slot)) shown = slot->options[*slot->index].label;
  if (value.is_boolean()) shown = value.get<bool>() ? "On" : "Off";
  return formatted("{}: {}", field.label, shown);
}

/// Other values that are worth trying in a field, as JSON text.
std::vector<std::string> alternativesTo(const Field& field) {
  std::vector<std::string> values;
  const auto addEach = [&](const std::vector<Option>& options) {
    for (const Option& option : options) values.push_back(oneLine(option.name));
  };
  if (const auto* slot = std::get_if<ChoiceSlot>(&field.slot)) addEach(slot->options);
  if (const auto* slot = std::get_if<TextSlot>(&field.slot)) addEach(slot->suggestions);
  if (std::holds_alternative<bool*>(field.slot)) values = {"true", "false"};
  if (const auto* slot = std::get_if<NumbersSlot>(&field.slot);
      slot != nullptr && slot->whole && slot->parts.size() == 1)
    if (const Number twice = *slot->parts[0] * 2; twice >= slot->least && twice <= slot->most)
      values.push_back(oneLine(toJson(twice)));
  std::erase(values, oneLine(valueOf(field, ".")));
  return values;
}

std::vector<std::string_view> conventionsBearingOn(const Scene& scene, std::size_t item) {
  std::vector<std::string_view> names;
  for (std::size_t i = scene.firstStageOf(item); i < scene.firstStageOf(item + 1); ++i) {
    std::ranges::copy(scene.stages[i].part->listing(scene.conventions).conventions, std::back_inserter(names));
    if (scene.stages[i].input->about().topic == Topic::Clipping) names.emplace_back("clipping");
  }
  std::erase(names, "antialiasing");
  return names;
}

Rival antialiasingRival(const Document& document, std::size_t item) {
  Rival rival{.item = item};
  const bool isOn = document.conventions.antialiasing == Switch::On;
  const PixelBox& box = document.canvas.box;
  if (document.canvas.supersample == 1)
    rival.supersample = std::clamp<Int>(limits::canvasSide / std::max(box.width, box.height), 2, 4);
  if (document.canvas.supersample > 1 || !isOn) rival.conventions["antialiasing"] = oneLine(isOn ? "off" : "on");
  return rival;
}

} // namespace

std::unique_ptr<Item> standIn(const Document& document, const Rival& rival) {
  return converted(*document.scene.at(rival.item), rival.algorithm);
}

Document rivalDocument(const Document& document) {
  const Rival& rival = document.rival.value();
  Document other = document;
  std::unique_ptr<Item> item = standIn(document, rival);
  applyOverrides(rival.parameters, item->fields());
  other.scene[rival.item] = std::move(item);
  applyOverrides(rival.conventions, other.conventions.fields());
  other.canvas.supersample = rival.supersample.value_or(document.canvas.supersample);
  other.canvas.check();
  return other;
}

Overrides overridesBetween(const Fields& base, const Fields& changed) {
  Overrides overrides;
  for (const Field& field : variableFields(changed)) {
    const Json value = valueOf(field, ".");
    if (!value.is_null() && value != valueOf(*counterpartOf(field, base), "."))
      overrides.emplace(field.name, oneLine(value));
  }
  return overrides;
}

Document withSidesSwapped(const Document& document) {
  Document other = rivalDocument(document);
  Rival& back = other.rival.value();
  const Item& item = *document.scene[back.item];
  if (!back.algorithm.empty()) {
    back.algorithm = item.about().name;
    // The other algorithm's lines mean something else.
    std::erase_if(other.breakpoints, [&](const Breakpoint& at) { return at.item == back.item && at.line > 0; });
  }
  back.parameters = overridesBetween(standIn(other, back)->fields(), item.clone()->fields());
  Conventions own = document.conventions;
  back.conventions = overridesBetween(other.conventions.fields(), own.fields());
  if (back.supersample) back.supersample = document.canvas.supersample;
  return other;
}

std::array<std::string, 2> namesOfSides(const Document& document, const Rival& rival) {
  const std::array items{document.scene.at(rival.item)->clone(), standIn(document, rival)};
  std::array conventions{document.conventions, document.conventions};
  applyOverrides(rival.parameters, items[1]->fields());
  applyOverrides(rival.conventions, conventions[1].fields());
  const std::array samples{document.canvas.supersample, rival.supersample.value_or(document.canvas.supersample)};

  std::array<std::string, 2> names;
  for (std::size_t side = 0; side < 2; ++side) {
    std::vector<std::string> parts;
    for (const Field& field : items.at(side)->fields())
      if (rival.parameters.contains(field.name)) parts.push_back(labelOf(field));
    for (const Field& field : conventions.at(side).fields())
      if (rival.conventions.contains(field.name)) parts.push_back(labelOf(field));
    if (rival.supersample)
      parts.push_back(samples.at(side) == 1 ? "One sample" : formatted("{0} × {0} samples", samples.at(side)));
    if (parts.empty() || !rival.algorithm.empty()) parts.emplace(parts.begin(), items.at(side)->about().title);
    names.at(side) = joined(parts, ", ");
  }
  return names;
}

std::vector<const About*> algorithmsLike(const Item& input) {
  const std::unique_ptr<Item> own = input.clone();
  std::vector<std::pair<std::ptrdiff_t, const About*>> found;
  for (const ItemPtr& prototype : algorithms()) {
    const About& about = prototype->about();
    const std::unique_ptr<Item> other = prototype->clone();
    if (about.name == input.about().name || !doTheSameJob(*own, *other)) continue;
    try {
      converted(input, about.name)->check();
    } catch (const InputError&) {
      continue; // such as a polygon for a window that must be a rectangle
    }
    found.emplace_back(unmatched(own->fields(), other->fields(), false), &about);
  }
  std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
  const auto abouts = found | std::views::values;
  return {abouts.begin(), abouts.end()};
}

std::vector<Offer> rivalsFor(const Document& document, const Scene& scene, std::size_t item) {
  std::vector<Offer> offers;
  if (const std::size_t stage = scene.firstStageOf(item); stage < scene.firstStageOf(item + 1) && !scene.fault)
    for (const About* about : algorithmsLike(*scene.stages[stage].input))
      offers.push_back({"Algorithm", {item, std::string(about->name)}});

  const std::unique_ptr<Item> own = document.scene.at(item)->clone();
  Fields parameters = variableFields(own->fields());
  std::ranges::stable_partition(parameters,
                                [](const Field& field) { return std::holds_alternative<ChoiceSlot>(field.slot); });
  for (const Field& field : parameters)
    for (const std::string& value : alternativesTo(field))
      offers.push_back({"Parameters", {.item = item, .parameters = {{std::string(field.name), value}}}});

  Conventions conventions = document.conventions;
  const std::vector<std::string_view> bearing = conventionsBearingOn(scene, item);
  for (const Field& field : conventions.fields())
    if (std::ranges::contains(bearing, field.name))
      for (const std::string& value : alternativesTo(field))
        offers.push_back({"Conventions", {.item = item, .conventions = {{std::string(field.name), value}}}});

  offers.push_back({"Anti-aliasing", antialiasingRival(document, item)});
  return offers;
}

Rival suggestedRival(const Document& document, const Scene& scene, std::size_t item) {
  if (document.canvas.supersample > 1) return antialiasingRival(document, item);
  const std::unique_ptr<Item> own = document.scene.at(item)->clone();
  // Another way to do the same job comes before anything that changes the job, such as a width.
  // But the other fills take a polygon as a fan, which for a large one is many times the work.
  const Fields fields = own->fields();
  const auto* points = findSlot<PointsSlot>(fields);
  const bool isLargeArea =
      own->about().output == Output::Areas && points != nullptr && vertexCount(*points->points->given) > 1000;
  const auto rank = [&](const Offer& offer) {
    const Rival& rival = offer.rival;
    if (!rival.algorithm.empty() && isLargeArea) return 6;
    if (!rival.algorithm.empty()) return makeItem(rival.algorithm)->about().topic == own->about().topic ? 0 : 2;
    if (rival.parameters.empty()) return rival.supersample ? 5 : 3;
    return std::holds_alternative<ChoiceSlot>(fieldNamed(fields, rival.parameters.begin()->first, "key").slot) ? 1 : 4;
  };
  return std::ranges::min(rivalsFor(document, scene, item), {}, rank).rival;
}

} // namespace pixelstep
