#pragma once

#include "core/study/lockstep.hpp"
#include "core/study/pixel_mask.hpp"

#include <map>

namespace pixelstep {

/// Rows are compared from the first that can differ, and no further than this.
inline constexpr Int mostRowsCompared = 100'000;

/// How a document's run differs from its rival's. Steps are those of the first run.
struct Contrast {
  /// One bit for each column.
  using Cells = std::uint32_t;

  Lockstep lockstep;

  PixelMask pixels{}; ///< of the finished canvases
  std::optional<Int> firstPixelStep{};

  Int rowsCompared = 0; ///< none, where the tables have nothing in common
  Int rowsDiffering = 0;
  bool rowsCutShort = false;
  std::array<std::map<Int, Cells>, 2> cells{}; ///< that differ, by side and by row of the whole run
  std::optional<Int> firstRowStep{};

  /// For a compared item that gives paths or a matrix.
  std::optional<bool> sameResult{};

  std::optional<Int> firstDifference() const;
};

/// The one item in which the two runs differ, unless they differ all through the scene.
std::optional<std::size_t> soleItemOf(const Rival& rival);

/// Records the rival of `document`, whose own run is `first`. Throws InputError if the rival cannot run.
Contrast contrastWithRival(const Document& document, std::shared_ptr<const Run> first, const Progress& progress = {});

/// A pixel of the canvas, by the sample in its middle. The box filter leaves all of a pixel's samples alike.
inline Color pixelOfBuffer(const Canvas& buffer, Int samples, Pixel pixel) {
  return buffer[pixel * samples + Pixel{samples / 2, samples / 2}];
}

} // namespace pixelstep
