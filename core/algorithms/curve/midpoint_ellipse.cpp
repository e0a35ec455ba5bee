#include "core/algorithms/curve/ellipse_walk.hpp"
#include "core/algorithms/curve/round_shape.hpp"
#include "core/algorithms/curve/symmetry.hpp"

#include <cmath>

namespace pixelstep {
namespace {

struct Narrator {
  RoundNarrator round;
  EllipseWalk q;
  bool offCenter;
  const Conventions& conventions;

  void state(Explanation& e, Pixel at, std::optional<Int> p, bool pChanged) const {
    e.variable("x", at.x);
    e.variable("y", at.y);
    e.variable("2ry²x", 2 * q.ry2 * at.x);
    e.variable("2rx²y", 2 * q.rx2 * at.y);
    if (p) e.variable("p", fromQuarters(*p), pChanged);
  }

  void start(Explanation& e, Int p, const RoundShape& given, const Point& givenRadii) const {
    if (given.pen.samples > 1)
      e.say(1, "In samples, the centre is {.} and the radii are {} and {}. Start at (x, y) = (0, {}).",
            round.hub.exact(), q.rx, q.ry, q.ry);
    else if (given.center != round.hub.exact() || givenRadii != Point{q.rx, q.ry})
      e.say(1, "The centre and radii round to {}, {} and {}. Start at (x, y) = (0, {}).", round.hub.pixel, q.rx, q.ry,
            q.ry);
    else if (!q.isInRegionOne({0, q.ry}))
      e.say(1, "Start at (x, y) = (0, {}). With a radius of 0 the ellipse is flat, and has no region 1.", q.ry);
    else
      e.say(1, "Start at (x, y) = (0, {}). In region 1 the curve is flatter than 45°, so x moves every time.", q.ry);
    e.work("p₀ = ry² − rx²·ry + rx²/4 = {} − {} + {} = {}", q.ry2, q.rx2 * q.ry, fromQuarters(q.rx2), fromQuarters(p));
    state(e, {0, q.ry}, p, true);
    e.focusOn(round.hub.place({0, q.ry}));
    if (offCenter) e.events.emplace_back("off-centre");
    if (q.ry > q.rx) e.events.emplace_back("tall");
    if (q.isInRegionOne({0, q.ry})) askForP(e, 0, phrase("rx = {} and ry = {}", q.rx, q.ry), fromQuarters(p));
  }

  Contest contest(const EllipseDecision& d) const {
    return {d.k,
            fromQuarters(d.p),
            round.hub.place(d.from),
            round.hub.place(d.next),
            round.hub.place(d.loser()),
            d.diagonal,
            d.region == EllipseRegion::Two};
  }

  static Value inRegion(const Value& reason, const EllipseDecision& d) {
    return phrase("{}, in region {}", reason, d.region == EllipseRegion::One ? 1 : 2);
  }

  /// `d` is the decision that led to this pixel, if it is not the first.
  void judge(Explanation& e, Pixel at, const EllipseDecision* d) const {
    if (!e.asked) return;
    const Pixel place = round.hub.place(at);
    if (d == nullptr)
      round.judge(e, at, phrase("{} is the start, ry = {} from the centre", place, q.ry), true);
    else if (d->region == EllipseRegion::Tip)
      round.judge(e, at, phrase("{} is on the thin tip, which runs on to rx = {}", place, q.rx), true);
    else
      round.judge(e, at, inRegion(contest(*d).win(), *d), true);
  }

  Value givens(Pixel at) const { return phrase("(x, y) = {}, with rx² = {} and ry² = {}", at, q.rx2, q.ry2); }

  void enterRegionTwo(Explanation& e, Pixel at, Int p) const {
    e.say(6, "2ry²x = {} has reached 2rx²y = {}: the curve is now steeper than 45°, so in region 2 y moves every time.",
          2 * q.ry2 * at.x, 2 * q.rx2 * at.y);
    e.work("p₀ = ry²(x + ½)² + rx²(y − 1)² − rx²ry² = {}·{.}² + {}·{}² − {}·{} = {}", q.ry2, at.x + half(), q.rx2,
           at.y - 1, q.rx2, q.ry2, fromQuarters(p));
    state(e, at, p, true);
    e.focusOn(round.hub.place(at));
    askForP(e, 0, phrase("Region 2 begins at {}", givens(at)), fromQuarters(p));
  }

  Row row(const EllipseDecision& d) const {
    const Pixel shown = conventions.tableRow == TableRow::Next ? d.next : d.from;
    const bool tip = d.region == EllipseRegion::Tip;
    Row row{{tip ? Value("tip") : Value(d.region == EllipseRegion::One ? 1 : 2), d.k,
             tip ? Value() : Value(fromQuarters(d.p)), shown, 2 * q.ry2 * shown.x, 2 * q.rx2 * shown.y},
            justPixel(round.hub.place(shown)),
            {},
            !tip && d.p == 0};
    if (offCenter) row.cells.emplace_back(round.hub.place(shown));
    return row;
  }

