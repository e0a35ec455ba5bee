#include "core/algorithms/curve/bezier_construction.hpp"
#include "core/algorithms/fill/polygons.hpp"
#include "core/base/dice.hpp"
#include "core/base/text.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"
#include "core/trace/shared_list.hpp"

#include <ranges>

namespace pixelstep {
namespace {

constexpr Int mostSegments = 1000;
constexpr Int usualSegments = 16;
constexpr int stops = 100; // in a search for the nearest t

struct DeCasteljau {
  static constexpr About about{.name = "de-casteljau",
                               .title = "De Casteljau",
                               .summary =
                                   "Finds a point of a Bézier curve by dividing its control polygon again and again.",
                               .topic = Topic::Curves,
                               .rank = 30,
                               .output = Output::Geometry};
  Points points;
  Number parameter = half();
  bool hasParameter = false;
  Number segments = usualSegments;
  bool hasSegments = false;

  Fields fields() {
    return {{"points", "Points", "The control points of a curve, or of several.",
             PointsSlot{.points = &points, .usesColors = true}, true},
            {"t", "t", "Finds the one point at t, from 0 to 1. With segments as well, the curve stops there.",
             NumbersSlot{.parts = {&parameter}, .least = 0, .most = 1, .given = &hasParameter}},
            {"segments", "Segments", "Makes the curve as a polyline of this many segments; 16 if t is left out too.",
             NumbersSlot{{&segments}, {}, 1, mostSegments, true, &hasSegments}}};
  }

