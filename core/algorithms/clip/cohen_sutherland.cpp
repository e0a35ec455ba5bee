#include "core/algorithms/clip/clip_problems.hpp"
#include "core/algorithms/clip/line_clip.hpp"
#include "core/algorithms/fill/asking.hpp"

#include <array>
#include <bit>

namespace pixelstep {
namespace {

/// Bit i is set for a point beyond edges[i], so the lowest bit is the side that is clipped against first.
using Outcode = unsigned;

struct Regions {
  std::vector<ClipEdge> edges;
  std::string bitOrder;
  std::string sidesOfBits; ///< the same, but for a mistake
  Bounds box;

  Regions(const Window& rectangle, const Conventions& conventions)
      : edges(clipEdges(rectangle, conventions.clipOrder)), bitOrder(conventions.outcodeBits), sidesOfBits(bitOrder),
        box(rectangle.bounds()) {}

  /// With the names and the bits of the top and the bottom exchanged.
  Regions upsideDown() const {
    Regions result = *this;
    std::swap(result.sidesOfBits[bitOrder.find('T')], result.sidesOfBits[bitOrder.find('B')]);
    for (ClipEdge& edge : result.edges)
      if (!edge.isUpright()) edge.name = edge.side == 'T' ? "bottom" : "top";
    return result;
  }

  Outcode codeOf(const Point& point) const {
    Outcode code = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) code |= edges[i].contains(point) ? 0U : 1U << i;
    return code;
  }

  /// The edges whose lines pass through the point.
  Outcode touchedBy(const Point& point) const {
    Outcode code = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) code |= edges[i].beyond(point).sign() == 0 ? 1U << i : 0U;
    return code;
  }

  const ClipEdge& firstEdgeOf(Outcode code) const { return edges[static_cast<std::size_t>(std::countr_zero(code))]; }

  /// As `outcode_bits` writes it.
  std::string text(Outcode code) const {
    std::string bits = "0000";
    for (; code != 0; code &= code - 1) bits[sidesOfBits.find(firstEdgeOf(code).side)] = '1';
    return bits;
  }

  Value meaning(Outcode code) const {
    if (code == 0) return "inside";
    const Outcode rest = code & (code - 1);
    return rest == 0 ? phrase("beyond the {}", firstEdgeOf(code).name)
                     : phrase("beyond the {} and the {}", firstEdgeOf(code).name, firstEdgeOf(rest).name);
  }

  /// Writes each region's code in it.
  void caption(Figure& figure) const {
    const auto& [low, high, empty] = box;
    const Point size = high - low;
    const Number margin = size == Point() ? 1 : std::max(size.x, size.y) / 5;
    // The middle codes stand off centre, where a line is less likely to run through them.
    for (const Number& x : {low.x - margin, high.x - size.x / 4, high.x + margin})
      for (const Number& y : {low.y - margin, low.y + size.y / 4, high.y + margin})
        figure.caption(Point{x, y}, text(codeOf({x, y})), Tone::Window);
  }
};

/// One turn of the loop: the two ends as they stand, and what their outcodes call for.
struct Round {
  Interval interval;
  std::array<Point, 2> ends;
  std::array<Outcode, 2> codes{};
  Outcode shared = 0;
  /// The edges that each end has yet to be moved to. They are its code, unless a mistake would make the loop endless.
  std::array<Outcode, 2> pending{};
  std::array<Outcode, 2> movedTo{};
  std::optional<std::size_t> lastMoved{};

  void classify(const Regions& regions, const auto& t) {
    for (std::size_t end = 0; end < 2; ++end) {
      codes[end] = regions.codeOf(ends[end]);
      pending[end] = codes[end] & ~movedTo[end];
      if (t.slips(mistakes::edgeCountedOutside)) codes[end] |= regions.touchedBy(ends[end]);
    }
    shared = t.slips(mistakes::rejectedOnOr) ? codes[0] | codes[1] : codes[0] & codes[1];
  }

