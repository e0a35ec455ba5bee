#include "core/algorithms/line/line_walk.hpp"
#include "core/engine/algorithm.hpp"

namespace pixelstep {
namespace {

std::vector<std::string> pseudocode(const LineWalk& line) {
  const std::string u = line.steep ? "y" : "x";
  const std::string v = line.steep ? "x" : "y";
  const auto move = [](const std::string& name, Pixel step) {
    return name + " ← " + name + (step.x + step.y > 0 ? " + 1" : " − 1");
  };
  return {"p ← 2Δ" + v + " − Δ" + u + ";  plot the start",
          "repeat Δ" + u + " times",
          "  " + move(u, line.majorStep),
          line.threshold == 0 ? "  if p < 0" : "  if p ≤ 0",
          "    p ← p + 2Δ" + v,
          "  else",
          "    " + move(v, line.minorStep) + ";  p ← p + 2Δ" + v + " − 2Δ" + u,
          "  plot (x, y)"};
}

struct Decision {
  Int k;
  Int p;
  Pixel from;
  bool diagonal;
  Pixel next;
  Int nextP;
};

struct Narrator {
  const LineWalk& line;
  const Segment& segment;
  const Conventions& conventions;

  const char* majorAxis() const { return line.steep ? "y" : "x"; }
  const char* minorAxis() const { return line.steep ? "x" : "y"; }
  Int minorOf(Pixel pixel) const { return line.steep ? pixel.x : pixel.y; }

  /// Where the line passes the midpoint, as the screen shows it.
  const char* side(bool diagonal) const {
    const bool greater = (minorOf(line.minorStep) > 0) == diagonal;
    if (line.steep) return greater ? "right of" : "left of";
    return greater == (conventions.yAxis == YAxis::Up) ? "above" : "below";
  }

  void state(Explanation& e, Pixel at, Int p, bool pChanged) const {
    e.code = pseudocode(line);
    e.variable("Δx", std::abs(line.to.x - line.from.x));
    e.variable("Δy", std::abs(line.to.y - line.from.y));
    e.variable("x", at.x);
    e.variable("y", at.y);
    e.variable("p", p, pChanged);
    e.focusOn(at);
  }

  void start(Explanation& e) const {
    const Point& given = segment.from->at;
    const Value action = segment.drawsFirst ? "and plot it" : "which is already drawn";
    if (given == line.from.toPoint() && segment.to->at == line.to.toPoint())
      e.say(1, "Start at {}, {}. Each step towards {} moves one pixel in {}.", line.from, action, line.to, majorAxis());
    else
      e.say(1, "The ends {.} and {.} round to {} and {}. Start at the first, {}.", given, segment.to->at, line.from,
            line.to, action);
    e.work("p₀ = 2Δ{} − Δ{} = 2·{} − {} = {}", minorAxis(), majorAxis(), line.minor, line.major, line.pAfter(0));
    state(e, line.from, line.pAfter(0), true);
  }

  void skip(Explanation& e, Int k) const {
    e.say(2, "The first {} decisions are off the canvas. Jump to {}, exactly where they lead.", k, line.pixelAfter(k));
    e.work("{} of them are diagonal, so p{_} = 2·{}·{} − {} − 2·{}·{} = {}", line.diagonalsIn(k), k, line.minor, k + 1,
           line.major, line.major, line.diagonalsIn(k), line.pAfter(k));
    state(e, line.pixelAfter(k), line.pAfter(k), true);
  }

  void miss(Explanation& e) const {
    e.say(2, "No pixel of the line from {} to {} is on the canvas, so it is skipped.", line.from, line.to);
    e.code = pseudocode(line);
  }

  Row row(const Decision& d) const {
    const Pixel shown = conventions.tableRow == TableRow::Next ? d.next : d.from;
    const std::string choice = d.diagonal ? "diagonal" : "straight";
    return {{d.k, d.p, d.p == 0 ? choice + " (tie)" : choice, shown}, justPixel(shown), {}, d.p == 0};
  }

