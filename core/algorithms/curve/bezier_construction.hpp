#pragma once

#include "core/algorithms/fill/asking.hpp"

#include <glm/geometric.hpp>

#include <ranges>

namespace pixelstep {

// The work for one point grows with the square of the degree, and so do its exact fractions.
inline constexpr std::size_t mostControlPoints = 32;

/// The control points, then each shorter list of points between them, down to the one on the curve.
using Levels = std::vector<Path>;

inline Levels levelsAt(const Path& control, const Number& t) {
  Levels levels{control};
  while (levels.back().size() > 1) {
    Path next;
    for (const auto& [a, b] : levels.back() | std::views::pairwise) next.push_back(lerp(a, b, t));
    levels.push_back(std::move(next));
  }
  return levels;
}

/// The curve at `steps` + 1 evenly spaced values of t, for the eye and the mouse only.
inline std::vector<glm::dvec2> roughCurve(const Path& control, int steps) {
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

struct Nearest {
  Number t;
  double distance;
};

inline Nearest nearestOn(const std::vector<glm::dvec2>& curve, glm::dvec2 target) {
  const auto distance = [&](glm::dvec2 at) { return glm::distance(at, target); };
  const auto found = std::ranges::min_element(curve, {}, distance);
  return {Number::fraction(found - curve.begin(), std::ssize(curve) - 1), distance(*found)};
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
    for (std::size_t r = 1; r <= level && !e.terse; ++r) {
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

  /// `weight` is what the second point of the side gets.
  void ask(Explanation& e, std::size_t level, std::size_t i, const Number& weight) const {
    if (e.terse || t == 0 || t == 1) return;
    const Point& from = levels[level - 1][i].at;
    const Point& to = levels[level - 1][i + 1].at;
    askPoint(e, "point",
             phrase("{} is {}, {} is {} and t = {}. Where is {}", name(level - 1, i), from, name(level - 1, i + 1), to,
                    t, name(level, i)),
             lerp(from, to, weight));
  }

  void tellStart(Explanation& e) const {
    e.events.emplace_back(degree() == 2 ? "quadratic" : "higher");
    if (t == half()) e.events.emplace_back("halfway");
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

} // namespace pixelstep
