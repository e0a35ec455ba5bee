#pragma once

#include "core/base/limits.hpp"
#include "core/engine/mesh_source.hpp"
#include "core/engine/ops.hpp"
#include "core/engine/parameters.hpp"

#include <cstdint>
#include <functional>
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
  bool allowsPolygon = true; ///< one that is not required is left out while it has no corners
};

/// One number, or a few with a name each.
struct NumbersSlot {
  std::vector<Number*> parts;
  std::vector<std::string_view> partNames{};
  Number least = -limits::coordinate;
  Number most = limits::coordinate;
  bool whole = false;
  bool* given = nullptr; ///< set where the field may be left out altogether

  bool inWorld = false; ///< three parts that are a position, to be dragged in the world view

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

struct OpsSlot {
  std::vector<Op>* ops;
  std::size_t dimensions = 2;
};

struct MeshSlot {
  MeshSource* mesh;
};

struct Field;

/// An object with these members.
struct GroupSlot {
  std::vector<Field> fields;
};

/// An object with exactly one of these members.
struct OneOfSlot {
  std::uint8_t* index;
  std::vector<Field> options;
};

/// A list of objects; see listOf. Changing its length leaves fields that were taken from it dangling.
struct ListSlot {
  std::string_view entryName;
  std::function<std::size_t()> size;
  std::function<std::vector<Field>(std::size_t index)> fieldsAt;
  std::function<std::vector<Field>()> defaults;
  std::function<void(bool asStarter)> append;
  std::function<void(std::size_t index)> remove;
  std::function<void(std::size_t a, std::size_t b)> swap;
};

/// A Point* is a position, and gets a handle on the grid.
using Slot = std::variant<PointsSlot, WindowSlot, Point*, NumbersSlot, bool*, ChoiceSlot, TextSlot, Ink*, OpsSlot,
                          MeshSlot, GroupSlot, OneOfSlot, ListSlot>;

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

/// For structs that have `fields()`. The window adds `Entry::starter()` where there is one, and else a default Entry.
template <class Entry> ListSlot listOf(std::vector<Entry>& list, std::string_view entryName = "entry") {
  const auto append = [&list](bool asStarter) {
    list.emplace_back();
    if constexpr (requires { Entry::starter(); })
      if (asStarter) list.back() = Entry::starter();
  };
  return {entryName,
          [&list] { return list.size(); },
          [&list](std::size_t index) { return list.at(index).fields(); },
          [] {
            static Entry untouched;
            return untouched.fields();
          },
          append,
          [&list](std::size_t index) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(index)); },
          [&list](std::size_t a, std::size_t b) { std::swap(list.at(a), list.at(b)); }};
}

/// Visits every field in use, inside groups and lists too.
void forEachField(const Fields& fields, const std::function<void(const Field&)>& visit);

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
