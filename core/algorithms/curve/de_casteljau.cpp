#include "core/base/text.hpp"
#include "core/engine/algorithm.hpp"
#include "core/trace/shared_list.hpp"

#include <glm/geometric.hpp>

#include <ranges>

namespace pixelstep {
namespace {

// The work for one point grows with the square of the degree, and so do its exact fractions.
constexpr std::size_t mostControlPoints = 32;
constexpr Int mostSegments = 1000;
constexpr Int usualSegments = 16;

/// The control points, then each shorter list of points between them, down to the one on the curve.
using Levels = std::vector<Path>;

Levels levelsAt(const Path& control, const Number& t) {
  Levels levels{control};
  while (levels.back().size() > 1) {
    Path next;
    for (const auto& [a, b] : levels.back() | std::views::pairwise) next.push_back(lerp(a, b, t));
    levels.push_back(std::move(next));
  }
  return levels;
}

/// The curve at `steps` + 1 evenly spaced values of t, for the eye and the mouse only.
std::vector<glm::dvec2> roughCurve(const Path& control, int steps) {
  std::vector<glm::dvec2> curve;
  std::vector<glm::dvec2> level(std::min(control.size(), mostControlPoints));
  for (int step = 0; step <= steps && !level.empty(); ++step) {
    for (std::size_t i = 0; i < level.size(); ++i) level[i] = control[i].at.toVec();
    for (std::size_t left = level.size() - 1; left > 0; --left)
      for (std::size_t i = 0; i < left; ++i)
        level[i] += (level[i + 1] - level[i]) * (static_cast<double>(step) / steps);
    curve.push_back(level.front());
  }
  return curve;
}

/// The construction at one value of t.
struct Construction {
  Levels levels;
  Number t;
  std::size_t firstVertex; ///< among all the paths, for the names

  std::size_t degree() const { return levels.size() - 1; }
  const Point& result() const { return levels.back().front().at; }

  /// A point is named after the control points that it comes from: AB, ABC, A…E.
  std::string name(std::size_t level, std::size_t i) const {
    if (level > 3) return vertexName(firstVertex + i) + "…" + vertexName(firstVertex + i + level);
    std::string letters;
    for (std::size_t j = i; j <= i + level; ++j) letters += vertexName(firstVertex + j);
    return letters;
  }

  /// Shows all the levels before `level`, and its first `count` points.
  void show(Explanation& e, std::size_t level, std::size_t count) const {
    for (std::size_t r = 1; r <= level; ++r) {
      const Path found(levels[r].begin(), r < level ? levels[r].end() : levels[r].begin() + static_cast<Int>(count));
      if (found.size() > 1) e.figure.path(found, false, r < level ? Tone::Candidate : Tone::Now);
      for (std::size_t i = 0; i < found.size(); ++i) {
        e.figure.dot(found[i].at, r < level ? Tone::Candidate : Tone::Now);
        if (r + 1 >= level && r < degree())
          e.figure.label(found[i].at, name(r, i), r < level ? Tone::Candidate : Tone::Now);
      }
    }
    e.variable("t", t);
    e.variable("1 − t", 1 - t);
    e.variable("level", level, true);
    e.pixel = nearestPixel(levels[level][count - 1].at);
  }

  void list(Explanation& e, std::size_t level) const {
    e.list("Points of this level", {"Name", "Point"}, levels[level].size(), 0, 1,
           [&](std::size_t i) { return std::vector<Value>{name(level, i), levels[level][i].at}; });
  }

  void work(Explanation& e, std::size_t level, std::size_t i) const {
    e.work("{} = {()}·{} + {()}·{} = {}", name(level, i), 1 - t, levels[level - 1][i].at, t,
           levels[level - 1][i + 1].at, levels[level][i].at);
  }

  void tellStart(Explanation& e) const {
    e.say(2, "At t = {}, start from the {}.", t, counted(levels[0].size(), "control point", "control points"));
    show(e, 0, levels[0].size());
  }

  void tellPoint(Explanation& e, std::size_t level, std::size_t i) const {
    e.say(5, "{} is {} of the way from {} to {}.", name(level, i), t, name(level - 1, i), name(level - 1, i + 1));
    work(e, level, i);
    show(e, level, i + 1);
    e.figure.arrow(levels[level - 1][i].at, levels[level][i].at, Tone::Now);
  }

  void tellLevel(Explanation& e, std::size_t level) const {
    e.say(5, "Go {} of the way along each side: {} points become {}.", t, levels[level - 1].size(),
          levels[level].size());
    work(e, level, 0);
    show(e, level, levels[level].size());
    list(e, level);
  }

  void tellResult(Explanation& e) const {
    e.say(6, "One point is left: the curve passes through {} at t = {}.", result(), t);
    show(e, degree(), 1);
    e.figure.callout(result(), phrase("P({}) = {.}", t, result()));
  }
};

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
    constexpr int stops = 100;
    const auto moveTo = [this, curve = roughCurve(paths[0], stops)](const Point& to) {
      const auto distance = [target = to.toVec()](glm::dvec2 at) { return glm::distance(at, target); };
      parameter = Number::fraction(std::ranges::min_element(curve, {}, distance) - curve.begin(), stops);
    };
    return {{phrase("t = {}", parameter), levelsAt(paths[0], parameter).back().front().at, moveTo, false}};
  }

  Listing listing(const Conventions& /*conventions*/) const {
    const std::string values = hasParameter ? "for t from 0 to its end, in n steps" : "for t = 0, 1/n, 2/n, … 1";
    Listing listing{{makesCurve() ? values : "for the given t", "  Q ← the control points",
                     "  while Q has more than one point", "    for each side Q[i] Q[i+1]",
                     "      Q[i] ← (1 − t)·Q[i] + t·Q[i+1]", "  P(t) ← the point that is left"},
                    {{"level", "Level"}, {"name", "Name"}, {"x,y", "Point"}},
                    {}};
    if (makesCurve()) listing.columns = {{"k", "k"}, {"t", "t"}, {"x,y", "P(t)"}};
    return listing;
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.paths(*points.shape.paths, false, Tone::Ghost);
    for (const Path& control : *points.shape.paths) figure.path(roughCurve(control, 96), false, Tone::Ideal);
  }

  static void stepThroughPoints(const Construction& c, auto& t) {
    t.step([&](Explanation& e) { c.tellStart(e); });
    for (std::size_t level = 1; level <= c.degree(); ++level) {
      for (std::size_t i = 0; i < c.levels[level].size(); ++i) {
        const Point& found = c.levels[level][i].at;
        t.row([&] { return Row{{level, c.name(level, i), found}, {}, found}; });
        t.step([&](Explanation& e) { c.tellPoint(e, level, i); });
      }
    }
    t.step([&](Explanation& e) { c.tellResult(e); });
  }

  /// The last k points of `found` are this curve's.
  static void stepThroughLevels(const Construction& c, Int k, const SharedList<Vertex>& found, auto& t) {
    const auto showCurve = [&](Explanation& e, bool withResult) {
      Path curve;
      for (std::size_t i = found.size() - static_cast<std::size_t>(k); i < found.size(); ++i) curve.push_back(found[i]);
      if (withResult) curve.push_back({c.result()});
      e.figure.path(curve, false, Tone::Result);
    };
    t.row([&] { return Row{{k, c.t, c.result()}, {}, c.result()}; });
    for (std::size_t level = 1; level <= c.degree(); ++level) {
      t.step([&](Explanation& e) {
        showCurve(e, false);
        c.tellLevel(e, level);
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
        const Construction construction{levelsAt(paths[path], parameterAt(k)), parameterAt(k), firstVertex};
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
