#pragma once

#include "core/raster/pixel.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pixelstep::grading {

/// A step, counted from its stage's first, which is 1.
struct Moment {
  std::size_t stage = 0;
  Int step = 0;
};

enum class Flaw : std::uint8_t { None, Missing, Extra, Miscolored, Wrong };

struct Difference {
  Flaw flaw = Flaw::Wrong;
  std::string place; ///< "Row 3", "(4, 5)"
  std::string text;  ///< "p is 4, and should be 2"
  std::optional<Pixel> pixel{};
  std::optional<Moment> moment{}; ///< for a pixel it is left to be found when it is wanted
  bool onEdge = false;
};

/// Something that reproduces the answer.
struct Cause {
  std::string name; ///< for scripts: "line_tie=straight", "y-flipped", or several with " + " between
  std::string text;
  std::string advice{};
  std::vector<std::string> settings{}; ///< the conventions among it, as KEY=VALUE
  bool isOnlyConvention = false;
  std::optional<Int> upToRow{}; ///< set if it reproduces no more than the first rows
};

/// The answer as it lies over the grid.
struct Overlay {
  struct Cell {
    Pixel pixel;
    Flaw flaw = Flaw::None;
    bool onEdge = false;
  };
  struct Corner {
    glm::dvec2 at;
    bool isRight = true;
  };
  struct Outline {
    std::vector<Corner> corners;
    bool closed = false;
  };

  std::vector<Cell> cells;
  std::vector<Outline> outlines;
};

/// What became of one answer.
struct Report {
  enum class Result : std::uint8_t { Right, Wrong, Unreadable };
  static constexpr std::size_t mostDifferences = 200;

  std::string name;
  Result result = Result::Right;
  std::vector<std::string> kinds; ///< of its parts: "table", "pixels", "vertices", "matrix" or "image"
  std::string summary;
  std::vector<std::string> working; ///< for the first difference
  std::vector<Cause> causes;        ///< the simplest that fit, each enough by itself
  std::vector<std::string> notes;

  std::optional<Int> firstWrongRow; ///< counted from 1
  // Pixels. Those exactly on an edge are counted only there.
  Int missing = 0;
  Int extra = 0;
  Int miscolored = 0;
  Int onEdge = 0;

  Int differenceCount = 0;
  std::vector<Difference> differences; ///< the first of them
  Overlay overlay;

  bool hasRoom() const { return differences.size() < mostDifferences; }
  void add(Difference difference);
  /// Counts a pixel that differs. `detail` follows its flaw in the list.
  void addPixel(const Overlay::Cell& cell, bool overlays, const std::string& detail = {});
  /// "4 pixels differ: 3 missing, 1 extra."
  std::string pixelCounts() const;
  /// "Likely cause: …", or that there is none; empty unless the answer is wrong.
  std::string causeText() const;
};

struct CheckOptions {
  int tolerance = 0;                 ///< how far each of an image's channels may be out
  bool exactColors = false;          ///< whether another ink or background is wrong
  std::optional<std::size_t> item{}; ///< the item that answers are about, where the scene leaves a doubt
  bool overlays = false;
  bool explainsPixels = true; ///< costs a run for each answer that has another first wrong pixel
  bool typographic = false;
};

} // namespace pixelstep::grading
