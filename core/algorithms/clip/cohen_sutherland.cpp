#include "core/algorithms/clip/line_clip.hpp"

#include <array>
#include <bit>

namespace pixelstep {
namespace {

/// Bit i is set for a point beyond edges[i], so the lowest bit is the side that is clipped against first.
using Outcode = unsigned;

struct Regions {
  std::vector<ClipEdge> edges;
  std::string bitOrder;

  Regions(const Window& rectangle, const Conventions& conventions)
      : edges(clipEdges(rectangle, conventions.clipOrder)), bitOrder(conventions.outcodeBits) {}

  Outcode codeOf(const Point& point) const {
    Outcode code = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) code |= edges[i].contains(point) ? 0U : 1U << i;
    return code;
  }

  const ClipEdge& firstEdgeOf(Outcode code) const { return edges[static_cast<std::size_t>(std::countr_zero(code))]; }

  /// As `outcode_bits` writes it.
  std::string text(Outcode code) const {
    std::string bits = "0000";
    for (; code != 0; code &= code - 1) bits[bitOrder.find(firstEdgeOf(code).side)] = '1';
    return bits;
  }

  Value meaning(Outcode code) const {
    if (code == 0) return "inside";
    const Outcode rest = code & (code - 1);
    return rest == 0 ? phrase("beyond the {}", firstEdgeOf(code).name)
                     : phrase("beyond the {} and the {}", firstEdgeOf(code).name, firstEdgeOf(rest).name);
  }
};

/// One turn of the loop: the two ends as they stand, and what their outcodes call for.
struct Round {
  Interval interval;
  std::array<Point, 2> ends;
  std::array<Outcode, 2> codes;

  bool accepts() const { return (codes[0] | codes[1]) == 0; }
  bool rejects() const { return (codes[0] & codes[1]) != 0; }
  std::size_t outsideEnd() const { return codes[0] != 0 ? 0 : 1; }
};

struct Narrator {
  const Regions& regions;
  const ClipSegment& segment;

  Row row(const Round& round) const {
    const std::size_t end = round.outsideEnd();
    Value action = round.accepts() ? "accept" : "reject";
    if (!round.accepts() && !round.rejects())
      action = phrase("P{_} to {}", end + 1, regions.firstEdgeOf(round.codes[end]).name);
    return segment.row(
        {round.ends[0], regions.text(round.codes[0]), round.ends[1], regions.text(round.codes[1]), std::move(action)},
        round.ends[end]);
  }

  void show(Explanation& e, const Round& round, Tone tone) const {
    segment.mark(e.figure, round.interval, tone);
    e.variable("c₁", regions.text(round.codes[0]));
    e.variable("c₂", regions.text(round.codes[1]));
    e.variable("OR", regions.text(round.codes[0] | round.codes[1]));
    e.variable("AND", regions.text(round.codes[0] & round.codes[1]));
    for (std::size_t end = 0; end < 2; ++end)
      e.figure.label(round.ends[end], phrase("P{_} {}", end + 1, regions.text(round.codes[end])), tone);
  }

  void codes(Explanation& e, const Round& round) const {
    e.say(2, "P₁ {} has the outcode {}, and P₂ {} has {}.", round.ends[0], regions.text(round.codes[0]), round.ends[1],
          regions.text(round.codes[1]));
    e.work("The bits are {}: P₁ is {}; P₂ is {}.", regions.bitOrder, regions.meaning(round.codes[0]),
           regions.meaning(round.codes[1]));
    show(e, round, Tone::Now);
  }

  void accept(Explanation& e, const Round& round) const {
    e.say(3, "Both ends are inside: accept {} to {}.", round.ends[0], round.ends[1]);
    e.work("0000 OR 0000 = 0000");
    show(e, round, Tone::Result);
  }

  void reject(Explanation& e, const Round& round) const {
    const Outcode common = round.codes[0] & round.codes[1];
    e.say(4, "Both ends are {}: reject the line.", regions.meaning(common));
    e.work("{} AND {} = {}", regions.text(round.codes[0]), regions.text(round.codes[1]), regions.text(common));
    const ClipEdge& edge = regions.firstEdgeOf(common);
    e.figure.halfPlane(edge.to, edge.from, Tone::Rejected);
    show(e, round, Tone::Rejected);
  }

