#include "core/algorithms/curve/circle_walk.hpp"
#include "core/algorithms/curve/round_shape.hpp"
#include "core/algorithms/curve/symmetry.hpp"

#include <cmath>
#include <numbers>

namespace pixelstep {
namespace {

bool startsAtTop(const Conventions& conventions) { return conventions.circleStart == CircleStart::Top; }

std::vector<std::string> pseudocode(const Conventions& conventions) {
  const CircleFormula form = CircleWalk(conventions).form;
  const std::string u = startsAtTop(conventions) ? "x" : "y";
  const std::string v = startsAtTop(conventions) ? "y" : "x";
  const std::string slope = std::to_string(form.slope);
  const auto branch = [&](const std::string& move, const std::string& update) {
    return "    " + (form.usesNewPixel ? move + ";  " + update : update + ";  " + move);
  };
  return {
      u + " ← 0;  " + v + " ← r;  p ← " + form.startText,
      "plot (x, y) and its mirrors",
      "while " + u + " < " + v,
      conventions.circleTie == Tie::Diagonal ? "  if p < 0" : "  if p ≤ 0",
      branch(u + "++", "p += " + slope + u + " + " + std::to_string(form.straight)),
      "  else",
      branch(u + "++;  " + v + "−−", "p += " + slope + "(" + u + " − " + v + ") + " + std::to_string(form.diagonal)),
      "  plot (x, y)",
      "  plot its seven mirrors"};
}

struct Narrator {
  RoundNarrator round;
  Int radius;
  bool offCenter;
  const Conventions& conventions;

  Pixel offsetOf(Pixel uv) const { return startsAtTop(conventions) ? uv : Pixel{uv.y, uv.x}; }
  Pixel placeOf(Pixel uv) const { return round.hub.place(offsetOf(uv)); }
  const char* u() const { return startsAtTop(conventions) ? "x" : "y"; }
  const char* v() const { return startsAtTop(conventions) ? "y" : "x"; }

  void state(Explanation& e, Pixel uv, Int p, bool pChanged) const {
    e.variable("r", radius);
    e.variable("x", offsetOf(uv).x);
    e.variable("y", offsetOf(uv).y);
    e.variable("p", fromQuarters(p), pChanged);
  }

  void start(Explanation& e, Int p, const RoundShape& given, const Number& givenRadius) const {
    const Pixel first = offsetOf({0, radius});
    if (given.pen.samples > 1)
      e.say(1, "In samples, the centre is {.} and the radius is {}. Start at (x, y) = {}.", round.hub.exact(), radius,
            first);
    else if (given.center == round.hub.exact() && givenRadius == radius)
      e.say(1, "Start at (x, y) = {}. Only one eighth of the circle has to be worked out.", first);
    else
      e.say(1, "The centre {.} and radius {.} round to {} and {}. Start at (x, y) = {}.", given.center, givenRadius,
            round.hub.pixel, radius, first);
    const CircleFormula form = CircleWalk(conventions).form;
    e.work("p₀ = {} = {} − {} = {}", form.startText, fromQuarters(form.start), fromQuarters(form.perRadius * radius),
           fromQuarters(p));
    state(e, {0, radius}, p, true);
    e.focusOn(round.hub.place(first));
    if (offCenter) e.events.emplace_back("off-centre");
    if (radius > 0) askForP(e, 0, phrase("The radius is {}", radius), fromQuarters(p));
  }

  Contest contest(const CircleDecision& d) const {
    return {d.from.x,
            fromQuarters(d.p),
            placeOf(d.from),
            placeOf(d.next),
            placeOf(d.loser()),
            d.diagonal,
            conventions.circleForm == CircleForm::OneMinusR && conventions.circleTie == Tie::Straight};
  }

  /// `d` is the decision that led to this pixel, if it is not the first.
  void judge(Explanation& e, Pixel uv, const CircleDecision* d) const {
    if (!e.asked) return;
    round.judge(e, offsetOf(uv),
                d != nullptr ? contest(*d).win()
                             : phrase("{} is the start, r = {} from the centre", placeOf(uv), radius),
                true);
  }

  Row row(const CircleDecision& d) const {
    const Pixel shown = offsetOf(conventions.tableRow == TableRow::Next ? d.next : d.from);
    Row row{{d.from.x, fromQuarters(d.p), shown, 2 * shown.x, 2 * shown.y},
            justPixel(round.hub.place(shown)),
            {},
            d.p == 0};
    if (offCenter) row.cells.emplace_back(round.hub.place(shown));
    return row;
  }

