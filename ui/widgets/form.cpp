#include "ui/widgets/form.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/json_input.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace pixelstep::ui {
namespace {

/// What is being typed. Only one field at a time can be.
struct Typing {
  ImGuiID field = 0;
  std::string text;
  std::string error;
};

/// An input shows what was typed, and a computed value as the tables do.
std::string shownText(const Number& value) {
  return value.spelling().empty() && !value.isExact() ? toText(value) : toSource(value);
}

/// All of a tuple's numbers, where they have been typed into one of its boxes; otherwise nothing.
std::vector<Number> wholeTuple(const std::string& typed, std::size_t count) {
  const std::string_view text = trimmed(typed);
  const bool hasBareComma = text.contains(',') && text.find_first_of(" ([") == std::string_view::npos;
  if (count == 2 && hasBareComma)
    throw InputError(inQuotes(text) +
                     " could be one number or two: write a decimal with a point, and a pair as (3, 4)");
  try {
    parseNumber(text);
    return {};
  } catch (const InputError&) {
    if (count == 1 || text.find_first_of(", ") == std::string_view::npos) throw;
    return readNumbers(text, count);
  }
}

bool swatch(std::string_view name, ImU32 color, ImVec2 size) {
  const bool clicked = hotspot(name, size);
  drawCard(lastItemRect(), color, ImGui::IsItemHovered() ? palette().ink : palette().faint);
  return clicked;
}

bool colorPopup(Form& form, Ink& ink, const Ink* fallback) {
  bool picked = false;
  const Color color = ink.rounded();
  std::array<float, 3> channels{};
  for (std::size_t c = 0; c < 3; ++c) channels.at(c) = static_cast<float>(color.channel(c)) / 255;
  const float width = px(8 * 24) + 7 * ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetNextItemWidth(width);
  if (ImGui::ColorPicker3("##picker", channels.data(),
                          ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                              ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoSmallPreview)) {
    ink = Ink::of(Color::fromChannels(std::lround(channels[0] * 255), std::lround(channels[1] * 255),
                                      std::lround(channels[2] * 255)));
    picked = true;
  }
  std::size_t count = 0;
  for (const NamedColor& named : classicColors()) {
    if (count++ % 8 != 0) ImGui::SameLine();
    if (swatch(named.name, toScreen(named.color), px(24, 24))) {
      ink = Ink::of(named.color, std::string(named.name));
      picked = true;
    }
    tooltip(named.name);
  }
  const auto apply = [&](const std::string& typed) { ink = readInk(typed); };
  picked = form.text("colour text", ink.name.empty() ? toHex(color) : ink.name, width / 2, apply) || picked;
  if (fallback == nullptr) return picked;
  ImGui::SameLine();
  if (!button("Default", Emphasis::Normal, width / 2 - ImGui::GetStyle().ItemSpacing.x)) return picked;
  ink = *fallback;
  return true;
}

} // namespace

float Form::label(std::string_view text, std::string_view help, bool narrow) {
  const float width =
      std::min(narrow ? std::max(px(48), sizeOf(text).x) : px(92), ImGui::GetContentRegionAvail().x * 0.45F);
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  const TextStyle style = sizeOf(text).x > width ? smallText : bodyText;
  drawText({ImGui::GetItemRectMin().x, lastItemRect().center().y}, shortened(text, width, style), palette().ink, style,
           {0, 0.5F});
  tooltip(help);
  ImGui::SameLine();
  return ImGui::GetContentRegionAvail().x;
}

float Form::share(float width, std::size_t count) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  return std::floor((width + gap) / static_cast<float>(count) - gap);
}

