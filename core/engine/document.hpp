#pragma once

#include "core/engine/item.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pixelstep {

/// A moment of a run, told so that it survives edits and changes in how steps are cut.
struct Place {
  std::size_t item = 0;
  std::optional<Int> row{};
  Int offset = 0;        ///< steps after the row's first, or with no row, steps taken in the item
  std::size_t stage = 0; ///< of an item that runs as several
  bool operator==(const Place&) const = default;
};

/// Where to stop. It has one of a line, a pixel and a condition, or a condition with either.
struct Breakpoint {
  std::optional<std::size_t> item{}; ///< a line needs one; without, it holds in every item
  std::size_t stage = 0;             ///< of that item
  int line = 0;                      ///< of the pseudocode, from 1
  std::optional<Pixel> pixel{};
  std::string condition{};
  bool enabled = true;
  bool operator==(const Breakpoint&) const = default;
};

/// A named place, for a lecture to move between.
struct Bookmark {
  std::string name;
  Place place{};
  std::string note{};
  bool operator==(const Bookmark&) const = default;
};

/// Fields by name, each with its value as JSON text.
using Overrides = std::map<std::string, std::string, std::less<>>;

/// The other run of a comparison, told by how it differs from the document, so that it follows every edit.
struct Rival {
  std::size_t item = 0;
  std::string algorithm{}; ///< that takes the item's input instead; empty for the same one
  Overrides parameters{};  ///< of that item
  Overrides conventions{};
  std::optional<Int> supersample{};
  bool overlaid = false; ///< rather than side by side
  bool operator==(const Rival&) const = default;
};

struct CanvasSettings {
  PixelBox box{{0, 0}, 32, 24};
  Ink background{{0, 0, 0}, "", false};
  Int supersample = 1;

  /// Throws InputError past a limit.
  void check() const;
};

/// All that a preset holds. Copies are cheap, since they share their items.
struct Document {
  std::string title;
  std::string notes;
  std::string schema{}; ///< for a text editor, which finds it under "$schema"
  CanvasSettings canvas;
  Conventions conventions;
  std::vector<ItemPtr> scene;
  Place view;
  std::vector<Breakpoint> breakpoints;
  std::vector<Bookmark> bookmarks;
  std::optional<Rival> rival;
  Number time;              ///< the t in expressions, in seconds
  Number duration = 10;     ///< where the time slider ends
  std::string vertexShader; ///< these two are empty for the built-in ones
  std::string fragmentShader;

  // Breakpoints, bookmarks and the comparison stay with their items through these, and go when their item does.
  void insertItem(std::size_t index, ItemPtr item);
  void removeItem(std::size_t index);
  void swapItems(std::size_t a, std::size_t b);

  /// Whether the two differ only in their words, places, breakpoints and comparison, so that one run serves both.
  bool runsLike(const Document& other) const;
};

} // namespace pixelstep
