#include "core/algorithms/fill/edge_table.hpp"
#include "core/engine/algorithm.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

enum class FillRule : std::uint8_t { EvenOdd, Nonzero };

struct ActiveEdge {
  Ramp x;
  const TableEdge* edge;
};

/// The pixels between two crossings.
struct Span {
  std::size_t left; ///< indexes into the active edges
  std::size_t right;
  Int first;
  Int last;
};

/// Drops the edges that ended, takes in those that start, and keeps them in order of x.
void updateActive(std::vector<ActiveEdge>& active, const EdgeTable& table, std::size_t& entered, Int y) {
  const auto byX = [](const ActiveEdge& a, const ActiveEdge& b) {
    return std::tie(a.x, a.edge) < std::tie(b.x, b.edge);
  };
  std::erase_if(active, [&](const ActiveEdge& a) { return a.edge->lastRow < y; });
  if (!std::ranges::is_sorted(active, byX)) std::ranges::sort(active, byX);
  const auto kept = std::ssize(active);
  for (; entered < table.edges.size() && table.edges[entered].firstRow == y; ++entered)
    active.push_back({table.edges[entered].x, &table.edges[entered]});
  std::ranges::inplace_merge(active, active.begin() + kept, byX);
}

/// The span that opens at crossing `left`. `taken` is the last pixel of the one before, which it never repeats.
Span spanFrom(const std::vector<ActiveEdge>& active, std::size_t left, FillRule rule, SpanEnds ends, Int taken) {
  std::size_t right = left + 1;
  if (rule == FillRule::Nonzero)
    for (int winding = active[left].edge->winding; (winding += active[right].edge->winding) != 0;) ++right;
  const Ramp& from = active[left].x;
  const Ramp& to = active[right].x;
  const Int first = ends == SpanEnds::Nearest ? from.roundHalfUp() : from.ceil();
  const Int last =
      ends == SpanEnds::HalfOpen ? to.ceil() - 1 : (ends == SpanEnds::Inclusive ? to.floor() : to.roundHalfUp());
  return {left, right, std::max(first, taken + 1), last};
}

struct Narrator {
  const EdgeTable& table;
  const std::vector<ActiveEdge>& active;
  const Int& y;
  const std::size_t& entered;
  FillRule rule;
  const Conventions& conventions;

  static constexpr std::size_t mostNamed = 8;

  Number scanLine() const { return y + conventions.sampleOffset(); }
  Number xOf(const Ramp& x) const { return x.value() + conventions.sampleOffset(); }
  Point crossing(std::size_t i) const { return {xOf(active[i].x), scanLine()}; }

  /// The first few of `count` things, and an ellipsis for the rest.
  static Value some(std::size_t count, std::string_view separator, const auto& describe) {
    std::vector<Value> parts;
    for (std::size_t i = 0; i < std::min(count, mostNamed); ++i) parts.emplace_back(describe(i));
    if (count > mostNamed) parts.emplace_back("…");
    return joinedPhrase(std::move(parts), separator);
  }

  void lists(Explanation& e, std::size_t focus, std::size_t focusCount) const {
    std::vector<std::string> headings{"Edge", "ymax", "x", "1/m"};
    if (rule == FillRule::Nonzero) headings.emplace_back("Turn");
    e.list("Active edges", headings, active.size(), focus, focusCount, [&](std::size_t i) {
      const auto& [x, edge] = active[i];
      std::vector<Value> cells{edge->name(), edge->high->at.y, xOf(x), x.step()};
      if (rule == FillRule::Nonzero) cells.emplace_back(edge->winding);
      return cells;
    });
    const auto earlier = [&](const TableEdge& edge) { return edge.firstRow < y; };
    const auto newest =
        static_cast<std::size_t>(std::ranges::partition_point(table.edges, earlier) - table.edges.begin());
    e.list("Edge table", {"Edge", "Rows", "x", "1/m"}, table.edges.size(), newest, entered - newest,
           [&](std::size_t i) {
             const TableEdge& edge = table.edges[i];
             return std::vector<Value>{edge.name(), phrase("{}…{}", edge.firstRow, edge.lastRow), xOf(edge.x),
                                       edge.x.step()};
           });
  }

