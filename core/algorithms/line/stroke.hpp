#pragma once

#include "core/algorithms/line/line_walk.hpp"
#include "core/algorithms/line/nib.hpp"
#include "core/algorithms/line/pen.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/color_ramp.hpp"

// A line algorithm chooses one pixel at each step along the major axis. This file says what is drawn there.
// On a supersampled canvas it chooses samples, but dashes, colours and joints still go by whole pixels.

namespace pixelstep {

/// What all the segments of one item share.
struct LineStyle {
  const Pen& pen;
  Dash dash;
  Color color;
  bool hasColors;
  ColorRounding rounding;
  Tie tie;
  Reach across = pen.samplesAcross();

  bool isPlain() const { return across.first == across.last && dash.isSolid() && !hasColors; }
};

/// One end of a segment.
struct StrokeEnd {
  const Vertex* vertex;
  Pixel pixel;
  Int distance; ///< in pixels from the start of the polyline, for the dash pattern
  bool isDrawn; ///< false at a joint that an earlier segment has drawn
};

/// One segment of a polyline, in the direction that it is drawn.
struct Stroke {
  enum class Fate : std::uint8_t { Drawn, Joint, Gap };
  /// What the compiler may take for granted: that the style is plain, and then that both ends are on the canvas.
  enum class Known : std::uint8_t { Nothing, Plain, PlainAndInside };

  const LineStyle& style;
  StrokeEnd from;
  StrokeEnd to;
  Known known;
  LineWalk line{sampleOf(from), sampleOf(to), style.tie};

  Pixel sampleOf(const StrokeEnd& end) const {
    return known == Known::Nothing ? style.pen.middleSample(end.pixel) : end.pixel;
  }
  Fate fateAt(Pixel at) const;
  /// The parameter t of a pixel, along the longer axis between the unrounded ends. Clipping therefore keeps colours.
  Number parameterAt(Pixel at) const;
  Color colorAt(Pixel at) const;

  /// The steps worth taking, if any. `slack` is how far the algorithm may stray from Bresenham's pixels.
  std::optional<StepRange> stepsNear(const PixelBox& canvas, Int slack = 0) const {
    if (known == Known::PlainAndInside) return StepRange{0, line.major};
    return line.decisionsNear(canvas.grown(slack + style.across.last + style.pen.samples - 1));
  }

  /// "Start at (2, 3)", after saying how the ends were rounded or magnified if they were.
  Value opening() const;
  /// Says what was drawn at `at`, or why nothing was, and marks it.
  void tellPlot(Explanation& e, int codeLine, Pixel at) const;
  /// The verdict on a pixel that the pen covers from `at`. `reason` says why that one was chosen.
  void judge(Explanation& e, Pixel at, const Value& reason) const;
  /// The events for Polylines::withDirections.
  void noteDirection(Explanation& e) const;
  void tellMiss(Explanation& e, int codeLine) const;
  /// Adds t and the colour, where the line has `colors`.
  Row withColor(Row row, Pixel at) const;
};

/// Draws a stretch of a plain line that is wholly on the canvas. It draws joints again, which nobody can see.
template <Unwatched T> class InsideBrush {
public:
  InsideBrush(T& t, const LineWalk& line, Color color)
      : nib_(t, color), color_(color), straight_(nib_.moveOf(line.majorStep)),
        diagonal_(straight_ + nib_.moveOf(line.minorStep)) {}

  std::optional<Color> inkAt(Pixel /*at*/) const { return color_; }
  void goTo(Pixel at) { nib_.goTo(at); }
  void paint(T& /*t*/, Int /*steps*/, Pixel at) {
    nib_.goTo(at);
    nib_.plot();
  }
  void paintNext(T& /*t*/, Int /*steps*/, Pixel /*at*/, bool isDiagonal) {
    if (isDiagonal)
      nib_.go(diagonal_);
    else
      nib_.go(straight_);
    nib_.plot();
  }
  void along(const LineWalk& /*line*/, StepRange /*range*/, T& /*t*/, const auto& walk) { walk(*this); }

private:
  Nib<T> nib_;
  Color color_;
  Nib<T>::Move straight_;
  Nib<T>::Move diagonal_;
};

/// Draws a solid line of one colour, one pixel wide.
class PlainBrush {
public:
  explicit PlainBrush(const Stroke& stroke)
      : color_(stroke.style.color),
        drawn_{stroke.from.isDrawn ? 0 : 1, stroke.line.major - (stroke.to.isDrawn ? 0 : 1)} {}

  std::optional<Color> inkAt(Pixel /*at*/) const { return color_; }
  void paint(auto& t, Int steps, Pixel at) const { drawn_.contains(steps) ? t.plot(at, color_) : t.reject(at); }
  void paintNext(auto& t, Int steps, Pixel at, bool /*isDiagonal*/) const { paint(t, steps, at); }

  /// Calls `walk` with the quickest brush for the pixels that these decisions choose.
  void along(const LineWalk& line, StepRange range, auto& t, const auto& walk) const {
    if constexpr (Unwatched<decltype(t)>) {
      if (fitsNib(t, line.pixelAfter(range.first + 1), line.pixelAfter(range.end))) {
        InsideBrush inside(t, line, color_);
        inside.goTo(line.pixelAfter(range.first));
        return walk(inside);
      }
    }
    walk(*this);
  }

private:
  Color color_;
  Reach drawn_;
};

/// Draws any line. Give it the pixels in the order of the walk.
class Brush {
public:
  explicit Brush(const Stroke& stroke) : stroke_(&stroke) {}

  /// Nothing in a gap, or at a joint that is drawn already.
  std::optional<Color> inkAt(Pixel at);

  void paintNext(auto& t, Int steps, Pixel at, bool /*isDiagonal*/) { paint(t, steps, at); }
  void along(const LineWalk& /*line*/, StepRange /*range*/, auto& /*t*/, const auto& walk) { walk(*this); }

  /// `at` is the pixel chosen after this many steps.
  void paint(auto& t, Int steps, Pixel at) {
    // A walk over samples joins the middles of the end pixels, so it is carried on to their outer sides.
    const LineWalk& line = stroke_->line;
    const Int samples = stroke_->style.pen.samples;
    const Int behind = line.majorOf(line.majorStep) > 0 ? (samples - 1) / 2 : samples / 2;
    if (steps == 0)
      for (Int k = -behind; k < 0; ++k) paintAcross(t, line.pixelAfter(k));
    paintAcross(t, at);
    if (steps == line.major)
      for (Int k = 1; k < samples - behind; ++k) paintAcross(t, line.pixelAfter(steps + k));
  }

private:
  void paintAcross(auto& t, Pixel at) {
    const Reach across = stroke_->style.across;
    const std::optional<Color> ink = inkAt(at);
    for (Int i = across.first; i <= across.last; ++i) {
      const Pixel covered = at + stroke_->line.across() * i;
      ink ? t.plot(covered, *ink) : t.reject(covered);
    }
  }

  const Stroke* stroke_;
  std::optional<ColorRamp> ramp_;
  Pixel rampAt_;
  Pixel rampStep_;
};

/// What two wide segments leave open outside their joint, when one is steep and the other is not.
/// `arriving` and `leaving` are their directions.
std::vector<Pixel> cornerOf(const LineStyle& style, Pixel joint, Pixel arriving, Pixel leaving, const PixelBox& canvas);

} // namespace pixelstep
