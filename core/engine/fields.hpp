#pragma once

#include "core/base/limits.hpp"
#include "core/engine/ops.hpp"
#include "core/engine/parameters.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace pixelstep {

struct Option {
  std::string_view name;  ///< in presets and on the command line
  std::string_view label; ///< in the window
};

// Each kind of field points into the object that declared it.

struct PointsSlot {
  Points* points;
  bool alwaysClosed = false;
  bool usesColors = false; ///< these two say what the window offers; both lists are accepted anywhere
  bool usesNormals = false;
};

struct WindowSlot {
  Window* window;
  bool allowsPolygon = true;
};

/// One number, or a few with a name each.
struct NumbersSlot {
  std::vector<Number*> parts;
  std::vector<std::string_view> partNames{};
  Number least = -limits::coordinate;
  Number most = limits::coordinate;
  bool whole = false;
  bool* given = nullptr; ///< set where the field may be left out altogether

  /// Throws InputError if `value` may not be one of the parts.
  void check(const Number& value) const;
};

struct ChoiceSlot {
  std::uint8_t* index;
  std::vector<Option> options;
};

struct TextSlot {
  std::string* text;
  std::vector<Option> suggestions{};
  /// Gives the form to keep, or throws InputError. Null takes any text.
  std::string (*tidy)(std::string_view typed) = nullptr;
};

/// A Point* is a position, and gets a handle on the grid.
using Slot =
    std::variant<PointsSlot, WindowSlot, Point*, NumbersSlot, bool*, ChoiceSlot, TextSlot, Ink*, std::vector<Op>*>;

/// A parameter or a convention. Its JSON, command-line option, widget and handles all derive from this.
struct Field {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  Slot slot;
  bool required = false;
};

using Fields = std::vector<Field>;

/// For an enum whose values are in the order of `options`.
template <class Enum> ChoiceSlot choice(Enum& value, std::vector<Option> options) {
  static_assert(std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>);
  return {reinterpret_cast<std::uint8_t*>(&value), std::move(options)};
}

inline Field colorField(Ink& color) { return {"color", "Colour", "The colour to draw in.", &color}; }

/// The first slot of this kind, or null.
template <class Kind> const Kind* findSlot(const Fields& fields) {
  for (const Field& field : fields)
    if (const Kind* slot = std::get_if<Kind>(&field.slot)) return slot;
  return nullptr;
}

/// Throws InputError, with a suggestion, if there is no such field.
const Field& fieldNamed(const Fields& fields, std::string_view name, std::string_view what);

} // namespace pixelstep