  bool makesCurve() const { return hasSegments || !hasParameter; }
  Int segmentCount() const { return makesCurve() ? (hasSegments ? segments.floor() : usualSegments) : 0; }
  Number parameterAt(Int k) const {
    const Number last = hasParameter ? parameter : 1;
    return makesCurve() ? last * Number::fraction(k, segmentCount()) : last;
  }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(10, 15), canvas.at(25, 85), canvas.at(70, 90), canvas.at(90, 20)});
    hasParameter = true;
  }

  void check() const {
    const Paths& paths = *points.shape.paths;
    for (const Path& path : paths)
      if (path.size() > mostControlPoints)
        throw InputError(phrase("points: a curve has {} control points, past the limit of {}; split it into several",
                                path.size(), mostControlPoints)
                             .text());
    if (std::ssize(paths) * (segmentCount() + 1) > limits::vertices)
      throw InputError("segments: the curves would pass the limit of " + withThousands(limits::vertices) +
                       " vertices; give fewer");
  }

  std::vector<Handle> handles() {
    const Paths& paths = points.source == Points::Source::Previous ? *points.shape.paths : *points.given;
    if (!hasParameter || paths.empty() || paths[0].empty() || paths[0].size() > mostControlPoints) return {};
    const auto moveTo = [this, curve = roughCurve(paths[0], stops)](const Point& to) {
      parameter = nearestOn(curve, to.toVec()).t;
    };
    return {{phrase("t = {}", parameter), levelsAt(paths[0], parameter).back().front().at, moveTo, false}};
  }

  Listing listing(const Conventions& /*conventions*/) const {
    const std::string values = hasParameter ? "for t from 0 to its end, in n steps" : "for t = 0, 1/n, 2/n, … 1";
    Listing listing{{makesCurve() ? values : "for the given t", "  Q ← the control points",
                     "  while Q has more than one point", "    for each side Q[i] Q[i+1]",
                     "      Q[i] ← (1 − t)·Q[i] + t·Q[i+1]", "  P(t) ← the point that is left"},
                    {{"level", "Level"}, {"name", "Name"}, {"x,y", "Point"}},
                    {},
                    {&mistakes::weightsSwapped}};
    if (makesCurve()) listing.columns = {{"k", "k"}, {"t", "t"}, {"x,y", "P(t)"}};
    return listing;
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.paths(*points.shape.paths, false, Tone::Ghost);
    for (const Path& control : *points.shape.paths) figure.path(roughCurve(control, 96), false, Tone::Ideal);
  }

  Value remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& /*before*/) const {
    const Path* nearest = nullptr;
    Nearest best{};
    for (const Path& control : *points.shape.paths) {
      if (control.empty()) continue;
      const Nearest found = nearestOn(roughCurve(control, stops), pixel.toVec());
      if (nearest != nullptr && found.distance >= best.distance) continue;
      nearest = &control;
      best = found;
    }
    if (nearest == nullptr) return "there is no curve";
    return phrase("the curve comes nearest at about t = {.}, where P(t) = {.} is {.} away", best.t,
                  levelsAt(*nearest, best.t).back().front().at, Number::inexact(best.distance));
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    const Int parts = dice.pick({2, 2, 3, 4});
    parameter = Number::fraction(dice.oneIn(2) ? 1 : parts - 1, parts);
    hasParameter = true;
    // On multiples of t's denominator, the first level is whole.
    std::vector<Point> control;
    const Int count = dice.oneIn(4) ? 3 : 4;
    for (Int x = dice.between(0, 1); std::ssize(control) < count; x += dice.between(1, 3))
      control.push_back(Point{x, dice.between(0, 12 / parts)} * parts);
    const auto isStraight = [](const Point& a, const Point& b, const Point& c) { return sideOf(a, b, c) == 0; };
    if (control.back().x > 16 || std::ranges::contains(control | std::views::adjacent_transform<3>(isStraight), true))
      return std::nullopt;
    points.given = onePath(control);
    return Posed{phrase("A Bézier curve has the control points {}. Find its point at t = {} by de Casteljau's "
                        "construction, and give the points of each level.",
                        namedPoints(control), parameter)};
  }
  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"quadratic", "Is quadratic", "quadratic"},
            {"cubic", "Is cubic", "quadratic", 0, 0},
            {"halfway", "Has t = 1/2", "halfway"},
            {"not-halfway", "Has another t", "halfway", 0, 0}};
  }

  /// What the second point of each side gets.
  static Number weightOf(const Number& value, const auto& t) {
    return t.slips(mistakes::weightsSwapped) ? 1 - value : value;
  }

  static void stepThroughPoints(const Construction& c, auto& t) {
    t.step([&](Explanation& e) { c.tellStart(e); });
    for (std::size_t level = 1; level <= c.degree(); ++level) {
      for (std::size_t i = 0; i < c.levels[level].size(); ++i) {
        const Point& found = c.levels[level][i].at;
        t.row([&] { return Row{{level, c.name(level, i), found}, {}, found}; });
        const Number weight = weightOf(c.t, t);
        t.step([&](Explanation& e) {
          c.tellPoint(e, level, i);
          c.ask(e, level, i, weight);
        });
      }
    }
    t.step([&](Explanation& e) { c.tellResult(e); });
  }

  /// The last k points of `found` are this curve's.
  static void stepThroughLevels(const Construction& c, Int k, const SharedList<Vertex>& found, auto& t) {
    const auto showCurve = [&](Explanation& e, bool withResult) {
      if (e.terse) return;
      Path curve;
      for (std::size_t i = found.size() - static_cast<std::size_t>(k); i < found.size(); ++i) curve.push_back(found[i]);
      if (withResult) curve.push_back({c.result()});
      e.figure.path(curve, false, Tone::Result);
    };
    t.row([&] { return Row{{k, c.t, c.result()}, {}, c.result()}; });
    for (std::size_t level = 1; level <= c.degree(); ++level) {
      const Number weight = weightOf(c.t, t);
      t.step([&](Explanation& e) {
        showCurve(e, false);
        c.tellLevel(e, level);
        c.ask(e, level, 0, weight);
      });
    }
    t.step([&](Explanation& e) {
      showCurve(e, true);
      c.tellResult(e);
      c.list(e, c.degree());
    });
  }

  Outcome run(const Conventions& /*conventions*/, auto& t) const {
    const Paths& paths = *points.shape.paths;
    SharedList<Vertex> found;
    for (std::size_t path = 0, firstVertex = 0; path < paths.size(); firstVertex += paths[path++].size()) {
      for (Int k = 0; k <= segmentCount() && !paths[path].empty(); ++k) {
        t.checkpoint(path, firstVertex, k, found);
        const Construction construction{levelsAt(paths[path], weightOf(parameterAt(k), t)), parameterAt(k),
                                        firstVertex};
        if (makesCurve())
          stepThroughLevels(construction, k, found, t);
        else
          stepThroughPoints(construction, t);
        found.push(construction.levels.back().front());
      }
    }
    Paths curves;
    for (const auto curve : found.toVector() | std::views::chunk(segmentCount() + 1))
      curves.emplace_back(curve.begin(), curve.end());
    return {points.shape.withPaths(std::move(curves))};
  }
};

const Registration<DeCasteljau> registration;

} // namespace
} // namespace pixelstep