  void decide(Explanation& e, const EllipseDecision& d) const {
    if (d.region == EllipseRegion::Tip) {
      e.say(11, "The textbook's loops end at y = 0, short of the tip of so thin an ellipse. Go on to x = {}.",
            d.next.x);
      e.work("x = {} < rx = {}", d.from.x, q.rx);
      state(e, d.next, {}, false);
      e.focusOn(round.hub.place(d.next));
      return;
    }
    const bool one = d.region == EllipseRegion::One;
    const int line = (one ? 3 : 8) + (d.diagonal ? 1 : 0);
    e.line = line;
    state(e, d.next, d.nextP, true);
    contest(d).tell(e);
    if (e.terse) return;

    const Number p = fromQuarters(d.p);
    const Value reason = d.p < 0
                             ? " is negative: the midpoint is inside"
                             : (d.p > 0 ? " is positive: the midpoint is outside" : " is a tie: the midpoint is on");
    e.say(line, "p{_} = {}{} the ellipse, so {} {} {}.", d.k, p, reason, one ? "y" : "x",
          d.diagonal ? "moves to" : "stays at", one ? d.next.y : d.next.x);

    const Value names = phrase("{}{} + {}", one || d.diagonal ? " + 2ry²x" : "", !one || d.diagonal ? " − 2rx²y" : "",
                               one ? "ry²" : "rx²");
    const Value numbers = phrase("{}{} + {}", one || d.diagonal ? phrase(" + {}", 2 * q.ry2 * d.next.x) : "",
                                 !one || d.diagonal ? phrase(" − {}", 2 * q.rx2 * d.next.y) : "", one ? q.ry2 : q.rx2);
    e.work("p{_} = p{_}{} = {}{} = {}", d.k + 1, d.k, names, p, numbers, fromQuarters(d.nextP));
    RoundNarrator::markMidpoint(e, contest(d), p, "ellipse");
    round.judge(e, d.loser(), inRegion(contest(d).loss(), d), false);
    if (one ? q.isInRegionOne(d.next) : d.next.y > 0)
      askForP(e, d.k + 1, phrase("p{_} = {}, and before the move {}", d.k, p, givens(d.from)), fromQuarters(d.nextP));
  }

  void mirrors(Explanation& e, int line, Pixel at) const {
    std::vector<Pixel> images;
    forAxisMirrors(at, [&](Pixel image) { images.push_back(image); });
    round.mirrors(e, line, at, images);
  }
};

struct MidpointEllipse : RoundShape {
  static constexpr About about{.name = "midpoint-ellipse",
                               .title = "Midpoint ellipse",
                               .summary = "Walks one quadrant in two regions, split where the slope is −1.",
                               .topic = Topic::Curves,
                               .rank = 20,
                               .output = Output::Pixels};
  Point radii;

  Fields fields() {
    return fieldsWith({"radii", "Radii", "The radii along x and y, in pixels.",
                       NumbersSlot{{&radii.x, &radii.y}, {"rx", "ry"}, 0, limits::radius}, true});
  }

  std::vector<Handle> handles() {
    return withArcHandles({radiusHandle("rx", {-1, 0}, radii.x), radiusHandle("ry", {0, -1}, radii.y)}, radii);
  }
  void extend(Bounds& bounds) const { extendBy(bounds, radii); }

  void sample(const Sampler& canvas) {
    center = canvas.at(50, 50);
    radii = {canvas.length(42), canvas.length(25)};
  }

  Listing listing(const Conventions& conventions) const {
    Listing listing{{"(x, y) ← (0, ry);  p ← f(1, ry − ½);  plot", "while 2ry²x < 2rx²y:  x++",
                     "  if p < 0:  p += 2ry²x + ry²", "  else:  y−−;  p += 2ry²x − 2rx²y + ry²",
                     "  plot (x, y) and its three mirrors", "p ← f(x + ½, y − 1)", "while y > 0:  y−−",
                     "  if p > 0:  p += rx² − 2rx²y", "  else:  x++;  p += 2ry²x − 2rx²y + rx²",
                     "  plot (x, y) and its three mirrors", "while x < rx:  x++;  plot the tips"},
                    {{"region", "Region"},
                     {"k", "k"},
                     {"p", "pₖ"},
                     {"x,y", conventions.tableRow == TableRow::Next ? "Next (x, y)" : "(x, y)"},
                     {"2ry2x", "2ry²x"},
                     {"2rx2y", "2rx²y"}},
                    {"table_row"},
                    {&mistakes::updatedBeforeMoving, &mistakes::secondRegionNotRestarted, &mistakes::regionChangedLate,
                     &mistakes::otherTieRule, &mistakes::updateFromWrongBranch, &mistakes::signReadBackwards}};
    if (isOffCenter()) listing.columns.push_back({"pixel_x,pixel_y", "Pixel"});
    return listing;
  }

