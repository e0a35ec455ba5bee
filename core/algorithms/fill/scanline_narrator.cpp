#include "core/algorithms/fill/scanline_narrator.hpp"

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/fill/listed.hpp"
#include "core/trace/tracer.hpp"

namespace pixelstep {

void ScanlineNarrator::lists(Explanation& e, std::size_t focus, std::size_t focusCount) const {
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
  e.list("Edge table", {"Edge", "Rows", "x", "1/m"}, table.edges.size(), newest, entered - newest, [&](std::size_t i) {
    const TableEdge& edge = table.edges[i];
    return std::vector<Value>{edge.name(), phrase("{}…{}", edge.firstRow, edge.lastRow), xOf(edge.x), edge.x.step()};
  });
}

void ScanlineNarrator::scan(Explanation& e, std::size_t focus, std::size_t focusCount) const {
  e.variable("y", y);
  if (e.terse) return;
  e.figure.line(Point{0, scanLine()}, Point{1, scanLine()}, Tone::Candidate);
  for (std::size_t i = focus - std::min<std::size_t>(focus, 100); i < std::min(active.size(), focus + 100); ++i) {
    e.figure.segment(active[i].edge->low->at, active[i].edge->high->at, Tone::Window);
    e.figure.diamond(crossing(i), Tone::Now);
    if (active.size() <= mostNamed) e.figure.label(crossing(i), crossing(i).x, Tone::Now);
  }
  lists(e, focus, focusCount);
}

void ScanlineNarrator::build(Explanation& e, const Paths& rings) const {
  if (std::ranges::any_of(rings, isConcave)) e.events.emplace_back("concave");
  if (table.leftOut > 0) e.events.emplace_back("horizontal");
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

std::vector<Span> ScanlineNarrator::spans() const {
  std::vector<Span> found;
  for (std::size_t left = 0; left + 1 < active.size();) {
    const Span span = spanFrom(active, left, rule, conventions.spanEnds, found.empty() ? -never : found.back().last);
    left = span.right + 1;
    if (span.first <= span.last) found.push_back(span);
  }
  return found;
}

Value ScanlineNarrator::crossingsText() const {
  return listed(active.size(), mostNamed, ", ", [&](std::size_t i) { return xOf(active[i].x); });
}

Row ScanlineNarrator::row() const {
  const std::vector<Span> spans = this->spans();
  Int pixels = 0;
  for (const Span& span : spans) pixels += span.last - span.first + 1;
  Row row{
      {y, listed(active.size(), mostTabled, " ", [&](std::size_t i) { return active[i].edge->name(); }),
       listed(active.size(), mostTabled, ", ", [&](std::size_t i) { return xOf(active[i].x); }),
       listed(spans.size(), mostTabled, ", ", [&](std::size_t i) { return rangeValue(spans[i].first, spans[i].last); }),
       pixels}};
  if (!spans.empty()) row.pixels = PixelBox{{spans.front().first, y}, spans.back().last - spans.front().first + 1, 1};
  return row;
}

Row ScanlineNarrator::row(const Span& span) const {
  const Gradient colors = gradientOf(active, span, scanLine());
  Row row{
      {y, crossing(span.left).x, tripleValue(colors.fromColor), crossing(span.right).x, tripleValue(colors.toColor)}};
  if (span.first <= span.last) row.pixels = PixelBox{{span.first, y}, span.last - span.first + 1, 1};
  return row;
}

void ScanlineNarrator::update(Explanation& e, std::size_t added, std::size_t dropped) const {
  const Value joins =
      listed(added, mostNamed, ", ", [&](std::size_t i) { return table.edges[entered - added + i].name(); });
  const Value ends = counted(dropped, "edge has ended", "edges have ended");
  const Value starts = phrase("{} {}", joins, added == 1 ? "starts" : "start");
  const Value change = dropped > 0 ? (added > 0 ? phrase("{}, and {}", ends, starts) : ends)
                                   : (added > 0 ? starts : Value("no edge starts or ends"));
  e.say(3, "On scan line {.}, {}.", scanLine(), change);
  scan(e, 0, 0);
  if (active.size() > 2) e.events.emplace_back("split");
  if (e.terse || active.empty()) return;
  e.work("Crossings in order: x = {}", crossingsText());
  if (added > 0)
    askNumber(e, "crossings", phrase("How many crossings count on scan line {.}", scanLine()), active.size());
}

Value ScanlineNarrator::ends(const Span& span) const {
  const Number from = active[span.left].x.value();
  const Number to = active[span.right].x.value();
  const auto shown = [&](const Number& x) {
    return conventions.pixelCenter == PixelCenter::Half ? phrase("{} − ½", x + half()) : Value(x);
  };
  switch (conventions.spanEnds) {
  case SpanEnds::HalfOpen: return phrase("⌈{}⌉ = {} to ⌈{}⌉ − 1 = {}", shown(from), from.ceil(), shown(to), span.last);
  case SpanEnds::Inclusive: return phrase("⌈{}⌉ = {} to ⌊{}⌋ = {}", shown(from), from.ceil(), shown(to), span.last);
  case SpanEnds::Nearest: break;
  }
  return phrase("⌊{} + ½⌋ = {} to ⌊{} + ½⌋ = {}", shown(from), from.roundHalfUp(), shown(to), span.last);
}

void ScanlineNarrator::inSpan(Explanation& e, const Span& span) const {
  if (!e.terse) e.work("x from {}", ends(span));
  scan(e, span.left, span.right - span.left + 1);
  e.variable("xl", crossing(span.left).x);
  e.variable("xr", crossing(span.right).x);
  if (blends) {
    // The exact colours, which are in the table, can be too long for a card.
    for (const auto& [name, end] : {std::pair("cl", span.left), {"cr", span.right}}) {
      const Triple color = active[end].colorOn(scanLine());
      const bool whole = std::ranges::all_of(color, &Number::isWhole);
      e.variable(name, phrase("{}{}", whole ? "" : "≈", colorValue(roundedColor(color, ColorRounding::Nearest))));
    }
  }
  if (span.first <= span.last) e.figure.cells({span.first, y}, {span.last, y}, Tone::Candidate);
}

void ScanlineNarrator::pair(Explanation& e, const Span& span) const {
  const Value size = span.first > span.last ? "no new pixel" : counted(span.last - span.first + 1, "pixel", "pixels");
  e.say(4, "The {} from {} at x = {} to {} at x = {}: {}.",
        rule == FillRule::EvenOdd ? "count of crossings is odd" : "winding number is not zero",
        active[span.left].edge->name(), crossing(span.left).x, active[span.right].edge->name(), crossing(span.right).x,
        size);
  inSpan(e, span);
  if (e.terse || span.first > span.last) return;
  const Value given = active.size() <= mostNamed
                          ? phrase("Scan line {.} is crossed at x = {}", scanLine(), crossingsText())
                          : phrase("On scan line {.} a span runs from x = {} to {}", scanLine(), crossing(span.left).x,
                                   crossing(span.right).x);
  const char* which =
      active.size() == 2 || active.size() > mostNamed ? "the" : (span.left == 0 ? "the first" : "the next");
  askPixel(e, "first", phrase("{}. At which pixel does {} span start", given, which), {span.first, y});
  askPixel(e, "last", phrase("{}. Which is that span's last pixel", given), {span.last, y});
}

void ScanlineNarrator::endColor(Explanation& e, const Span& span, std::size_t end) const {
  const TableEdge& edge = *active[end].edge;
  const Number share = active[end].share(scanLine());
  const std::string_view name = end == span.left ? "cl" : "cr";
  inSpan(e, span);
  e.say(5, "The scan line is {} of the way from {} to {}, which gives the span's {} end its colour.", share,
        vertexName(edge.winding > 0 ? edge.fromName : edge.toName),
        vertexName(edge.winding > 0 ? edge.toName : edge.fromName), end == span.left ? "left" : "right");
  e.work("{} = {}", name, blendValue(snapped(edge.low->shade->color), snapped(edge.high->shade->color), share));
  std::ranges::find(e.variables, name, &Variable::name)->changed = true;
  e.figure.segment(edge.low->at, crossing(end), Tone::Now);
}

void ScanlineNarrator::fill(Explanation& e, const Span& span, Int x) const {
  const Pixel pixel{x, y};
  inSpan(e, span);
  e.variable("x", x, true);
  e.focusOn(pixel);
  e.line = fillLine();
  if (e.terse) return;
  if (e.asked) {
    const Number at = x + conventions.sampleOffset();
    const bool within = crossing(span.left).x <= at && at <= crossing(span.right).x;
    e.because(pixel, "{} the span from {} to {}, which fills {}{}", within ? "inside" : "rounded into",
              crossingText(span.left), crossingText(span.right), rangeValue(span.first, span.last),
              pattern.remarkOn(pixel));
  }
  if (!pattern.inks(pixel)) {
    e.say(fillLine(), "{} is inside, but in a gap of the pattern, so it keeps its colour.", pixel);
  } else if (blends) {
    const Gradient colors = gradientOf(active, span, scanLine());
    const bool between = colors.from <= x && x <= colors.to;
    e.say(fillLine(), "Fill {} with {}: it is {}.", pixel,
          colorValue(GradientWalk(colors, x, conventions.colorRounding)(x)),
          between ? phrase("{} of the way from xl to xr", colors.share(x))
                  : "just past an end, and takes that end's colour");
    e.working = blendValue(colors.fromColor, colors.toColor, colors.share(x));
  } else {
    e.say(fillLine(), "Fill {}, pixel {} of the {} in this span.", pixel, x - span.first + 1,
          span.last - span.first + 1);
  }
}

void ScanlineNarrator::advance(Explanation& e) const {
  e.say(fillLine() + 1, "Scan line {.} is done. Each active edge adds its 1/m to x, ready for the next.", scanLine());
  scan(e, 0, 0);
  if (e.terse) return;
  e.working = listed(active.size(), 4, ";   ", [&](std::size_t i) {
    const Ramp& x = active[i].x;
    return phrase("{}: {} {+} = {}", active[i].edge->name(), xOf(x), x.step(), xOf(x) + x.step());
  });
  for (std::size_t i = 0; i < active.size() && e.questions.size() < 2; ++i) {
    const auto& [x, edge] = active[i];
    if (edge->lastRow > y && edge->x.step().sign() != 0)
      askNumber(e, "x",
                phrase("{}, from {} to {}, crosses scan line {.} at x = {}. At which x does it cross the next",
                       edge->name(), edge->low->at, edge->high->at, scanLine(), xOf(x)),
                xOf(x) + x.step());
  }
}

Value ScanlineNarrator::remarkOn(Int x, Whereabouts place) const {
  for (const Span& span : spans())
    if (span.first <= x && x <= span.last)
      return phrase("inside the span from {} to {}{}", crossingText(span.left), crossingText(span.right),
                    pattern.remarkOn({x, y}));
  std::size_t left = 0;
  int winding = 0;
  for (; left < active.size() && active[left].x.floor() < x; ++left) winding += active[left].edge->winding;
  if (left < active.size() && active[left].x.value() == x)
    return phrase("exactly on {}, the right end of a span, which stops at ⌈xr{}⌉ − 1 = {}", crossingText(left),
                  conventions.pixelCenter == PixelCenter::Half ? " − ½" : "", x - 1);
  if (place == Whereabouts::OnOutline)
    return phrase("on the outline, but an edge that ends at y = {.} does not count on that scan line", scanLine());
  if (active.empty()) return phrase("outside: no edge crosses scan line {.}", scanLine());
  if (left == 0) return phrase("outside: it is left of the scan line's first crossing, {}", crossingText(0));
  if (rule == FillRule::Nonzero)
    return phrase("outside: the {} crossings to its left, up to {}, give a winding number of {}", left,
                  crossingText(left - 1), winding);
  return phrase("outside: it has an even number of crossings to its left, {}, up to {}", left, crossingText(left - 1));
}

} // namespace pixelstep