  void move(Explanation& e, const Round& round, const ClipEdge& edge, const Point& crossing) const {
    const auto& [p1, p2] = round.ends;
    e.say(7, "Neither test decides. P{_} is beyond the {} edge, so it moves along the line to {}.",
          round.outsideEnd() + 1, edge.name, crossing);
    if (edge.side == 'L' || edge.side == 'R')
      e.work("y = y₁ + (x − x₁)·Δy/Δx = {} + ({} − {()})·{()}/{()} = {}", p1.y, crossing.x, p1.x, p2.y - p1.y,
             p2.x - p1.x, crossing.y);
    else
      e.work("x = x₁ + (y − y₁)·Δx/Δy = {} + ({} − {()})·{()}/{()} = {}", p1.x, crossing.y, p1.y, p2.x - p1.x,
             p2.y - p1.y, crossing.x);
    edge.mark(e.figure);
    show(e, round, Tone::Now);
    e.figure.diamond(crossing, Tone::Now);
    e.figure.callout(crossing, crossing);
  }
};

struct CohenSutherland : LineClipper {
  static constexpr About about{.name = "cohen-sutherland",
                               .title = "Cohen-Sutherland",
                               .summary = "Clips lines to a rectangle, with a four-bit outcode for each end.",
                               .topic = Topic::Clipping,
                               .rank = 10,
                               .output = Output::Geometry};

  Fields fields() { return fieldsWith("An upright rectangle: two opposite corners."); }

  void check() const { asRectangle(window); }

  void sample(const Sampler& canvas) { sampleWithRectangle(canvas); }

  Listing listing(const Conventions& /*conventions*/) const {
    return {{"for each line P₁P₂, repeat", "  c₁, c₂ ← the outcodes of P₁, P₂", "  if c₁ OR c₂ = 0:  accept; stop",
             "  if c₁ AND c₂ ≠ 0:  reject; stop", "  P ← an end whose code is not 0", "  take a side that P is beyond",
             "  move P along the line to that side", "return the accepted lines"},
            columnsWith({{"x1,y1", "P₁"}, {"code1", "c₁"}, {"x2,y2", "P₂"}, {"code2", "c₂"}, {"action", "Action"}}),
            {"outcode_bits", "clip_order"}};
  }

  void sketch(Figure& figure, const Conventions& conventions) const {
    const auto [low, high, empty] = window.bounds();
    const Regions regions({{low, high}}, conventions);
    for (const ClipEdge& edge : regions.edges) figure.line(edge.from, edge.to, Tone::Ghost);
    const Point size = high - low;
    const Number margin = size == Point() ? 1 : std::max(size.x, size.y) / 5;
    // The middle codes stand off centre, where a line is less likely to run through them.
    for (const Number& x : {low.x - margin, high.x - size.x / 4, high.x + margin})
      for (const Number& y : {low.y - margin, low.y + size.y / 4, high.y + margin})
        figure.caption(Point{x, y}, regions.text(regions.codeOf({x, y})), Tone::Window);
    sketchInput(figure);
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    const Regions& regions = t.cached([&] { return Regions(asRectangle(window), conventions); });
    return {clipEachSegment(points.shape, t, 8, [&](const ClipSegment& segment) -> std::optional<Interval> {
      const Narrator tell{regions, segment};
      // The arithmetic is exact, so an end that has been moved to a side is never beyond it again.
      for (Round round{{}, {segment.start(), segment.end()}, {}};;) {
        round.codes = {regions.codeOf(round.ends[0]), regions.codeOf(round.ends[1])};
        t.row([&] { return tell.row(round); });
        t.step([&](Explanation& e) { tell.codes(e, round); });
        if (round.accepts()) {
          t.step([&](Explanation& e) { tell.accept(e, round); });
          return round.interval;
        }
        if (round.rejects()) {
          t.step([&](Explanation& e) { tell.reject(e, round); });
          return std::nullopt;
        }
        const std::size_t end = round.outsideEnd();
        const ClipEdge& edge = regions.firstEdgeOf(round.codes[end]);
        const Number along = edge.crossingOf(segment.start(), segment.end());
        const Point crossing = segment.at(along);
        t.step([&](Explanation& e) { tell.move(e, round, edge, crossing); });
        round.ends[end] = crossing;
        (end == 0 ? round.interval.t0 : round.interval.t1) = along;
      }
    })};
  }
};

const Registration<CohenSutherland> registration;

} // namespace
} // namespace pixelstep