bool Form::text(std::string_view name, const std::string& shown, float width,
                const std::function<void(const std::string&)>& apply, bool centered) {
  static Typing typing;
  const std::string id = "##" + std::string(name);
  const bool mine = typing.field == ImGui::GetID(id.c_str());
  std::string buffer = mine ? typing.text : shown;

  // A long value gets a smaller font before it is cut.
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const float natural = sizeOf(buffer).x;
  const TextStyle style{Face::Regular,
                        centered ? std::clamp(std::floor(16 * (width - px(8)) / std::max(natural, 1.0F)), 12.0F, 16.0F)
                                 : 16};
  const float margin = centered ? std::max(px(3), std::floor((width - sizeOf(buffer, style).x) / 2) - 1) : padding.x;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {mine ? std::min(margin, padding.x) : margin, padding.y + (px(16) - px(style.size)) / 2});
  ImGui::SetNextItemWidth(width);
  bool edited = false;
  {
    const FontScope font(style);
    edited = ImGui::InputText(id.c_str(), &buffer, ImGuiInputTextFlags_AutoSelectAll);
  }
  ImGui::PopStyleVar();
  landmark(name);
  if (sizeOf(buffer, style).x > width - px(6)) tooltip(buffer);

  if (ImGui::IsItemActivated()) typing.field = 0;
  const bool escaped = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Escape, false);
  bool applied = false;
  if (edited && !escaped && (!mine || buffer != typing.text)) {
    typing = {ImGui::GetItemID(), buffer, ""};
    try {
      apply(buffer);
      applied = true;
    } catch (const InputError& fault) {
      typing.error = fault.what();
    }
  }
  const bool invalid = typing.field == ImGui::GetItemID() && !typing.error.empty();
  if (ImGui::IsItemActive())
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        invalid ? palette().danger : palette().primary, px(6), 1.5F);
  if (typing.field == ImGui::GetItemID() && !ImGui::IsItemActive()) {
    abandoned = abandoned || escaped || invalid;
    if (invalid && !escaped) error = typing.error;
    typing = {};
  }
  return note(applied);
}

bool Form::part(std::string_view name, const NumbersSlot& slot, std::size_t index, float width) {
  const auto apply = [&](const std::string& typed) {
    std::vector<Number> values = wholeTuple(typed, slot.parts.size());
    const std::size_t first = values.empty() ? index : 0;
    if (values.empty()) values = {parseNumber(typed)};
    for (const Number& value : values) slot.check(value);
    for (std::size_t i = 0; i < values.size(); ++i) *slot.parts[first + i] = values[i];
  };
  return text(name, shownText(*slot.parts[index]), width, apply, true);
}

bool Form::number(std::string_view name, Number& value, float width, const NumbersSlot& limits) {
  return part(name, {{&value}, {}, limits.least, limits.most, limits.whole}, 0, width);
}

bool Form::point(std::string_view name, Point& value, float width) {
  const NumbersSlot slot{{&value.x, &value.y}};
  const bool x = part(std::string(name) + " x", slot, 0, share(width, 2));
  ImGui::SameLine();
  return part(std::string(name) + " y", slot, 1, share(width, 2)) || x;
}

bool Form::flag(std::string_view name, bool& value) {
  const bool clicked = hotspot(name, {px(32), ImGui::GetFrameHeight()});
  if (clicked) value = !value;
  const ImVec2 middle = lastItemRect().center();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(middle - px(15, 9), middle + px(15, 9), value ? palette().primary : palette().faint, px(9));
  list.AddCircleFilled(middle + px(value ? 6 : -6, 0), px(7), palette().paper);
  return note(clicked);
}

bool Form::choice(std::string_view name, std::size_t& index, std::span<const Option> options, float width) {
  const std::size_t before = index;
  if (!beginDropdown(name, index < options.size() ? options[index].label : "", width)) return false;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (!listRow(std::string(name) + "=" + std::string(options[i].name), options[i].label, i == before)) continue;
    index = i;
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
  return note(index != before);
}

