#pragma once

#include "core/engine/fields.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

/// Which pixels along a stroke are drawn: runs that are on and off in turn, repeated without end.
class Dash {
public:
  /// A name, run lengths or a bit mask. The named patterns grow with `width`. Throws InputError.
  explicit Dash(std::string_view pattern, Int width = 1);

  bool isSolid() const { return runEnds_.empty(); }
  Int period() const { return isSolid() ? 1 : runEnds_.back(); }
  bool isOnAt(Int position) const;

private:
  std::vector<Int> runEnds_;
};

/// The whole numbers from `first` to `last`.
struct Reach {
  Int first = 0;
  Int last = 0;

  bool contains(Int value) const { return value >= first && value <= last; }
};

/// How a line, a circle or an ellipse is stroked.
struct Pen {
  Number width = 1;
  std::string dash = "solid";
  Int samples = 1; ///< to a pixel, each way

  Field widthField();
  Field dashField();

  Int wholeWidth() const { return width.floor(); }
  /// Solid, and one sample wide.
  bool isPlain() const { return samples == 1 && wholeWidth() == 1 && dash == std::string_view("solid"); }
  Dash pattern() const { return Dash(dash, wholeWidth()); }
  /// The pixels covered on each side of the middle one. An even width has one more on the greater side.
  Reach pixelsAcross() const { return {-((wholeWidth() - 1) / 2), wholeWidth() / 2}; }
  /// The same in samples, counted from the pixel's middle sample.
  Reach samplesAcross() const {
    return {pixelsAcross().first * samples - (samples - 1) / 2, pixelsAcross().last * samples + samples / 2};
  }
  /// Of two that are equally near the centre, the smaller.
  Pixel middleSample(Pixel pixel) const { return pixel * samples + Pixel{1, 1} * ((samples - 1) / 2); }
  Pixel pixelOf(Pixel sample) const {
    return samples == 1 ? sample : Pixel{floorDiv(sample.x, samples), floorDiv(sample.y, samples)};
  }
};

} // namespace pixelstep