  void decide(Explanation& e, const CircleDecision& d) const {
    const Int k = d.from.x;
    const int line = d.diagonal ? 7 : 5;
    e.line = line;
    state(e, d.next, d.nextP, true);
    contest(d).tell(e);
    if (e.terse) return;

    const Number p = fromQuarters(d.p);
    const Number f = Number(k + 1) * (k + 1) + (d.from.y - half()) * (d.from.y - half()) - radius * radius;
    const Value outcome = phrase("{} {} {}", v(), d.diagonal ? "moves in to" : "stays at", d.next.y);
    const char* sign = d.p < 0 ? "negative" : "positive";
    const char* side = f.sign() < 0 ? "inside" : "outside";
    if (d.p == 0)
      e.say(line, "p{_} = 0 is a tie. Ties go {}, so {}.", k, d.diagonal ? "diagonally" : "straight", outcome);
    else if (f.sign() == p.sign())
      e.say(line, "p{_} = {} is {}: the midpoint is {} the circle, so {}.", k, p, sign, side, outcome);
    else
      e.say(line, "p{_} = {} is {}, so {}. The midpoint is {} the circle: updating p after the move is less round.", k,
            p, sign, outcome, side);

    const CircleFormula form = CircleWalk(conventions).form;
    const Pixel used = form.usesNewPixel ? d.next : d.from;
    if (d.diagonal)
      e.work("p{_} = p{_} + {}({} − {}) + {} = {} + {}({} − {}) + {} = {}", k + 1, k, form.slope, u(), v(),
             form.diagonal, p, form.slope, used.x, used.y, form.diagonal, fromQuarters(d.nextP));
    else
      e.work("p{_} = p{_} + {}{} + {} = {} + {}·{} + {} = {}", k + 1, k, form.slope, u(), form.straight, p, form.slope,
             used.x, form.straight, fromQuarters(d.nextP));
    RoundNarrator::markMidpoint(e, contest(d), f, "circle");
    round.judge(e, offsetOf(d.loser()), contest(d).loss(), false);
    if (d.next.x < d.next.y)
      askForP(e, k + 1, phrase("p{_} = {}, and before the move (x, y) = {}", k, p, offsetOf(d.from)),
              fromQuarters(d.nextP));
  }

  void plot(Explanation& e, int line, Pixel uv, Int p, const CircleDecision* d) const {
    judge(e, uv, d);
    round.plot(e, line, offsetOf(uv));
    state(e, uv, p, false);
  }

  void mirrors(Explanation& e, int line, Pixel uv, Int p, const CircleDecision* d) const {
    judge(e, uv, d);
    std::vector<Pixel> images;
    forOctantMirrors(offsetOf(uv), [&](Pixel image) { images.push_back(image); });
    round.mirrors(e, line, offsetOf(uv), images);
    state(e, uv, p, false);
  }

  void crossed(Explanation& e, Pixel uv, Int p) const {
    e.say(3, "{} is past the diagonal: it was drawn as a mirror of the last pixel, and the circle is complete.",
          placeOf(uv));
    e.work("{} < {} no longer holds: {} > {}", u(), v(), uv.x, uv.y);
    state(e, uv, p, false);
    e.focusOn(placeOf(uv));
  }
};

struct MidpointCircle : RoundShape {
  static constexpr About about{.name = "midpoint-circle",
                               .title = "Midpoint circle",
                               .summary = "Walks one octant by testing midpoints, and mirrors it seven times.",
                               .topic = Topic::Curves,
                               .rank = 10,
                               .output = Output::Pixels};
  Number radius;

  Point radii() const { return {radius, radius}; }

  Fields fields() {
    return fieldsWith(
        {"radius", "Radius", "The radius, in pixels.", NumbersSlot{{&radius}, {}, 0, limits::radius}, true});
  }

  std::vector<Handle> handles() { return withArcHandles({radiusHandle("r", {-1, 0}, radius)}, radii()); }
  void extend(Bounds& bounds) const { extendBy(bounds, radii()); }

  void sample(const Sampler& canvas) {
    center = canvas.at(50, 50);
    radius = canvas.length(35);
  }

