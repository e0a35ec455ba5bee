#pragma once

#include "core/algorithms/curve/round_body.hpp"
#include "core/algorithms/line/contest.hpp"
#include "core/algorithms/line/nib.hpp"
#include "core/base/dice.hpp"
#include "core/engine/algorithm.hpp"

// What the circle and the ellipse have in common.

namespace pixelstep {

inline Number fromQuarters(Int quarters) { return Number::fraction(quarters, 4); }

/// The words and marks for pixels that the walk has chosen. They are given as offsets from the centre.
struct RoundNarrator {
  Hub hub;
  const RoundBody* body; ///< null for a plain outline

  void plot(Explanation& e, int line, Pixel offset) const;
  /// The verdict on the pixel at `offset`, or on a mirror image of it. `reason` says why it was chosen or turned down.
  void judge(Explanation& e, Pixel offset, const Value& reason, bool chosen) const;
  void mirrors(Explanation& e, int line, Pixel offset, const std::vector<Pixel>& images) const;
  /// `f` is the implicit function's value at the midpoint between the two candidates.
  static void markMidpoint(Explanation& e, const Contest& contest, const Number& f, std::string_view curve);
  /// Turns down the pixel at this offset.
  void reject(Pixel offset, auto& t) const { t.reject(hub.placesOf(offset)); }
  void span(Explanation& e, Int y, const RoundSpan& span, Int x) const;
};

/// Plots a plain outline that is wholly on the canvas.
template <Unwatched T> struct InsidePlot {
  static constexpr bool allowsRepeats = true;

  Nib<T> nib;

  InsidePlot(T& t, Pixel center, Color ink) : nib(t, ink) { nib.goTo(center); }
  void operator()(Pixel offset) const { nib.plot(offset); }
};

/// The parameters other than the radii, and all the drawing other than the walk.
struct RoundShape {
  Point center;
  Number arcFrom = 0;
  Number arcTo = 270;
  bool hasArc = false;
  bool filled = false;
  Pen pen;
  Ink color;

  void magnify(const Magnifier& magnifier) { pen.samples = magnifier.factor; }

protected:
  /// The checkpoints of a walk come before this one.
  static constexpr int spanSite = 3;

  Fields fieldsWith(Field radii);
  /// A handle at `center` + `direction`·radius.
  Handle radiusHandle(std::string_view name, Pixel direction, Number& radius);
  std::vector<Handle> withArcHandles(std::vector<Handle> handles, const Point& radii);
  void extendBy(Bounds& bounds, const Point& radii) const;
  /// The true curve, or its arc.
  void sketchCurve(Figure& figure, const Point& radii) const;
  /// Whether the table has a column for the pixel as well as for its offset.
  bool isOffCenter() const { return nearestPixel(center) != Pixel(); }

  /// Picks a centre, and finishes a task that begins "Draw `curve`". The grid is the quadrant that the walk is in.
  Posed poseAround(Dice& dice, Pixel radii, const Value& curve, std::string_view tabulated);
  static std::vector<Trait> withCentres(std::vector<Trait> traits);
  /// For a pixel that the walk never met. `f` is the implicit function there, and `working` shows it.
  static Value remarkFrom(const Number& f, std::string_view curve, const Value& working);

  Hub hub() const {
    const Int seam = 1 - pen.samples % 2;
    return {pen.middleSample(nearestPixel(center)) + Pixel{seam, seam}, seam};
  }
  Pixel walkedRadii(const Number& rx, const Number& ry) const {
    return Pixel{rx.nearest(), ry.nearest()} * pen.samples;
  }

  /// `walk(narrator, plot, tracer)` steps through the outline, and calls `plot(offset)` once for each of its pixels.
  void draw(Pixel radii, const Conventions& conventions, auto& t, const auto& outliner, const auto& walk) const {
    const Color ink = color.rounded(conventions.colorRounding);
    if (hasArc || filled || !pen.isPlain()) return drawBody(radii, ink, t, outliner, walk);
    inlined(t, [&] {
      const Pixel middle = nearestPixel(center);
      RoundNarrator tell{{middle}, nullptr};
      if constexpr (Unwatched<decltype(t)>)
        if (fitsNib(t, middle - radii, middle + radii)) return walk(tell, InsidePlot(t, middle, ink), Unbroken{t});
      walk(tell, [&t, middle, ink](Pixel offset) { t.plot(middle + offset, ink); }, t);
    });
  }

private:
  [[gnu::noinline]] void drawBody(Pixel radii, Color ink, auto& t, const auto& outliner, const auto& walk) const {
    const Hub middle = hub();
    const RoundBody& body = t.cached(
        [&] { return RoundBody(middle, radii, pen, filled, hasArc ? Sector(arcFrom, arcTo) : Sector(), outliner); });
    const RoundNarrator tell{middle, &body};
    const auto plot = [&](Pixel offset) {
      const PixelBox places = middle.placesOf(offset).cutTo(t.bounds());
      for (Int y = places.origin.y; y <= places.last().y; ++y)
        for (Int x = places.origin.x; x <= places.last().x; ++x)
          body.shows({x, y}) ? t.plot({x, y}, ink) : t.reject(Pixel{x, y});
    };
    if (!t.resumesAfter(spanSite - 1)) walk(tell, plot, t);
    drawSpans(tell, ink, t);
  }

  static void drawSpans(const RoundNarrator& tell, Color ink, auto& t) {
    const RoundBody& body = *tell.body;
    const PixelBox& box = t.bounds();
    for (Int y = std::max(body.rows().first, box.origin.y); y <= std::min(body.rows().last, box.last().y); ++y) {
      t.template checkpoint<spanSite>(y);
      for (const RoundSpan& span : body.spansOn(y)) {
        const Int first = std::max(span.xs.first, box.origin.x);
        const Int last = std::min(span.xs.last, box.last().x);
        const auto explain = [&](Explanation& e, Int x) { tell.span(e, y, span, x); };
        const auto inkIfShown = [&](Int x) { return body.shows({x, y}) ? std::optional(ink) : std::nullopt; };
        if (body.hasGaps())
          t.span(y, first, last, inkIfShown, explain);
        else
          t.span(y, first, last, ink, explain);
      }
    }
  }
};

} // namespace pixelstep
