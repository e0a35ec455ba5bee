#pragma once

#include "core/engine/item.hpp"

#include <cstddef>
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
  CanvasSettings canvas;
  Conventions conventions;
  std::vector<ItemPtr> scene;
  Place view;
  std::vector<Breakpoint> breakpoints;
  Number time;              ///< the t in expressions, in seconds
  Number duration = 10;     ///< where the time slider ends
  std::string vertexShader; ///< these two are empty for the built-in ones
  std::string fragmentShader;
};

} // namespace pixelstep
