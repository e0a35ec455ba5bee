#include "core/algorithms/fill/scanline_narrator.hpp"
#include "core/engine/algorithm.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

struct ScanlineFill {
  static constexpr About about{.name = "scanline-fill",
                               .title = "Scanline fill",
                               .summary = "Fills any polygon row by row, between the crossings of its active edges.",
                               .topic = Topic::Fills,
                               .rank = 10,
                               .output = Output::Areas};
  Points points;
  FillRule rule = FillRule::EvenOdd;
  FillPattern pattern;
  Ink color;

  Fields fields() {
    return {{"points", "Polygon", "The outline, then any holes.",
             PointsSlot{.points = &points, .alwaysClosed = true, .usesColors = true}, true},
            {"rule", "Rule", "Which parts of an outline that crosses itself are inside.",
             choice(rule, {{"even-odd", "Even-odd"}, {"nonzero", "Nonzero"}})},
            pattern.field(),
            colorField(color)};
  }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(15, 25), canvas.at(50, 10), canvas.at(85, 40), canvas.at(80, 85),
                            canvas.at(50, 55), canvas.at(20, 75)});
  }

  void magnify(const Magnifier& magnifier) {
    points.shape = magnifier(points.shape);
    pattern.samples = magnifier.factor;
  }

  Listing listing(const Conventions& /*conventions*/) const {
    Listing result{
        {"build the edge table", "for each scan line y", "  drop ended edges, add new, sort by x",
         rule == FillRule::EvenOdd ? "  for each pair of crossings xl, xr" : "  for each xl, xr with winding ≠ 0",
         "    fill the pixels from xl to xr", "  x ← x + 1/m for each active edge"},
        {{"y", "y"}, {"edges", "Active"}, {"crossings", "Crossings"}, {"spans", "Spans"}, {"count", "Pixels"}},
        {"span_rows", "span_ends", "pixel_center"}};
    if (points.shape.hasColors) {
      result.code[4] = "    fill xl to xr, blending cl into cr";
      result.code.insert(result.code.begin() + 4, "    cl, cr ← the colours on their edges");
      result.columns = {{"y", "y"}, {"xl", "xl"}, {"cl", "Colour at xl"}, {"xr", "xr"}, {"cr", "Colour at xr"}};
      result.conventions.emplace_back("color_rounding");
    }
    return result;
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.paths(*points.shape.paths, true, Tone::Ideal);
  }

  void run(const Conventions& conventions, auto& t) const {
    const EdgeTable& table = t.cached([&] { return EdgeTable(*points.shape.paths, conventions, t.bounds()); });
    const Color ink = color.rounded(conventions.colorRounding);
    const PixelBox canvas = t.bounds();
    std::vector<ActiveEdge> active;
    std::size_t entered = 0;
    Int y = table.firstRow;
    const bool blends = points.shape.hasColors;
    const ScanlineNarrator tell{table, active, y, entered, rule, pattern, blends, conventions};
    t.step([&](Explanation& e) { tell.build(e); });

    for (; y <= table.lastRow; ++y) {
      t.checkpoint(y, entered, active);
      const std::size_t enteredBefore = entered;
      const std::size_t activeBefore = active.size();
      updateActive(active, table, entered, y);
      // With colours the table has a row for each span, and without them one for each scan line.
      if (!blends)
        t.row([&] { return tell.row(); });
      else if (!active.empty())
        t.row([&] { return tell.row(spanFrom(active, 0, rule, conventions.spanEnds, -never)); });
      t.step([&](Explanation& e) {
        const std::size_t added = entered - enteredBefore;
        tell.update(e, added, activeBefore + added - active.size());
      });

      Int taken = -never;
      for (std::size_t left = 0; left < active.size();) {
        const Span span = spanFrom(active, left, rule, conventions.spanEnds, taken);
        if (blends && left > 0) t.row([&] { return tell.row(span); });
        t.step([&](Explanation& e) { tell.pair(e, span); });
        if (blends)
          for (const std::size_t end : {span.left, span.right})
            t.step([&](Explanation& e) { tell.endColor(e, span, end); });

        const Int first = std::max(span.first, canvas.origin.x);
        const Int last = std::min(span.last, canvas.last().x);
        const auto explain = [&](Explanation& e, Int x) { tell.fill(e, span, x); };
        if (first <= last && canvas.contains({first, y})) {
          if (blends)
            pattern.span(t, y, first, last,
                         GradientWalk(gradientOf(active, span, tell.scanLine()), first, conventions.colorRounding),
                         explain);
          else
            pattern.span(t, y, first, last, ink, explain);
        }
        taken = std::max(taken, span.last);
        left = span.right + 1;
      }

      t.step([&](Explanation& e) { tell.advance(e); });
      for (ActiveEdge& edge : active) edge.x.advance();
    }
  }
};

const Registration<ScanlineFill> registration;

} // namespace
} // namespace pixelstep