  void decide(Explanation& e, const Decision& d) const {
    const int codeLine = d.diagonal ? 7 : 5;
    const Value outcome = phrase("{} {} {}", minorAxis(), d.diagonal ? "moves to" : "stays at", minorOf(d.next));
    if (d.p == 0)
      e.say(codeLine, "p{_} = 0 is a tie: the line passes through the midpoint. Ties go {}, so {}.", d.k,
            d.diagonal ? "diagonally" : "straight", outcome);
    else
      e.say(codeLine, "p{_} = {} is {}: the line passes {} the midpoint, so {}.", d.k, d.p,
            d.p < 0 ? "negative" : "positive", side(d.diagonal), outcome);
    if (d.diagonal)
      e.work("p{_} = p{_} + 2Δ{} − 2Δ{} = {} + {} − {} = {}", d.k + 1, d.k, minorAxis(), majorAxis(), d.p,
             2 * line.minor, 2 * line.major, d.nextP);
    else
      e.work("p{_} = p{_} + 2Δ{} = {} + {} = {}", d.k + 1, d.k, minorAxis(), d.p, 2 * line.minor, d.nextP);
    state(e, d.next, d.nextP, true);

    const Pixel straight = d.from + line.majorStep;
    const Point midpoint = straight.toPoint() + line.minorStep.toPoint() * half();
    const Point onLine = lerp(line.from.toPoint(), line.to.toPoint(), Number::fraction(d.k + 1, line.major));
    e.figure.cell(d.diagonal ? straight : straight + line.minorStep, Tone::Candidate);
    e.figure.diamond(midpoint, Tone::Now);
    e.figure.callout(midpoint, phrase("midpoint {.}, the line is at {.}", line.steep ? midpoint.x : midpoint.y,
                                      line.steep ? onLine.x : onLine.y));
  }

  void plot(Explanation& e, const Decision& d, bool drawn) const {
    if (drawn)
      e.say(8, "Plot {}.", d.next);
    else
      e.say(8, "{} is a joint that an earlier segment drew.", d.next);
    if (d.k + 1 == line.major)
      e.work("That is the end: all Δ{} = {} steps are taken.", majorAxis(), line.major);
    else
      e.work("p{_} = {} decides the next pixel.", d.k + 1, d.nextP);
    state(e, d.next, d.nextP, false);
  }
};

void drawSegment(const Segment& segment, Color color, const Conventions& conventions, auto& t) {
  const LineWalk line(nearestPixel(segment.from->at), nearestPixel(segment.to->at), conventions.lineTie);
  const Narrator tell{line, segment, conventions};
  const std::optional<StepRange> range = line.decisionsNear(t.bounds());
  if (!range) return t.step([&](Explanation& e) { tell.miss(e); });

  if (segment.drawsFirst) t.plot(line.from, color);
  t.step([&](Explanation& e) { tell.start(e); });
  if (range->first > 0) t.step([&](Explanation& e) { tell.skip(e, range->first); });

  Pixel at = line.pixelAfter(range->first);
  Int p = line.pAfter(range->first);
  for (Int k = range->first; k < range->end; ++k) {
    const bool diagonal = p >= line.threshold;
    const Pixel next = at + line.majorStep + (diagonal ? line.minorStep : Pixel());
    const Int nextP = p + 2 * line.minor - (diagonal ? 2 * line.major : 0);
    const auto decision = [=] { return Decision{k, p, at, diagonal, next, nextP}; };
    t.row([&] { return tell.row(decision()); });
    t.step([&](Explanation& e) { tell.decide(e, decision()); });

    const bool drawn = segment.drawsLast || k + 1 < line.major;
    if (drawn) t.plot(next, color);
    t.step([&](Explanation& e) { tell.plot(e, decision(), drawn); });
    at = next;
    p = nextP;
  }
}

struct Bresenham {
  static constexpr About about{.name = "bresenham",
                               .title = "Bresenham line",
                               .summary = "Chooses each pixel of a line from the sign of one integer.",
                               .topic = Topic::Lines,
                               .rank = 20,
                               .output = Output::Pixels};
  Points points;
  Ink color;

  Fields fields() {
    return {{"points", "Points", "The ends of a line, or the vertices of polylines.", PointsSlot{&points}, true},
            colorField(color)};
  }

  void sample(const Sampler& canvas) { points.given = onePath({canvas.at(15, 20), canvas.at(85, 65)}); }

  static Listing listing(const Conventions& conventions) {
    return {pseudocode(LineWalk({0, 0}, {1, 0}, conventions.lineTie)),
            {{"k", "k"},
             {"p", "pₖ"},
             {"choice", "Choice"},
             {"x,y", conventions.tableRow == TableRow::Next ? "Next pixel" : "Pixel"}},
            {"line_tie", "line_order", "table_row"}};
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    for (const Path& path : *points.shape.paths) {
      std::vector<glm::dvec2> ends;
      for (const Vertex& vertex : path) ends.push_back(nearestPixel(vertex.at).toVec());
      figure.path(std::move(ends), points.shape.closed, Tone::Ideal);
    }
  }

  void run(const Conventions& conventions, auto& t) const {
    const Paths& paths = *points.shape.paths;
    const Color ink = color.rounded(conventions.colorRounding);
    for (std::size_t path = 0; path < paths.size(); ++path) {
      for (std::size_t i = 0; i < segmentCount(paths[path], points.shape.closed); ++i) {
        t.checkpoint(path, i);
        drawSegment(segmentOf(paths[path], i, conventions.lineOrder), ink, conventions, t);
      }
    }
  }
};

const Registration<Bresenham> registration;

} // namespace
} // namespace pixelstep
