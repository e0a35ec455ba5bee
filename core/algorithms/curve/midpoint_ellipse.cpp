#include "core/algorithms/curve/round_shape.hpp"
#include "core/algorithms/curve/symmetry.hpp"

#include <cmath>

// p is held in quarters, which makes it a whole number. It stays below 2⁵⁵ for every radius within the limit.

namespace pixelstep {
namespace {

enum class Region : std::uint8_t { One, Two, Tip };

struct Quadrant {
  Int rx;
  Int ry;
  Int rx2 = rx * rx;
  Int ry2 = ry * ry;

  /// 4·f at (twiceX / 2, twiceY / 2), where f = ry²x² + rx²y² − rx²ry².
  Int quartersAt(Int twiceX, Int twiceY) const {
    return static_cast<Int>(Wide{ry2} * twiceX * twiceX + Wide{rx2} * twiceY * twiceY - 4 * Wide{rx2} * ry2);
  }
};

struct Decision {
  Region region;
  Int k;
  Int p;
  Pixel from;
  bool diagonal;
  Pixel next;
  Int nextP;
};

Decision decideInRegionOne(const Quadrant& q, Int k, Pixel at, Int p) {
  const bool diagonal = p >= 0;
  const Pixel next{at.x + 1, diagonal ? at.y - 1 : at.y};
  return {Region::One,
          k,
          p,
          at,
          diagonal,
          next,
          p + 4 * (2 * q.ry2 * next.x + q.ry2 - (diagonal ? 2 * q.rx2 * next.y : 0))};
}

Decision decideInRegionTwo(const Quadrant& q, Int k, Pixel at, Int p) {
  const bool diagonal = p <= 0;
  const Pixel next{diagonal ? at.x + 1 : at.x, at.y - 1};
  return {Region::Two,
          k,
          p,
          at,
          diagonal,
          next,
          p + 4 * (q.rx2 - 2 * q.rx2 * next.y + (diagonal ? 2 * q.ry2 * next.x : 0))};
}

Number fromQuarters(Int quarters) { return Number::fraction(quarters, 4); }

struct Narrator {
  Pixel center;
  Quadrant q;
  const Conventions& conventions;

  void state(Explanation& e, Pixel at, std::optional<Int> p, bool pChanged) const {
    e.variable("x", at.x);
    e.variable("y", at.y);
    e.variable("2ry²x", 2 * q.ry2 * at.x);
    e.variable("2rx²y", 2 * q.rx2 * at.y);
    if (p) e.variable("p", fromQuarters(*p), pChanged);
  }

  void start(Explanation& e, Int p, bool rounded) const {
    if (rounded)
      e.say(1, "The centre and radii round to {}, {} and {}. Start at (x, y) = (0, {}).", center, q.rx, q.ry, q.ry);
    else
      e.say(1, "Start at (x, y) = (0, {}). In region 1 the curve is flatter than 45°, so x moves every time.", q.ry);
    e.work("p₀ = ry² − rx²·ry + rx²/4 = {} − {} + {} = {}", q.ry2, q.rx2 * q.ry, fromQuarters(q.rx2), fromQuarters(p));
    state(e, {0, q.ry}, p, true);
    e.focusOn(center + Pixel{0, q.ry});
  }

  void enterRegionTwo(Explanation& e, Pixel at, Int p) const {
    e.say(6, "2ry²x = {} has reached 2rx²y = {}: the curve is now steeper than 45°, so in region 2 y moves every time.",
          2 * q.ry2 * at.x, 2 * q.rx2 * at.y);
    e.work("p₀ = ry²(x + ½)² + rx²(y − 1)² − rx²ry² = {}·{.}² + {}·{}² − {}·{} = {}", q.ry2, at.x + half(), q.rx2,
           at.y - 1, q.rx2, q.ry2, fromQuarters(p));
    state(e, at, p, true);
    e.focusOn(center + at);
  }

  Row row(const Decision& d) const {
    const Pixel shown = conventions.tableRow == TableRow::Next ? d.next : d.from;
    const bool tip = d.region == Region::Tip;
    Row row{{tip ? Value("tip") : Value(d.region == Region::One ? 1 : 2), d.k, tip ? Value() : Value(fromQuarters(d.p)),
             shown, 2 * q.ry2 * shown.x, 2 * q.rx2 * shown.y},
            justPixel(center + shown),
            {},
            !tip && d.p == 0};
    if (center != Pixel()) row.cells.emplace_back(center + shown);
    return row;
  }

