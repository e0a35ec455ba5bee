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
    const bool closed = isClosed();
    const bool plain = style.isPlain();
    const bool leftToRight = conventions.lineOrder == LineOrder::LeftToRight;
    Trail trail;
    for (std::size_t path = 0; path < paths.size(); ++path, trail = {}) {
      prefetchPath(paths, path + 8);
      for (std::size_t i = 0; i < segmentCount(paths[path], closed); ++i) {
        t.checkpoint(path, i, trail);
        if constexpr (Unwatched<decltype(t)>)
          if (plain && paintIfInside(style, paths[path], i, leftToRight, t, draw)) continue;
        drawSegment(style, paths[path], i, leftToRight, trail, t, draw);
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

  bool isClosed() const { return rectangle || points.shape.closed; }
  LineStyle styleFor(ColorRounding rounding, Tie tie) const;
  /// The paths to draw: the points, or the rectangles that they span.
  Shared<Paths> outlines() const;
  std::pair<StrokeEnd, StrokeEnd> endsOf(const Path& path, std::size_t index, Int distance, bool plain) const {
    const Vertex& from = path[index];
    const Vertex& to = path[index + 1 < path.size() ? index + 1 : 0];
    const Pixel start = nearestPixel(from.at);
    const Pixel end = nearestPixel(to.at);
    const auto [shorter, longer] = std::minmax({std::abs(end.x - start.x), std::abs(end.y - start.y)});
    // Two segments cover their joint alike only where they are one pixel wide, or fill the same block of samples.
    const bool needsOwnEnds = !plain && (pen.wholeWidth() > 1 ? longer > 0 : pen.samples > 1 && shorter > 0);
    const bool returnsToStart = index >= 2 && end == nearestPixel(path.front().at);
    return {{&from, start, distance, index == 0 || needsOwnEnds},
            {&to, end, distance + longer, !returnsToStart || needsOwnEnds}};
  }

  static void tellCorner(Explanation& e, Pixel joint, const std::vector<Pixel>& corner);

  [[gnu::always_inline]] static void prefetchPath(const Paths& paths, std::size_t path) {
    if (path >= paths.size() || paths[path].size() < 2) return;
    for (const Vertex* end : {&paths[path][0], &paths[path][1]}) {
      __builtin_prefetch(&end->at.x);
      __builtin_prefetch(&end->at.y);
    }
  }

  static Stroke strokeOf(const LineStyle& style, StrokeEnd from, StrokeEnd to, bool leftToRight, Stroke::Known known) {
    // An upright line has no left end, and goes from its smaller y.
    if (leftToRight && to.pixel < from.pixel) std::swap(from, to);
    return {style, from, to, known};
  }

  /// The usual case, kept apart so that a short line costs little more than its pixels. See nib.hpp.
  [[gnu::flatten]] bool paintIfInside(const LineStyle& style, const Path& path, std::size_t index, bool leftToRight,
                                      auto& t, const auto& draw) const {
    auto [from, to] = endsOf(path, index, 0, true);
    if (!fitsNib(t, from.pixel, to.pixel)) return false;
    Stroke stroke = strokeOf(style, from, to, leftToRight, Stroke::Known::PlainAndInside);
    draw(stroke, InsideBrush(t, stroke.line, style.color));
    return true;
  }

  [[gnu::noinline]] void drawSegment(const LineStyle& style, const Path& path, std::size_t index, bool leftToRight,
                                     Trail& trail, auto& t, const auto& draw) const {
    if (style.isPlain())
      return inlined(t, [&] {
        auto [from, to] = endsOf(path, index, 0, true);
        Stroke stroke = strokeOf(style, from, to, leftToRight, Stroke::Known::Plain);
        draw(stroke, PlainBrush(stroke));
      });

    const auto [from, to] = endsOf(path, index, trail.distance, false);
    const Stroke stroke = strokeOf(style, from, to, leftToRight, Stroke::Known::Nothing);
    draw(stroke, Brush(stroke));
    trail.distance = to.distance;
    if (pen.wholeWidth() == 1) return;
    if (const Pixel heading = to.pixel - from.pixel; heading != Pixel()) {
      fillCorner(style, from, trail.lastHeading, heading, t);
      if (trail.firstHeading == Pixel()) trail.firstHeading = heading;
      trail.lastHeading = heading;
    }
    if (index + 1 == segmentCount(path, isClosed()) && to.pixel == nearestPixel(path.front().at))
      fillCorner(style, to, trail.lastHeading, trail.firstHeading, t);
  }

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
