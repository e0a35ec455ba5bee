#include "core/algorithms/clip/parametric_clip.hpp"

#include "core/algorithms/fill/asking.hpp"
#include "core/base/format.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace pixelstep {
namespace {

void showInterval(Explanation& e, const Interval& interval, const Interval& before) {
  e.variable("t₀", interval.t0, interval.t0 != before.t0);
  e.variable("t₁", interval.t1, interval.t1 != before.t1);
}

void markNormal(Figure& figure, const ClipEdge& edge) {
  const glm::dvec2 middle = lerp(edge.from, edge.to, half()).toVec();
  const glm::dvec2 along = (edge.to - edge.from).toVec();
  const glm::dvec2 tip = middle + glm::dvec2(along.y, -along.x) / 4.0;
  figure.arrow(middle, tip, Tone::Now);
  figure.label(tip, phrase("N {}", edge.outwardNormal()), Tone::Now);
}

} // namespace

EdgeLimit::EdgeLimit(const ClipEdge& against, const ClipSegment& segment, const Interval& soFar, LimitSlips made)
    : edge(against), before(soFar), after(soFar), slips(made) {
  const Point normal = edge.outwardNormal();
  p = dot(normal, segment.end() - segment.start());
  q = dot(normal, edge.from - segment.start());
  if (isParallel()) return;
  if (enters())
    after.t0 = std::max(before.t0, t());
  else
    after.t1 = std::min(before.t1, t());
}

Listing ParametricNarrator::listing(const LineClipper& clipper, std::string setUp, std::string perEdge) const {
  std::vector<Column> columns{
      {"edge", "Edge"}, {"p", std::string(wording_.p)}, {"q", std::string(wording_.q)}, {"t", "t"}, {"t0", "t₀"},
      {"t1", "t₁"}};
  if (wording_.showsNormal) columns.insert(columns.begin() + 1, {"nx,ny", "N"});
  Listing listing{{"for each line P₁P₂", std::move(setUp), "  for each edge of the window", std::move(perEdge),
                   formatted("    {} = 0:  reject if {} < 0", wording_.p, wording_.q),
                   formatted("    {} < 0:  t₀ ← max(t₀, t)", wording_.p),
                   formatted("    {} > 0:  t₁ ← min(t₁, t)", wording_.p), "  if t₀ > t₁:  reject",
                   "  else keep P(t₀) to P(t₁)", "return what was kept"},
                  clipper.columnsWith(std::move(columns)),
                  {},
                  {&mistakes::enteringAndLeavingSwapped, &mistakes::parameterNegated, &mistakes::edgeCountedOutside}};
  if (!wording_.showsNormal || clipper.window.isRectangle()) listing.conventions.emplace_back("clip_order");
  return listing;
}

Row ParametricNarrator::row(const ClipSegment& segment, const EdgeLimit& limit) const {
  const Value t = limit.isParallel() ? Value() : Value(limit.t());
  std::vector<Value> cells{limit.edge.name, limit.p, limit.q, t, limit.after.t0, limit.after.t1};
  if (wording_.showsNormal) cells.insert(cells.begin() + 1, limit.edge.outwardNormal());
  Row row = segment.row(std::move(cells), limit.isParallel() ? segment.start() : segment.at(limit.t()));
  row.flagged = limit.shutsOut() || (limit.after.empty() && !limit.before.empty());
  return row;
}

void ParametricNarrator::begin(Explanation& e, const ClipSegment& segment) {
  e.say(2, "Line {} runs from P₁ {} at t = 0 to P₂ {} at t = 1.", segment.name(), segment.start(), segment.end());
  e.work("P(t) = P₁ + t·(P₂ − P₁) = {} + t·{}", segment.start(), segment.end() - segment.start());
  showInterval(e, {}, {});
  if (!e.terse) segment.mark(e.figure, {}, Tone::Now);
}

void ParametricNarrator::show(Explanation& e, const ClipSegment& segment, const EdgeLimit& limit, bool applied) const {
  const Interval& interval = applied ? limit.after : limit.before;
  e.variable(wording_.p, limit.p, !applied);
  e.variable(wording_.q, limit.q, !applied);
  if (!limit.isParallel()) e.variable("t", limit.t(), !applied);
  showInterval(e, interval, limit.before);
  if (e.terse) return;

  limit.edge.mark(e.figure);
  if (wording_.showsNormal) markNormal(e.figure, limit.edge);
  segment.mark(e.figure, interval, applied && limit.shutsOut() ? Tone::Rejected : Tone::Now);
  if (limit.isParallel()) return;
  const Number t = limit.t();
  if (t < 0 || t > 1) e.figure.segment(t < 0 ? segment.start() : segment.end(), segment.at(t), Tone::Ghost);
  e.figure.diamond(segment.at(t), Tone::Now);
  const char* role = limit.enters() ? "enters at " : "leaves at ";
  e.figure.callout(segment.at(t), phrase("{}t = {}", applied ? role : "", t));
}