  void scan(Explanation& e, std::size_t focus, std::size_t focusCount) const {
    e.variable("y", y);
    e.figure.line(Point{0, scanLine()}, Point{1, scanLine()}, Tone::Candidate);
    for (std::size_t i = focus - std::min<std::size_t>(focus, 100); i < std::min(active.size(), focus + 100); ++i) {
      e.figure.segment(active[i].edge->low->at, active[i].edge->high->at, Tone::Window);
      e.figure.diamond(crossing(i), Tone::Now);
      if (active.size() <= mostNamed) e.figure.label(crossing(i), crossing(i).x, Tone::Now);
    }
    lists(e, focus, focusCount);
  }

  void build(Explanation& e) const {
    if (table.edges.empty())
      e.say(1, "No edge crosses a scan line{}, so there is nothing to fill.", table.trimmed ? " of the canvas" : "");
    else
      e.say(1, "List {} by first scan line, for y = {} to {}{}.", counted(table.edges.size(), "edge", "edges"),
            table.firstRow, table.lastRow, table.trimmed ? "; the rest is far off the canvas" : "");
    if (table.leftOut > 0)
      e.work("Left out: {} horizontal, or between two scan lines.",
             counted(table.leftOut, "edge that is", "edges that are"));
    else
      e.work("Each has its x on that line, and 1/m = Δx/Δy, which x gains on every line after.");
    lists(e, 0, 0);
  }

  Row row() const {
    std::vector<Span> spans;
    Int pixels = 0;
    for (std::size_t left = 0; left < active.size();) {
      const Span span = spanFrom(active, left, rule, conventions.spanEnds, spans.empty() ? -never : spans.back().last);
      left = span.right + 1;
      if (span.first > span.last) continue;
      spans.push_back(span);
      pixels += span.last - span.first + 1;
    }
    const auto range = [&](std::size_t i) {
      return spans[i].first == spans[i].last ? Value(phrase("{}", spans[i].first))
                                             : phrase("{}…{}", spans[i].first, spans[i].last);
    };
    Row row{{y, some(active.size(), " ", [&](std::size_t i) { return active[i].edge->name(); }),
             some(active.size(), ", ", [&](std::size_t i) { return xOf(active[i].x); }),
             some(spans.size(), ", ", range), pixels}};
    if (!spans.empty()) row.pixels = PixelBox{{spans.front().first, y}, spans.back().last - spans.front().first + 1, 1};
    return row;
  }

  void update(Explanation& e, std::size_t added, std::size_t dropped) const {
    const Value joins = some(added, ", ", [&](std::size_t i) { return table.edges[entered - added + i].name(); });
    const Value ends = counted(dropped, "edge has ended", "edges have ended");
    const Value starts = phrase("{} {}", joins, added == 1 ? "starts" : "start");
    const Value change = dropped > 0 ? (added > 0 ? phrase("{}, and {}", ends, starts) : ends)
                                     : (added > 0 ? starts : Value("no edge starts or ends"));
    e.say(3, "On scan line {.}, {}.", scanLine(), change);
    if (!active.empty())
      e.work("Crossings in order: x = {}", some(active.size(), ", ", [&](std::size_t i) { return xOf(active[i].x); }));
    scan(e, 0, 0);
  }

  Value ends(const Span& span) const {
    const Number from = active[span.left].x.value();
    const Number to = active[span.right].x.value();
    const auto shown = [&](const Number& x) {
      return conventions.pixelCenter == PixelCenter::Half ? phrase("{} − ½", x + half()) : Value(x);
    };
    switch (conventions.spanEnds) {
    case SpanEnds::HalfOpen:
      return phrase("⌈{}⌉ = {} to ⌈{}⌉ − 1 = {}", shown(from), from.ceil(), shown(to), span.last);
    case SpanEnds::Inclusive: return phrase("⌈{}⌉ = {} to ⌊{}⌋ = {}", shown(from), from.ceil(), shown(to), span.last);
    case SpanEnds::Nearest: break;
    }
    return phrase("⌊{} + ½⌋ = {} to ⌊{} + ½⌋ = {}", shown(from), from.roundHalfUp(), shown(to), span.last);
  }

