#pragma once

#include "core/engine/stepper.hpp"
#include "ui/grid/canvas_image.hpp"
#include "ui/grid/labels.hpp"

#include <functional>
#include <vector>

namespace pixelstep::ui {

/// A moment of a run on the screen: its pixels, the grid and its axes, an item's sketch and the step's marks.
class RunPicture {
public:
  struct View {
    const Stepper& stepper; ///< always the same one
    std::size_t shownStage;
    const Camera& camera;
    Theming theming;
    Notation notation;
    bool marked = true; ///< with the sketch and the marks
  };

  /// `overPixels` draws under the marks.
  void draw(const View& view, Labels& labels, const std::function<void()>& overPixels);

private:
  struct Sketch {
    std::size_t stage;
    Figure figure;
  };

  void updateSketches(const View& view);
  void drawFigures(const View& view, Labels& labels) const;

  CanvasImage image_;
  std::vector<Sketch> sketches_;
  std::weak_ptr<const Run> sketched_;
};

/// A pixel of the canvas, from one of the sample buffer.
inline Pixel pixelOfSample(Pixel sample, Int samples) {
  return {floorDiv(sample.x, samples), floorDiv(sample.y, samples)};
}

/// The pixel of the canvas that the step is about.
std::optional<Pixel> currentPixel(const Stepper& stepper);

} // namespace pixelstep::ui