  Value remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& /*before*/) const {
    const Point at = hub().offsetOf(pixel).toPoint();
    const Point r = walkedRadii(radii.x, radii.y).toPoint();
    if (r.x == 0 || r.y == 0)
      return phrase("not reached: it is {} from the centre of a flat ellipse, with radii {} and {}", at, r.x, r.y);
    const Point scaled{at.x / r.x, at.y / r.y};
    return remarkFrom(dot(scaled, scaled) - 1, "ellipse",
                      phrase("from the centre, x²/rx² + y²/ry² = {}/{} + {}/{} = {.}, against 1", at.x * at.x,
                             r.x * r.x, at.y * at.y, r.y * r.y, dot(scaled, scaled)));
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    // An even rx keeps rx²/4 whole.
    const Pixel r{2 * dice.between(2, 5), dice.between(3, 9)};
    if (r.x == r.y || r.x > 2 * r.y) return std::nullopt;
    radii = r.toPoint();
    return poseAround(dice, r, phrase("ellipse with rx = {}, ry = {}", r.x, r.y), "the region, p and (x, y)");
  }
  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return withCentres({{"wide", "Is wider than tall", "tall", 0, 0}, {"tall", "Is taller than wide", "tall"}});
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    const glm::dvec2 middle = nearestPixel(center).toVec();
    const glm::dvec2 r = nearestPixel(radii).toVec();
    sketchCurve(figure, radii);
    if (r.x == 0 || r.y == 0) return;
    const glm::dvec2 turn = middle + r * r / std::hypot(r.x, r.y);
    const glm::dvec2 tangent = glm::dvec2(1, -1) * (std::min(r.x, r.y) / 3);
    figure.segment(middle, turn, Tone::Ghost);
    figure.segment(turn - tangent, turn + tangent, Tone::Window);
    figure.dot(turn, Tone::Window);
    figure.label(turn, "slope −1", Tone::Window);
    figure.caption((2.0 * middle + turn + middle + glm::dvec2(0, r.y)) / 4.0 + glm::dvec2(0, r.y / 5), "region 1",
                   Tone::Ghost);
    figure.caption((2.0 * middle + turn + middle + glm::dvec2(r.x, 0)) / 4.0 + glm::dvec2(r.x / 5, 0), "region 2",
                   Tone::Ghost);
  }

  void run(const Conventions& conventions, auto& t) const {
    const Pixel walked = walkedRadii(radii.x, radii.y);
    const auto outliner = [](Pixel other) { return EllipseWalk{other.x, other.y}.outline(); };
    draw(walked, conventions, t, outliner, [&](const RoundNarrator& round, const auto& plot, auto&& tracer) {
      walkQuadrant({round, {walked.x, walked.y}, isOffCenter(), conventions}, plot, tracer);
    });
  }

  void walkQuadrant(const Narrator& tell, const auto& plot, auto& t) const {
    const EllipseWalk q = tell.q;
    Pixel at{0, q.ry};
    Int p = q.firstPOfRegionOne();
    const auto plotWithMirrors = [&](int line, const EllipseDecision* decision) {
      const auto state = [&](Explanation& e) {
        const bool onTip = decision != nullptr && decision->region == EllipseRegion::Tip;
        tell.state(e, at, onTip ? std::nullopt : std::optional(p), false);
        tell.judge(e, at, decision);
      };
      plot(at);
      t.step([&](Explanation& e) {
        tell.round.plot(e, line, at);
        state(e);
      });
      forAxisMirrors(at, plot);
      t.step([&](Explanation& e) {
        tell.mirrors(e, line, at);
        state(e);
      });
    };
    const auto reject = [&](Pixel offset) { tell.round.reject(offset, t); };
    const auto take = [&](const EllipseDecision& decision, int plotLine) {
      t.row([&] { return tell.row(decision); });
      if (decision.region != EllipseRegion::Tip) {
        reject(decision.loser());
        forAxisMirrors(decision.loser(), reject);
      }
      t.step([&](Explanation& e) { tell.decide(e, decision); });
      at = decision.next;
      p = decision.nextP;
      plotWithMirrors(plotLine, &decision);
    };

    t.step([&](Explanation& e) { tell.start(e, p, *this, radii); });
    plotWithMirrors(1, nullptr);
    // Only a mistake takes x past rx.
    for (Int k = 0; q.isInRegionOne(at) && at.x <= q.rx; ++k) {
      t.template checkpoint<0>(k, at, p);
      take(q.decideInRegionOne(k, at, p, t), 5);
    }
    if (at.y > 0 && t.slips(mistakes::regionChangedLate)) take(q.decideInRegionOne(at.x, at, p, t), 5);
    if (at.y > 0) {
      if (!t.slips(mistakes::secondRegionNotRestarted)) p = q.firstPOfRegionTwo(at);
      t.step([&](Explanation& e) { tell.enterRegionTwo(e, at, p); });
    }
    for (Int k = 0; at.y > 0; ++k) {
      t.template checkpoint<1>(k, at, p);
      take(q.decideInRegionTwo(k, at, p, t), 10);
    }
    for (Int k = 0; at.x < q.rx; ++k) {
      t.template checkpoint<2>(k, at);
      take({EllipseRegion::Tip, k, 0, at, false, at + Pixel{1, 0}, 0}, 11);
    }
  }
};

const Registration<MidpointEllipse> registration;

} // namespace
} // namespace pixelstep
