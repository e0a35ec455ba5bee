#pragma once

#include "ui/widgets/form.hpp"

// Labelled rows of a dialog, for plain values.

namespace pixelstep::ui {

/// Buttons side by side, of which one is chosen.
template <class Value>
void choiceRow(Form& form, std::string_view label, Value& value,
               const std::vector<std::pair<std::string_view, Value>>& options) {
  const float width = Form::share(Form::label(label), options.size());
  for (const auto& [name, option] : options) {
    if (option != options.front().second) ImGui::SameLine();
    if (form.note(button(name, option == value ? Emphasis::Selected : Emphasis::Normal, width))) value = option;
  }
}

inline void wholeField(Form& form, std::string_view name, Int& value, Int least, Int most, float width) {
  Number number = value;
  if (form.number(name, number, width, {.parts = {}, .least = least, .most = most, .whole = true}))
    value = number.floor();
}

inline void textRow(Form& form, std::string_view label, std::string& text) {
  form.text(label, std::string(text), Form::label(label), [&](const std::string& typed) { text = typed; });
}

} // namespace pixelstep::ui
