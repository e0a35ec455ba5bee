#pragma once

#include "core/algorithms/line/stroke.hpp"
#include "core/base/dice.hpp"

namespace pixelstep {

/// The parameters of every line algorithm, and the loop over their segments.
struct Polylines {
  Points points;
  bool rectangle = false;
  Pen pen;
  Ink color;

  Fields fields();
  void sample(const Sampler& canvas);
  void magnify(const Magnifier& magnifier) { pen.samples = magnifier.factor; }
  void check() const;
  void extend(Bounds& bounds) const;
  void sketch(Figure& figure, const Conventions& conventions) const;
  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& before) const;

  /// Becomes one line of so many steps, to be drawn by `method`. `tabulated` is what the task wants for each step.
  Posed poseLine(Dice& dice, Int steps, std::string_view method, std::string_view tabulated);
  static std::vector<Trait> withDirections(std::vector<Trait> traits);

  /// Adds the columns that Stroke::withColor fills.
  Listing withColorColumns(Listing listing) const;

  /// Calls `draw(stroke, brush)` for each segment. Only an algorithm that meets ties needs to give `tie`.
  void forEachStroke(const Conventions& conventions, auto& t, const auto& draw, Tie tie = Tie::Diagonal) const {
    const LineStyle style = styleFor(conventions.colorRounding, tie);
    const Shared<Paths>& drawn = rectangle ? t.cached([&] { return outlines(); }) : points.shape.paths;
    const Paths& paths = *drawn;
    const bool closed = rectangle || points.shape.closed;
    const bool wide = pen.wholeWidth() > 1;
    Trail trail;
    for (std::size_t path = 0; path < paths.size(); ++path, trail = {}) {
      for (std::size_t i = 0; i < segmentCount(paths[path], closed); ++i) {
        t.checkpoint(path, i, trail);
        const auto [from, to] = endsOf(paths[path], i, trail.distance);
        // An upright line has no left end, and goes from its smaller y.
        const bool turned = conventions.lineOrder == LineOrder::LeftToRight && to.pixel < from.pixel;
        const Stroke stroke{style, turned ? to : from, turned ? from : to};
        if (style.isPlain())
          draw(stroke, PlainBrush(stroke));
        else
          draw(stroke, Brush(stroke));

        trail.distance = to.distance;
        if (!wide) continue;
        if (const Pixel heading = to.pixel - from.pixel; heading != Pixel()) {
          fillCorner(style, from, trail.lastHeading, heading, t);
          if (trail.firstHeading == Pixel()) trail.firstHeading = heading;
          trail.lastHeading = heading;
        }
        if (i + 1 == segmentCount(paths[path], closed) && to.pixel == nearestPixel(paths[path].front().at))
          fillCorner(style, to, trail.lastHeading, trail.firstHeading, t);
      }
    }
  }

private:
  /// What a polyline's earlier segments leave for the next. A heading is zero until there is one.
  struct Trail {
    Int distance = 0;
    Pixel firstHeading;
    Pixel lastHeading;
  };

  LineStyle styleFor(ColorRounding rounding, Tie tie) const;
  /// The paths to draw: the points, or the rectangles that they span.
  Shared<Paths> outlines() const;
  std::pair<StrokeEnd, StrokeEnd> endsOf(const Path& path, std::size_t index, Int distance) const;
  static void tellCorner(Explanation& e, Pixel joint, const std::vector<Pixel>& corner);

  static void fillCorner(const LineStyle& style, const StrokeEnd& joint, Pixel arriving, Pixel leaving, auto& t) {
    if (arriving == Pixel() || !style.dash.isOnAt(joint.distance)) return;
    const std::vector<Pixel> corner = cornerOf(style, joint.pixel, arriving, leaving, t.bounds());
    if (corner.empty()) return;
    const Color ink = style.hasColors ? roundedColor(joint.vertex->shade->color, style.rounding) : style.color;
    for (const Pixel pixel : corner) t.plot(pixel, ink);
    t.step([&](Explanation& e) { tellCorner(e, style.pen.middleSample(joint.pixel), corner); });
  }
};

} // namespace pixelstep
