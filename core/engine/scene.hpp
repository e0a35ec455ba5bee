#pragma once

#include "core/engine/document.hpp"
#include "core/raster/canvas.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pixelstep {

/// An item made ready to run, or one part of an item that has several.
struct Stage {
  ItemPtr input;    ///< with its points resolved, in the canvas's coordinates
  ItemPtr part;     ///< whose pseudocode, table and sketch this stage has: `input`, unless that has parts
  ItemPtr runnable; ///< `part` in the sample buffer's coordinates; null if the item is switched off or cannot run
  Outcome outcome;
  std::size_t item = 0; ///< in the document; the box filter counts as one more
  std::shared_ptr<const World> world{};
};

/// A document with each item's input worked out. A supersampled canvas adds a last stage, the box filter.
struct Scene {
  PixelBox canvas;
  Int samples = 1; ///< to a pixel, each way
  Color background;
  Conventions conventions;
  std::vector<Stage> stages;
  /// Why the last stage cannot run. Those before it still can, so that a half-made edit shows what it may.
  std::optional<std::string> fault;

  bool animated = false; ///< whether any number depends on the time

  /// The index of an item's first stage, or where that would be.
  std::size_t firstStageOf(std::size_t item) const;
  PixelBox buffer() const { return canvas.scaled(samples); }
  /// Whether the last stage is the box filter.
  bool hasFilter() const { return samples > 1 && !fault; }
  bool readsCanvas() const;
  /// Whether a stage's sentences and table are in the sample buffer's coordinates, unlike its input.
  bool countsSamples(std::size_t stage) const;
  /// Throws the fault as an InputError, if there is one.
  const Scene& checked() const;
};

/// Called now and then with the steps taken so far. It may throw, to cancel.
using Progress = std::function<void(Int steps)>;

/// With a `mistake`, the results of items that give paths are what it leads to. Trace that scene with the same one.
Scene prepare(const Document& document, const Progress& progress = {}, const Mistake* mistake = nullptr);

/// The canvas for a document that gives none: the box around its scene, and one pixel more. Throws InputError.
PixelBox fittedCanvas(const Document& document);

/// Draws the whole scene as fast as it can be drawn, into a canvas the size of its buffer.
void paint(const Scene& scene, Canvas& canvas);

/// "scene[2] (scanline-fill)", for messages.
std::string placeOfItem(std::size_t index, std::string_view algorithm);

} // namespace pixelstep