bool Form::color(std::string_view name, Ink& ink, float width, const Ink* fallback) {
  const std::string popup = "colours of " + std::string(name);
  const ImU32 themed = ink.rounded() == black ? palette().paper : palette().ink;
  if (hotspot(name, {width, ImGui::GetFrameHeight()})) ImGui::OpenPopup(popup.c_str());
  const Rect box = lastItemRect();
  drawCard(box, palette().paper, ImGui::IsItemHovered() ? palette().faint : palette().border);
  const Rect chip = Rect{box.min, box.min + ImVec2(std::min(width, box.size().y), box.size().y)}.grown(-px(5));
  ImGui::GetWindowDrawList()->AddRectFilled(chip.min, chip.max, ink.given ? toScreen(ink.rounded()) : themed, px(4));
  ImGui::GetWindowDrawList()->AddRect(chip.min, chip.max, faded(palette().ink, 0.25F), px(4));
  const std::string caption = !ink.given ? "Default" : (ink.name.empty() ? toHex(ink.rounded()) : ink.name);
  if (width > px(60))
    drawText({chip.max.x + px(7), box.center().y}, shortened(caption, box.max.x - chip.max.x - px(10)), palette().ink,
             bodyText, {0, 0.5F});

  if (!ImGui::BeginPopup(popup.c_str())) return false;
  const bool picked = colorPopup(*this, ink, fallback);
  ImGui::EndPopup();
  return note(picked);
}

void Form::numbers(const Field& field, const NumbersSlot& slot, float width) {
  if (slot.given != nullptr) {
    flag(std::string(field.name) + " given", *slot.given);
    if (!*slot.given) return;
    if (slot.parts.size() < 3) ImGui::SameLine();
    width = ImGui::GetContentRegionAvail().x;
  }
  for (std::size_t i = 0; i < slot.parts.size(); ++i) {
    if (i > 0) ImGui::SameLine();
    const std::string partName = i < slot.partNames.size() ? std::string(slot.partNames[i]) : std::to_string(i + 1);
    part(std::string(field.name) + (slot.parts.size() > 1 ? " " + partName : ""), slot, i,
         share(width, slot.parts.size()));
    if (i < slot.partNames.size()) tooltip(partName);
  }
}

void Form::textWithSuggestions(const Field& field, const TextSlot& slot, float width) {
  const auto apply = [&](const std::string& typed) { *slot.text = slot.tidy != nullptr ? slot.tidy(typed) : typed; };
  if (slot.suggestions.empty()) return static_cast<void>(text(field.name, *slot.text, width, apply));

  const auto match = std::ranges::find(slot.suggestions, *slot.text, &Option::name);
  if (!beginDropdown(field.name, match != slot.suggestions.end() ? match->label : *slot.text, width)) return;
  for (const Option& option : slot.suggestions) {
    if (!listRow(std::string(field.name) + "=" + std::string(option.name), option.label, option.name == *slot.text))
      continue;
    apply(std::string(option.name));
    changed = true;
    ImGui::CloseCurrentPopup();
  }
  text(std::string(field.name) + " typed", *slot.text, ImGui::GetContentRegionAvail().x, apply);
  tooltip(field.help);
  ImGui::EndPopup();
}

bool Form::row(const Field& field) {
  const bool changedBefore = std::exchange(changed, false);
  const auto* several = std::get_if<NumbersSlot>(&field.slot);
  const float width = label(field.label, field.help, several != nullptr && several->parts.size() > 2);
  const Ink noColor;
  std::visit(Overloaded{
                 [&](Point* position) { point(field.name, *position, width); },
                 [&](const NumbersSlot& slot) { numbers(field, slot, width); },
                 [&](bool* value) { flag(field.name, *value); },
                 [&](const ChoiceSlot& slot) {
                   std::size_t index = *slot.index;
                   if (choice(field.name, index, slot.options, width)) *slot.index = static_cast<std::uint8_t>(index);
                 },
                 [&](const TextSlot& slot) { textWithSuggestions(field, slot, width); },
                 [&](Ink* ink) { color(field.name, *ink, width, field.required ? nullptr : &noColor); },
                 [](const auto&) { ImGui::NewLine(); },
             },
             field.slot);
  return std::exchange(changed, changed || changedBefore);
}

} // namespace pixelstep::ui