  void inSpan(Explanation& e, const Span& span) const {
    e.work("x from {}", ends(span));
    scan(e, span.left, span.right - span.left + 1);
    e.variable("xl", crossing(span.left).x);
    e.variable("xr", crossing(span.right).x);
    if (span.first <= span.last) e.figure.cells({span.first, y}, {span.last, y}, Tone::Candidate);
  }

  void pair(Explanation& e, const Span& span) const {
    const Value size = span.first > span.last ? "no new pixel" : counted(span.last - span.first + 1, "pixel", "pixels");
    e.say(4, "The {} from {} at x = {} to {} at x = {}: {}.",
          rule == FillRule::EvenOdd ? "count of crossings is odd" : "winding number is not zero",
          active[span.left].edge->name(), crossing(span.left).x, active[span.right].edge->name(),
          crossing(span.right).x, size);
    inSpan(e, span);
  }

  void fill(Explanation& e, const Span& span, Int x) const {
    e.say(5, "Fill {}, pixel {} of the {} in this span.", Pixel{x, y}, x - span.first + 1, span.last - span.first + 1);
    inSpan(e, span);
    e.variable("x", x, true);
    e.focusOn({x, y});
  }

  void advance(Explanation& e) const {
    e.say(6, "Scan line {.} is done. Each active edge adds its 1/m to x, ready for the next.", scanLine());
    e.working = some(std::min<std::size_t>(active.size(), 4), ";   ", [&](std::size_t i) {
      const Ramp& x = active[i].x;
      return phrase("{}: {} {+} = {}", active[i].edge->name(), xOf(x), x.step(), xOf(x) + x.step());
    });
    scan(e, 0, 0);
  }
};

struct ScanlineFill {
  static constexpr About about{.name = "scanline-fill",
                               .title = "Scanline fill",
                               .summary = "Fills any polygon row by row, between the crossings of its active edges.",
                               .topic = Topic::Fills,
                               .rank = 10,
                               .output = Output::Areas};
  Points points;
  FillRule rule = FillRule::EvenOdd;
  Ink color;

  Fields fields() {
    return {{"points", "Polygon", "The outline, then any holes.", PointsSlot{.points = &points, .alwaysClosed = true},
             true},
            {"rule", "Rule", "Which parts of an outline that crosses itself are inside.",
             choice(rule, {{"even-odd", "Even-odd"}, {"nonzero", "Nonzero"}})},
            colorField(color)};
  }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(15, 25), canvas.at(50, 10), canvas.at(85, 40), canvas.at(80, 85),
                            canvas.at(50, 55), canvas.at(20, 75)});
  }

  void magnify(const Magnifier& magnifier) { points.shape = magnifier(points.shape); }

  Listing listing(const Conventions& /*conventions*/) const {
    return {{"build the edge table", "for each scan line y", "  drop ended edges, add new, sort by x",
             rule == FillRule::EvenOdd ? "  for each pair of crossings xl, xr" : "  for each xl, xr with winding ≠ 0",
             "    fill the pixels from xl to xr", "  x ← x + 1/m for each active edge"},
            {{"y", "y"}, {"edges", "Active"}, {"crossings", "Crossings"}, {"spans", "Spans"}, {"count", "Pixels"}},
            {"span_rows", "span_ends", "pixel_center"}};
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
    const Narrator tell{table, active, y, entered, rule, conventions};
    t.step([&](Explanation& e) { tell.build(e); });

    for (; y <= table.lastRow; ++y) {
      t.checkpoint(y, entered, active);
      const std::size_t enteredBefore = entered;
      const std::size_t activeBefore = active.size();
      updateActive(active, table, entered, y);
      t.row([&] { return tell.row(); });
      t.step([&](Explanation& e) {
        const std::size_t added = entered - enteredBefore;
        tell.update(e, added, activeBefore + added - active.size());
      });

      Int taken = -never;
      for (std::size_t left = 0; left < active.size();) {
        const Span span = spanFrom(active, left, rule, conventions.spanEnds, taken);
        t.step([&](Explanation& e) { tell.pair(e, span); });
        if (canvas.contains({canvas.origin.x, y}))
          t.span(y, std::max(span.first, canvas.origin.x), std::min(span.last, canvas.last().x), ink,
                 [&](Explanation& e, Int x) { tell.fill(e, span, x); });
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