  Listing listing(const Conventions& conventions) const {
    Listing listing{pseudocode(conventions),
                    {{"k", "k"},
                     {"p", "pₖ"},
                     {"x,y", conventions.tableRow == TableRow::Next ? "Next (x, y)" : "(x, y)"},
                     {"2x", "2x"},
                     {"2y", "2y"}},
                    {"circle_form", "circle_start", "table_row"},
                    {&CircleWalk(conventions).mistimedUpdate(), &mistakes::startFromOtherForm,
                     &mistakes::updateFromWrongBranch, &mistakes::signReadBackwards}};
    if (isOffCenter()) listing.columns.push_back({"pixel_x,pixel_y", "Pixel"});
    if (conventions.circleForm == CircleForm::OneMinusR) {
      listing.conventions.emplace_back("circle_tie");
      listing.mistakes.insert(listing.mistakes.begin(), &mistakes::otherTieRule);
    }
    if (conventions.circleForm == CircleForm::ThreeMinusTwoR) listing.conventions.emplace_back("circle_update");
    return listing;
  }

  Value remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& /*before*/) const {
    const Point at = hub().offsetOf(pixel).toPoint();
    const Int r = walkedRadii(radius, radius).x;
    return remarkFrom(
        dot(at, at) - r * r, "circle",
        phrase("from the centre, x² + y² = {()}² + {()}² = {}, against r² = {}", at.x, at.y, dot(at, at), r * r));
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    const Int r = dice.between(6, 14);
    radius = r;
    return poseAround(dice, {r, r}, phrase("circle with radius {}", r), "p and (x, y) for one octant");
  }
  static std::vector<Trait> traits(const Conventions& conventions) {
    // The other forms' p is never 0.
    return withCentres(conventions.circleForm == CircleForm::OneMinusR ? tieTraits() : std::vector<Trait>());
  }

  void sketch(Figure& figure, const Conventions& conventions) const {
    const glm::dvec2 middle = nearestPixel(center).toVec();
    const double reach = static_cast<double>(nearestPixel(radii()).x) + 0.5;
    const auto onRim = [&](double degrees) {
      const double angle = degrees * std::numbers::pi / 180;
      return middle + reach * glm::dvec2(std::cos(angle), std::sin(angle));
    };
    std::vector<glm::dvec2> octant{middle};
    for (int degrees = 0; degrees <= 45; degrees += 3)
      octant.push_back(onRim(degrees + (startsAtTop(conventions) ? 45 : 0)));
    figure.area(std::move(octant), Tone::Now);
    for (int degrees = 0; degrees < 180; degrees += 45)
      figure.segment(onRim(degrees), onRim(degrees + 180), Tone::Ghost);
    sketchCurve(figure, radii());
  }

  void run(const Conventions& conventions, auto& t) const {
    const Pixel walked = walkedRadii(radius, radius);
    const auto outliner = [&](Pixel other) { return CircleWalk(conventions).outline(other.x); };
    draw(walked, conventions, t, outliner, [&](const RoundNarrator& round, const auto& plot, auto&& tracer) {
      walkOctant({round, walked.x, isOffCenter(), conventions}, plot, tracer);
    });
  }

  void walkOctant(const Narrator& tell, const auto& plot, auto& t) const {
    CircleWalk walk(tell.conventions);
    Pixel at{0, tell.radius};
    Int p = walk.firstP(tell.radius, t);
    const auto reject = [&](Pixel offset) { tell.round.reject(offset, t); };
    const auto plotWithMirrors = [&](int line, int mirrorLine, const CircleDecision* decision) {
      plot(tell.offsetOf(at));
      t.step([&](Explanation& e) { tell.plot(e, line, at, p, decision); });
      forOctantMirrors(tell.offsetOf(at), plot);
      t.step([&](Explanation& e) { tell.mirrors(e, mirrorLine, at, p, decision); });
    };
    t.step([&](Explanation& e) { tell.start(e, p, *this, radius); });
    plotWithMirrors(2, 2, nullptr);

    while (at.x < at.y) {
      t.checkpoint(at, p);
      const CircleDecision decision = walk.decide(at, p, t);
      t.row([&] { return tell.row(decision); });
      reject(tell.offsetOf(decision.loser()));
      forOctantMirrors(tell.offsetOf(decision.loser()), reject);
      t.step([&](Explanation& e) { tell.decide(e, decision); });
      at = decision.next;
      p = decision.nextP;
      if (at.x > at.y)
        t.step([&](Explanation& e) { tell.crossed(e, at, p); });
      else
        plotWithMirrors(8, 9, &decision);
    }
  }
};

const Registration<MidpointCircle> registration;

} // namespace
} // namespace pixelstep
