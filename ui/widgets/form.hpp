#pragma once

#include "core/engine/fields.hpp"
#include "ui/widgets/controls.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace pixelstep::ui {

/// Widgets that write straight into a draft, and note what happened for the caller to act on.
/// Text takes effect as it is typed, whenever it is valid.
class Form {
public:
  bool changed = false;
  /// The user left a field with Escape, or with text that is not valid: the gesture should be undone.
  bool abandoned = false;
  std::string error;

  /// Starts a row with a label at its left. Gives the width that is left.
  static float label(std::string_view text, std::string_view help = {}, bool narrow = false);
  /// The width of each of `count` fields that share `width`.
  static float share(float width, std::size_t count);

  /// `apply` takes the typed text, or throws InputError.
  bool text(std::string_view name, const std::string& shown, float width,
            const std::function<void(const std::string&)>& apply, bool centered = false);
  bool number(std::string_view name, Number& value, float width, const NumbersSlot& limits = {});
  bool point(std::string_view name, Point& value, float width);
  bool flag(std::string_view name, bool& value);
  bool choice(std::string_view name, std::size_t& index, std::span<const Option> options, float width);
  /// With a `fallback`, the user can go back to giving no colour.
  bool color(std::string_view name, Ink& ink, float width, const Ink* fallback = nullptr);

  /// A row for a field that holds one plain value. True if it changed.
  bool row(const Field& field);

  bool note(bool didChange) {
    changed = changed || didChange;
    return didChange;
  }

private:
  /// One box of several. It also takes them all at once, as the command line does.
  bool part(std::string_view name, const NumbersSlot& slot, std::size_t index, float width);
  void numbers(const Field& field, const NumbersSlot& slot, float width);
  void textWithSuggestions(const Field& field, const TextSlot& slot, float width);
};

} // namespace pixelstep::ui