  bool rejects() const { return shared != 0; }
  bool accepts() const { return !rejects() && (pending[0] | pending[1]) == 0; }
  std::size_t outsideEnd() const { return pending[0] != 0 ? 0 : 1; }

  void move(const Number& along, const Point& crossing) {
    const std::size_t end = outsideEnd();
    ends[end] = crossing;
    (end == 0 ? interval.t0 : interval.t1) = along;
    movedTo[end] |= 1U << std::countr_zero(pending[end]);
    lastMoved = end;
  }
};

struct Narrator {
  const Regions& regions;
  const ClipSegment& segment;

  Row row(const Round& round) const {
    const std::size_t end = round.outsideEnd();
    Value action = round.accepts() ? "accept" : "reject";
    if (!round.accepts() && !round.rejects())
      action = phrase("P{_} to {}", end + 1, regions.firstEdgeOf(round.pending[end]).name);
    return segment.row(
        {round.ends[0], regions.text(round.codes[0]), round.ends[1], regions.text(round.codes[1]), std::move(action)},
        round.ends[end]);
  }

  void show(Explanation& e, const Round& round, Tone tone) const {
    e.variable("c₁", regions.text(round.codes[0]));
    e.variable("c₂", regions.text(round.codes[1]));
    e.variable("OR", regions.text(round.codes[0] | round.codes[1]));
    e.variable("AND", regions.text(round.codes[0] & round.codes[1]));
    if (e.terse) return;
    segment.mark(e.figure, round.interval, tone);
    for (std::size_t end = 0; end < 2; ++end)
      e.figure.label(round.ends[end], phrase("P{_} {}", end + 1, regions.text(round.codes[end])), tone);
  }

  void askAction(Explanation& e, const Round& round) const {
    if (e.terse) return;
    askChoice(e, "action",
              phrase("The outcodes are {} and {}. What is done with the line", regions.text(round.codes[0]),
                     regions.text(round.codes[1])),
              {"accept", "reject", "clip"}, round.accepts() ? 0 : (round.rejects() ? 1 : 2));
    // The regions' codes are never on show just before an outcode is asked for.
    if (segment.isLast() && (round.accepts() || round.rejects())) regions.caption(e.figure);
  }

  void codes(Explanation& e, const Round& round) const {
    e.say(2, "P₁ {} has the outcode {}, and P₂ {} has {}.", round.ends[0], regions.text(round.codes[0]), round.ends[1],
          regions.text(round.codes[1]));
    e.work("The bits are {}: P₁ is {}; P₂ is {}.", regions.bitOrder, regions.meaning(round.codes[0]),
           regions.meaning(round.codes[1]));
    show(e, round, Tone::Now);
    noteTests(e, round.lastMoved ? 4 : 8);
    if (!round.lastMoved && (segment.start().x == segment.end().x || segment.start().y == segment.end().y))
      e.events.emplace_back("parallel");
    if (e.terse) return;
    regions.caption(e.figure);
    for (std::size_t end = 0; end < 2; ++end)
      if (round.lastMoved.value_or(end) == end)
        e.ask({Question::Kind::Bits, "outcode",
               phrase("The window runs from {} to {}. What is the outcode of P{_} {}, with its bits in the order {}?",
                      regions.box.low, regions.box.high, end + 1, round.ends[end], regions.bitOrder),
               regions.text(round.codes[end])});
  }

  void accept(Explanation& e, const Round& round) const {
    e.say(3, "Both ends are inside: accept {} to {}.", round.ends[0], round.ends[1]);
    e.work("0000 OR 0000 = 0000");
    show(e, round, Tone::Result);
    askAction(e, round);
  }

  void reject(Explanation& e, const Round& round) const {
    const Outcode common = round.shared;
    e.say(4, "Both ends are {}: reject the line.", regions.meaning(common));
    e.work("{} AND {} = {}", regions.text(round.codes[0]), regions.text(round.codes[1]), regions.text(common));
    const ClipEdge& edge = regions.firstEdgeOf(common);
    e.figure.halfPlane(edge.to, edge.from, Tone::Rejected);
    show(e, round, Tone::Rejected);
    askAction(e, round);
    e.events.emplace_back("rejected");
  }