  void decide(Explanation& e, const Decision& d) const {
    if (d.region == Region::Tip) {
      e.say(11, "The textbook's loops end at y = 0, short of the tip of so thin an ellipse. Go on to x = {}.",
            d.next.x);
      e.work("x = {} < rx = {}", d.from.x, q.rx);
      state(e, d.next, {}, false);
      e.focusOn(center + d.next);
      return;
    }
    const bool one = d.region == Region::One;
    const Number p = fromQuarters(d.p);
    const Value reason = d.p < 0
                             ? " is negative: the midpoint is inside"
                             : (d.p > 0 ? " is positive: the midpoint is outside" : " is a tie: the midpoint is on");
    e.say((one ? 3 : 8) + (d.diagonal ? 1 : 0), "p{_} = {}{} the ellipse, so {} {} {}.", d.k, p, reason,
          one ? "y" : "x", d.diagonal ? "moves to" : "stays at", one ? d.next.y : d.next.x);

    const Value names = phrase("{}{} + {}", one || d.diagonal ? " + 2ry²x" : "", !one || d.diagonal ? " − 2rx²y" : "",
                               one ? "ry²" : "rx²");
    const Value numbers = phrase("{}{} + {}", one || d.diagonal ? phrase(" + {}", 2 * q.ry2 * d.next.x) : "",
                                 !one || d.diagonal ? phrase(" − {}", 2 * q.rx2 * d.next.y) : "", one ? q.ry2 : q.rx2);
    e.work("p{_} = p{_}{} = {}{} = {}", d.k + 1, d.k, names, p, numbers, fromQuarters(d.nextP));
    state(e, d.next, d.nextP, true);
    const Pixel straight = d.from + (one ? Pixel{1, 0} : Pixel{0, -1});
    markCandidates(e, center + d.next, center + (d.diagonal ? straight : d.from + Pixel{1, -1}), p, "ellipse");
  }

  void mirrors(Explanation& e, int line, Pixel at) const {
    std::vector<Pixel> images;
    forAxisMirrors(at, [&](Pixel image) { images.push_back(image); });
    tellMirrors(e, line, center, at, images);
  }
};

struct MidpointEllipse {
  static constexpr About about{.name = "midpoint-ellipse",
                               .title = "Midpoint ellipse",
                               .summary = "Walks one quadrant in two regions, split where the slope is −1.",
                               .topic = Topic::Curves,
                               .rank = 20,
                               .output = Output::Pixels};
  Point center;
  Point radii;
  Ink color;

  Fields fields() {
    return {centerField(center),
            {"radii", "Radii", "The radii along x and y, in pixels.",
             NumbersSlot{{&radii.x, &radii.y}, {"rx", "ry"}, 0, limits::radius}, true},
            colorField(color)};
  }

  std::vector<Handle> handles() {
    return {radiusHandle("rx", center, {-1, 0}, radii.x), radiusHandle("ry", center, {0, -1}, radii.y)};
  }
  void extend(Bounds& bounds) const { extendByRadii(bounds, center, nearestPixel(radii)); }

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
                    {"table_row"}};
    if (nearestPixel(center) != Pixel()) listing.columns.push_back({"pixel_x,pixel_y", "Pixel"});
    return listing;
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    const glm::dvec2 middle = nearestPixel(center).toVec();
    const glm::dvec2 r = nearestPixel(radii).toVec();
    figure.ellipse(middle, r, Tone::Ideal);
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
    const Quadrant q{wholeRadius(radii.x), wholeRadius(radii.y)};
    const Narrator tell{nearestPixel(center), q, conventions};
    const Color ink = color.rounded(conventions.colorRounding);
    const auto plot = [&](Pixel offset) { t.plot(tell.center + offset, ink); };

    Pixel at{0, q.ry};
    Int p = q.quartersAt(2, 2 * q.ry - 1);
    const auto plotWithMirrors = [&](int line, std::optional<Int> shownP) {
      plot(at);
      t.step([&](Explanation& e) {
        tellPlot(e, line, tell.center, at);
        tell.state(e, at, shownP, false);
      });
      forAxisMirrors(at, plot);
      t.step([&](Explanation& e) {
        tell.mirrors(e, line, at);
        tell.state(e, at, shownP, false);
      });
    };
    const auto take = [&](const Decision& decision, int plotLine) {
      t.row([&] { return tell.row(decision); });
      t.step([&](Explanation& e) { tell.decide(e, decision); });
      at = decision.next;
      p = decision.nextP;
      plotWithMirrors(plotLine, decision.region == Region::Tip ? std::nullopt : std::optional(p));
    };

    t.step([&](Explanation& e) { tell.start(e, p, center != tell.center.toPoint() || radii != Point{q.rx, q.ry}); });
    plotWithMirrors(1, p);
    for (Int k = 0; q.ry2 * at.x < q.rx2 * at.y; ++k) {
      t.template checkpoint<0>(k, at, p);
      take(decideInRegionOne(q, k, at, p), 5);
    }
    if (at.y > 0) {
      p = q.quartersAt(2 * at.x + 1, 2 * at.y - 2);
      t.step([&](Explanation& e) { tell.enterRegionTwo(e, at, p); });
    }
    for (Int k = 0; at.y > 0; ++k) {
      t.template checkpoint<1>(k, at, p);
      take(decideInRegionTwo(q, k, at, p), 10);
    }
    for (Int k = 0; at.x < q.rx; ++k) {
      t.template checkpoint<2>(k, at);
      take({Region::Tip, k, 0, at, false, at + Pixel{1, 0}, 0}, 11);
    }
  }
};

const Registration<MidpointEllipse> registration;

} // namespace
} // namespace pixelstep
