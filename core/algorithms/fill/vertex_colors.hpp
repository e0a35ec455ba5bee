#pragma once

#include "core/engine/color_ramp.hpp"
#include "core/trace/value.hpp"

namespace pixelstep {

Triple snapped(const Triple& triple);

/// The vertex's own colour if the shape has colours, else `plain`; snapped.
Triple colorOf(const Vertex& vertex, const Shape& shape, const Ink& plain);

/// "(255, 255/2, 0)".
Value tripleValue(const Triple& triple);

/// "(1/4)·(255, 0, 0) + (3/4)·(0, 0, 0) = (63.75, 0, 0)".
Value blendValue(const Triple& from, const Triple& to, const Number& share);

/// Colours that run from one place on an axis to another. A pixel past an end has that end's colour.
struct Gradient {
  Number from;
  Number to; ///< not less than `from`
  Triple fromColor;
  Triple toColor;

  /// How far along pixel `x` is, from 0 to 1.
  Number share(Int x) const;
};

/// Gives a gradient's rounded colours with integers only. Call it for each pixel in turn, from `first` on.
class GradientWalk {
public:
  GradientWalk(const Gradient& gradient, Int first, ColorRounding rounding);

  Color operator()(Int x) {
    if (x < firstWithin_) return before_;
    if (x > lastWithin_) return after_;
    const Color color = ramp_.color();
    ramp_.advance();
    return color;
  }

private:
  Int firstWithin_;
  Int lastWithin_;
  Color before_;
  Color after_;
  ColorRamp ramp_;
};

} // namespace pixelstep