  void move(Explanation& e, const Round& round, const ClipEdge& edge, const Point& crossing) const {
    const auto& [p1, p2] = round.ends;
    e.say(7, "Neither test decides. P{_} is beyond the {} edge, so it moves along the line to {}.",
          round.outsideEnd() + 1, edge.name, crossing);
    if (edge.isUpright())
      e.work("y = y₁ + (x − x₁)·Δy/Δx = {} + ({} − {()})·{()}/{()} = {}", p1.y, crossing.x, p1.x, p2.y - p1.y,
             p2.x - p1.x, crossing.y);
    else
      e.work("x = x₁ + (y − y₁)·Δx/Δy = {} + ({} − {()})·{()}/{()} = {}", p1.x, crossing.y, p1.y, p2.x - p1.x,
             p2.y - p1.y, crossing.x);
    edge.mark(e.figure);
    show(e, round, Tone::Now);
    e.figure.diamond(crossing, Tone::Now);
    e.figure.callout(crossing, crossing);
    e.events.emplace_back("clip");
    askAction(e, round);
    askPoint(e, "crossing",
             phrase("Where does the line from {} to {} meet the {} edge, {} = {}", p1, p2, edge.name,
                    edge.isUpright() ? "x" : "y", edge.isUpright() ? edge.from.x : edge.from.y),
             crossing);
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
            {"outcode_bits", "clip_order"},
            {&mistakes::topAndBottomSwapped, &mistakes::edgeCountedOutside, &mistakes::crossingSlopeInverted,
             &mistakes::rejectedOnOr}};
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    window = rolledRectangle(dice);
    return poseLine(dice, "Cohen-Sutherland", "both ends and their outcodes in each round");
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    const Regions regions(asRectangle(window), conventions);
    const Point point = sampleOf(pixel, conventions);
    const Outcode code = regions.codeOf(point);
    return phrase("{} has the outcode {}: it is {} the window", point, regions.text(code),
                  code == 0 ? "inside" : phrase("{} of", regions.meaning(code)));
  }

  void sketch(Figure& figure, const Conventions& conventions) const {
    const auto [low, high, empty] = window.bounds();
    const Regions regions({{low, high}}, conventions);
    for (const ClipEdge& edge : regions.edges) figure.line(edge.from, edge.to, Tone::Ghost);
    sketchInput(figure);
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    const auto& [upright, upsideDown] = t.cached([&] {
      const Regions regions(asRectangle(window), conventions);
      return std::pair(regions, regions.upsideDown());
    });
    return {clipEachSegment(points.shape, t, 8, [&](const ClipSegment& segment) -> std::optional<Interval> {
      // The arithmetic is exact, so an end that has been moved to a side is never beyond it again.
      for (Round round{{}, {segment.start(), segment.end()}};;) {
        const Regions& regions = t.slips(mistakes::topAndBottomSwapped) ? upsideDown : upright;
        const Narrator tell{regions, segment};
        round.classify(regions, t);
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
        const ClipEdge& edge = regions.firstEdgeOf(round.pending[round.outsideEnd()]);
        const Number along = edge.crossingOf(segment.start(), segment.end());
        const std::optional<Point> astray = t.slips(mistakes::crossingSlopeInverted)
                                                ? edge.crossingUpsideDown(segment.start(), segment.end())
                                                : std::nullopt;
        const Point crossing = astray ? *astray : segment.at(along);
        t.step([&](Explanation& e) { tell.move(e, round, edge, crossing); });
        round.move(along, crossing);
        if (astray) round.interval.strayed = std::make_shared<const std::array<Point, 2>>(round.ends);
      }
    })};
  }
};

const Registration<CohenSutherland> registration;

} // namespace
} // namespace pixelstep