void ParametricNarrator::measure(Explanation& e, const ClipSegment& segment, const EdgeLimit& limit) const {
  if (limit.isParallel())
    e.say(4, "For the {} edge, {} = 0: the line never crosses it.", limit.edge.name, wording_.p);
  else
    e.say(4, "The line meets the {} edge at t = {} / {} = {()} / {()} = {}.", limit.edge.name, wording_.q, wording_.p,
          limit.q, limit.p, limit.t());
  show(e, segment, limit, false);
  noteTests(e);
  if (limit.isParallel()) e.events.emplace_back("parallel");
  if (e.terse) return;
  e.working = wording_.working(limit, segment);
  const Value edge =
      wording_.showsNormal
          ? phrase("the {} edge, with N = {} and E = {}", limit.edge.name, limit.edge.outwardNormal(), limit.edge.from)
          : phrase("the {} edge, where inside is {}", limit.edge.name, limit.edge.insideText());
  const auto ask = [&](const char* key, const Value& wanted, const Number& answer) {
    askNumber(e, key,
              phrase("The line runs from {} to {}. For {}, what is {}", segment.start(), segment.end(), edge, wanted),
              answer);
  };
  ask("p", wording_.p, limit.p);
  if (limit.isParallel())
    ask("q", wording_.q, limit.q);
  else
    ask("t", "t", limit.t());
}

void ParametricNarrator::narrow(Explanation& e, const ClipSegment& segment, const EdgeLimit& limit) const {
  const Interval& before = limit.before;
  const Interval& after = limit.after;
  if (limit.isParallel()) {
    e.say(5, "{} = {} is {}.", wording_.q, limit.q,
          limit.shutsOut() ? "negative, so all of the line is outside this edge: reject it"
                           : "not negative, so all of the line is inside this edge");
    e.work("Inside is {}.", limit.edge.insideText());
  } else if (limit.enters()) {
    e.say(6, "{} = {} is negative, so the line enters here: t₀ {} {}.", wording_.p, limit.p,
          after.t0 == before.t0 ? "stays at" : "rises to", after.t0);
    e.work("t₀ = max({}, {}) = {}", before.t0, limit.t(), after.t0);
  } else {
    e.say(7, "{} = {} is positive, so the line leaves here: t₁ {} {}.", wording_.p, limit.p,
          after.t1 == before.t1 ? "stays at" : "falls to", after.t1);
    e.work("t₁ = min({}, {}) = {}", before.t1, limit.t(), after.t1);
  }
  show(e, segment, limit, true);
  if (limit.shutsOut()) e.events.emplace_back("rejected");
  if (e.terse) return;
  if (limit.isParallel())
    return askChoice(e, "parallel",
                     phrase("{} = 0 and {} = {}. What is done with the line", wording_.p, wording_.q, limit.q),
                     {"go on", "reject"}, limit.shutsOut() ? 1 : 0);
  askChoice(e, "role",
            phrase("{} = {}. Does the line enter or leave at the {} edge", wording_.p, limit.p, limit.edge.name),
            {"enters", "leaves"}, limit.enters() ? 0 : 1);
  askNumber(e, "bound",
            phrase("So far t₀ = {} and t₁ = {}, and this edge gives t = {}. What is {} now", before.t0, before.t1,
                   limit.t(), limit.enters() ? "t₀" : "t₁"),
            limit.enters() ? after.t0 : after.t1);
}

void ParametricNarrator::decide(Explanation& e, const ClipSegment& segment, const Interval& interval, bool keeps) {
  const Number& t0 = interval.t0;
  const Number& t1 = interval.t1;
  if (!keeps) {
    e.events.emplace_back("rejected");
    e.say(8, "t₀ = {} is past t₁ = {}: reject the line.", t0, t1);
    e.work("No t from 0 to 1 is inside every edge at once.");
  } else {
    e.say(9, "t₀ = {} ≤ t₁ = {}: keep {} to {}.", t0, t1, segment.at(t0), segment.at(t1));
    e.work("P(t) = {} + t·{}", segment.start(), segment.end() - segment.start());
    for (const bool cut : {t0 > 0, t1 < 1})
      if (cut) e.events.emplace_back("clip");
  }
  showInterval(e, interval, interval);
  if (e.terse) return;
  segment.mark(e.figure, interval, Tone::Result);
  askChoice(e, "action", phrase("At the end t₀ = {} and t₁ = {}. What is done with the line", t0, t1),
            {"keep", "reject"}, keeps ? 0 : 1);
  if (!keeps || (t0 == 0 && t1 == 1)) return;
  const Number& cut = t0 > 0 ? t0 : t1;
  askPoint(e, "end",
           phrase("The line runs from {} to {}. Which point is at t = {}", segment.start(), segment.end(), cut),
           segment.at(cut));
}

Shape clippedLines(const Shape& shape, const std::vector<ClipEdge>& edges) {
  Canvas unused;
  Painter silent(unused);
  const ParametricNarrator unheard({});
  return clipEachSegment(shape, silent, 0, [&](const ClipSegment& segment) {
    const auto holdsAll = [&](const ClipEdge& edge) {
      return edge.contains(segment.start()) && edge.contains(segment.end());
    };
    return std::ranges::all_of(edges, holdsAll) ? Interval() : narrowed(segment, edges, unheard, silent);
  });
}

} // namespace pixelstep
