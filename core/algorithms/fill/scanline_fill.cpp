#include "core/algorithms/fill/scanline_narrator.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

enum class Filling : std::uint8_t { Solid, Patterned, Blended };

/// Fills the spans of the scan line that `tell` is at. Inlined, so that each kind of paint has a loop of its own.
template <Filling Kind>
[[gnu::always_inline]] inline void fillRow(const ScanlineNarrator& tell, const FillPattern& pattern, Color ink,
                                           auto& t) {
  const std::span<const ActiveEdge> active = tell.active;
  const Int y = tell.y;
  const FillRule rule = tell.rule;
  const SpanEnds ends = tell.conventions.spanEnds;
  const Int leftmost = t.bounds().origin.x;
  const Int rightmost = t.bounds().contains({leftmost, y}) ? t.bounds().last().x : leftmost - 1;
  Int taken = -never;
  for (std::size_t left = 0; left + 1 < active.size();) {
    const Span span = spanFrom(active, left, rule, ends, taken);
    if (Kind == Filling::Blended && left > 0) t.row([&] { return tell.row(span); });
    t.step([&](Explanation& e) { tell.pair(e, span); });
    if constexpr (Kind == Filling::Blended)
      for (const std::size_t end : {span.left, span.right})
        t.step([&](Explanation& e) { tell.endColor(e, span, end); });

    const Int first = std::max(span.first, leftmost);
    const Int last = std::min(span.last, rightmost);
    const auto explain = [&tell, span](Explanation& e, Int x) { tell.fill(e, span, x); };
    if (first <= last) {
      if constexpr (Kind == Filling::Blended)
        pattern.span(
            t, y, first, last,
            GradientWalk(gradientOf(tell.active, span, tell.scanLine()), first, tell.conventions.colorRounding),
            explain);
      else if constexpr (Kind == Filling::Patterned)
        pattern.span(t, y, first, last, ink, explain);
      else
        t.span(y, first, last, ink, explain);
    }
    taken = std::max(taken, span.last);
    left = span.right + 1;
  }
}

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
        {"span_rows", "span_ends", "pixel_center"},
        {&mistakes::vertexCountedTwice, &mistakes::slopeNotInverted, &mistakes::crossingsNotSorted,
         &mistakes::otherWindingRule}};
    if (points.shape.hasColors) {
      result.code[4] = "    fill xl to xr, blending cl into cr";
      result.code.insert(result.code.begin() + 4, "    cl, cr ← the colours on their edges");
      result.columns = {{"y", "y"}, {"xl", "xl"}, {"cl", "Colour at xl"}, {"xr", "xr"}, {"cr", "Colour at xr"}};
      result.conventions.emplace_back("color_rounding");
    }
    return result;
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    const Int vertices = dice.between(4, 6);
    const std::vector<Point> polygon = rolledPolygon(dice, vertices, {{1, 1}, 12, 9});
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point run = polygon[(i + 1) % polygon.size()] - polygon[i];
      if (run.y.sign() != 0 && !isTidy(run.x / run.y, 4)) return std::nullopt;
    }
    points.given = onePath(polygon);
    const auto [low, high] = std::ranges::minmax(polygon, {}, &Point::y);
    if (high.y - low.y < 5 || signedArea(points.given->front()) < 24) return std::nullopt;
    return Posed{phrase("Fill the polygon {} by the scanline algorithm. For each scan line, give the active edges, "
                        "their crossings and the pixels that are filled.",
                        namedPoints(polygon))};
  }

  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"concave", "Is concave", "concave"},
            {"convex", "Is convex", "concave", 0, 0},
            {"two-spans", "Has a scan line with four crossings", "split"},
            {"horizontal", "Has a horizontal edge", "horizontal"}};
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    const EdgeTable table(*points.shape.paths, conventions, justPixel(pixel));
    std::vector<ActiveEdge> active;
    std::size_t entered = 0;
    for (Int y = table.firstRow; y <= pixel.y && pixel.y <= table.lastRow; ++y) {
      advanceActive(active);
      updateActive(active, table, entered, y);
    }
    const ScanlineNarrator tell{table, active, pixel.y, entered, rule, pattern, false, conventions};
    return tell.remarkOn(pixel.x, placeIn(*points.shape.paths, sampleOf(pixel, conventions)));
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.paths(*points.shape.paths, true, Tone::Ideal);
  }

  void run(const Conventions& conventions, auto& t) const {
    const EdgeTable& table = t.cached([&] { return EdgeTable(*points.shape.paths, conventions, t.bounds()); });
    const Color ink = color.rounded(conventions.colorRounding);
    std::vector<ActiveEdge> active;
    std::size_t entered = 0;
    Int y = table.firstRow;
    Int nextChange = y;
    active.reserve(8);
    const bool blends = points.shape.hasColors;
    FillRule inside = rule;
    const ScanlineNarrator tell{table, active, y, entered, inside, pattern, blends, conventions};
    t.step([&](Explanation& e) { tell.build(e, *points.shape.paths); });

    for (; y <= table.lastRow; ++y) {
      t.checkpoint(y, entered, active, nextChange);
      const std::size_t enteredBefore = entered;
      const std::size_t activeBefore = active.size();
      if (y >= nextChange)
        nextChange = updateActive(active, table, entered, y,
                                  {t.slips(mistakes::vertexCountedTwice), t.slips(mistakes::crossingsNotSorted)});
      if (t.slips(mistakes::otherWindingRule))
        inside = rule == FillRule::EvenOdd ? FillRule::Nonzero : FillRule::EvenOdd;
      // With colours the table has a row for each span, and without them one for each scan line.
      if (!blends)
        t.row([&] { return tell.row(); });
      else if (active.size() > 1)
        t.row([&] { return tell.row(spanFrom(active, 0, inside, conventions.spanEnds, -never)); });
      t.step([&](Explanation& e) {
        const std::size_t added = entered - enteredBefore;
        tell.update(e, added, activeBefore + added - active.size());
      });

      if (blends)
        fillRow<Filling::Blended>(tell, pattern, ink, t);
      else if (pattern.solid())
        fillRow<Filling::Solid>(tell, pattern, ink, t);
      else
        fillRow<Filling::Patterned>(tell, pattern, ink, t);

      if (t.slips(mistakes::slopeNotInverted))
        for (ActiveEdge& edge : active) edge.invertSlope();
      t.step([&](Explanation& e) { tell.advance(e); });
      if (!advanceActive(active)) nextChange = y + 1;
    }
  }
};

const Registration<ScanlineFill> registration;

} // namespace
} // namespace pixelstep
