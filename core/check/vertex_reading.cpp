#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/outcomes.hpp"
#include "core/check/reading.hpp"
#include "core/trace/tracer.hpp"

#include <algorithm>
#include <ranges>

namespace pixelstep::grading {
namespace {

class VertexReading final : public Reading {
public:
  VertexReading(std::vector<TypedPath> paths, std::size_t stage) : paths_(std::move(paths)), stage_(stage) {}

  Kind kind() const override { return Kind::Vertices; }
  bool matches(Solution& solution) const override { return fits(solution, {}); }

  double likeness(Solution& solution) const override {
    const Paths& own = *shapeOf(solution).paths;
    double shared = 0;
    double count = 0;
    for (const TypedPath& path : paths_) {
      count += static_cast<double>(path.size());
      shared += static_cast<double>(std::ranges::count_if(path, [&](auto& point) { return isAmong(point, own); }));
    }
    return shared / std::max({1.0, count, static_cast<double>(vertexCount(own))}) -
           (paths_.size() == own.size() ? 0 : 0.01);
  }

  std::optional<Cause> slipFrom(Solution& solution) const override {
    if (fits(solution, {.leeway = Leeway::LastDigit})) return lastDigitSlip();
    if (fits(solution, {.leeway = Leeway::Whole}))
      return Cause{"whole-numbers", "the vertices made whole numbers", "Give fractions, or a decimal place or two."};
    if (fits(solution, {.exchanged = true})) return exchangedSlip();
    if (fits(solution, {.flipped = true})) return flippedSlip(", to −y");
    return std::nullopt;
  }

  std::string describe(Solution& solution, const CheckOptions& options, Report& report) const override {
    const Shape& shape = shapeOf(solution);
    const Paths& own = *shape.paths;
    const Notation notation{.typographic = options.typographic};
    const std::string subject = "The vertex list" + ofStage(solution.scene(), stage_);
    const bool right = matches(solution);
    std::vector<TypedPoint> strays;
    std::size_t count = 0;
    for (const TypedPath& path : paths_) {
      count += path.size();
      Overlay::Outline outline{{}, shape.closed};
      for (const TypedPoint& point : path) {
        outline.corners.push_back({{point[0].value, point[1].value}, right || isAmong(point, own)});
        if (!outline.corners.back().isRight) strays.push_back(point);
      }
      if (options.overlays) report.overlay.outlines.push_back(std::move(outline));
    }
    if (right && own.empty()) return subject + " is right: nothing is left.";
    if (right) return subject + " is right: " + counted(vertexCount(own), "vertex", "vertices").text() + ".";

    if (vertexCount(own) > mostSearched || count > mostSearched) return subject + inOrder(own, count, notation, report);

    Int lacking = 0;
    for (const Path& path : own) {
      for (const Vertex& vertex : withoutRepeats(path)) {
        if (isGiven(vertex.at)) continue;
        ++lacking;
        addDecided(report, {Flaw::Missing, toText(vertex.at, notation), "missing"}, stage_,
                   [&] { return decisionOn(solution, stage_, vertex.at, notation); });
      }
    }
    for (const TypedPoint& point : strays)
      report.add({Flaw::Extra,
                  formatted("({}, {})", point[0].text, point[1].text),
                  "not a vertex of the result",
                  {},
                  Moment{stage_, never}});
    if (own.empty()) return subject + " is wrong: nothing should be left.";
    if (lacking > 0 || !strays.empty())
      return formatted("{} is wrong: {} missing, and {} in the result.", subject,
                       counted(lacking, "vertex is", "vertices are").text(),
                       counted(strays.size(), "is not", "are not").text());
    report.add({Flaw::Wrong, "Order", "the vertices are joined another way", {}, Moment{stage_, never}});
    return subject + " has the right vertices, but not in the order of the result.";
  }

private:
  struct Way {
    Leeway leeway = Leeway::AsTyped;
    bool exchanged = false;
    bool flipped = false;
  };
  /// Past this many, a vertex or a path is looked for only among the first.
  static constexpr std::size_t mostSearched = 2000;

  const Shape& shapeOf(const Solution& solution) const {
    const Outcome& outcome = outcomeOf(solution, stage_);
    if (!outcome.shape) throw InputError("the item gives no paths");
    return *outcome.shape;
  }

  static bool same(const TypedPoint& typed, const Point& point, Way way) {
    return agrees(typed[way.exchanged ? 1 : 0], point.x, way.leeway) &&
           agrees(typed[way.exchanged ? 0 : 1], way.flipped ? -point.y : point.y, way.leeway);
  }

  static bool isAmong(const TypedPoint& typed, const Paths& paths) {
    return vertexCount(paths) > mostSearched || std::ranges::any_of(paths, [&](const Path& path) {
             return std::ranges::any_of(path, [&](const Vertex& vertex) { return same(typed, vertex.at, {}); });
           });
  }

  bool isGiven(const Point& point) const {
    return std::ranges::any_of(paths_ | std::views::join,
                               [&](const TypedPoint& typed) { return same(typed, point, {}); });
  }

  /// A long list is held against the result vertex by vertex.
  std::string inOrder(const Paths& own, std::size_t count, Notation notation, Report& report) const {
    Int number = 0;
    for (const auto [typed, vertex] : std::views::zip(paths_ | std::views::join, own | std::views::join)) {
      ++number;
      if (same(typed, vertex.at, {})) continue;
      const std::string text =
          formatted("is ({}, {}), and should be {}", typed[0].text, typed[1].text, toText(vertex.at, notation));
      report.add({Flaw::Wrong, "Vertex " + withThousands(number), text, {}, Moment{stage_, never}});
      return " is wrong: taken in order, vertex " + withThousands(number) + " " + text + ".";
    }
    return formatted(" is wrong: it has {} vertices, and the result has {} in {}.", count, vertexCount(own),
                     counted(own.size(), "path", "paths").text());
  }

  /// With `anyOrder`, a ring may start anywhere, and any path may run backwards.
  static bool follows(std::span<const TypedPoint> typed, const Path& path, bool closed, bool anyOrder, Way way) {
    const std::size_t size = path.size();
    if (typed.size() != size) return false;
    for (std::size_t start = 0; start < (closed && anyOrder ? size : 1); ++start) {
      for (const bool backwards : {false, true}) {
        if (backwards && !anyOrder) continue;
        std::size_t i = 0;
        while (i < size && same(typed[i], path[(start + (backwards ? size - 1 - i : i)) % size].at, way)) ++i;
        if (i == size) return true;
      }
    }
    return size == 0;
  }

  /// A ring may repeat a vertex or not, and so may end with its first.
  static bool traces(std::span<const TypedPoint> typed, const Path& path, bool closed, bool anyOrder, Way way) {
    if (follows(typed, path, closed, anyOrder, way)) return true;
    if (!closed && path.size() != 2) return false;
    const auto repeats = [](const TypedPoint& a, const TypedPoint& b) {
      return a[0].value == b[0].value && a[1].value == b[1].value;
    };
    TypedPath distinct;
    std::ranges::unique_copy(typed, std::back_inserter(distinct), repeats);
    if (closed && distinct.size() > 1 && repeats(distinct.front(), distinct.back())) distinct.pop_back();
    return follows(distinct, withoutRepeats(path), closed, anyOrder, way);
  }

  bool fits(const Solution& solution, Way way) const {
    const Shape& shape = shapeOf(solution);
    const Paths& own = *shape.paths;
    // Each vertex of a transform is the image of one of the input, and a symmetric shape would pass for any turn of it.
    const About& about = solution.scene().stages[stage_].part->about();
    const bool anyOrder = (shape.closed && about.name != "transform") || about.topic == Topic::Clipping;
    std::vector<std::span<const TypedPoint>> typed(paths_.begin(), paths_.end());
    if (typed.size() == 1 && own.size() > 1 && typed[0].size() == vertexCount(own)) {
      std::span<const TypedPoint> rest = typed[0];
      typed.clear();
      for (const Path& path : own) typed.push_back(std::exchange(rest, rest.subspan(path.size())).first(path.size()));
    }
    if (typed.size() != own.size()) return false;
    for (std::size_t i = 0; i < own.size(); ++i) {
      const auto rest = std::span(typed).subspan(i, std::min(mostSearched, own.size() - i));
      const auto found =
          std::ranges::find_if(rest, [&](auto path) { return traces(path, own[i], shape.closed, anyOrder, way); });
      if (found == rest.end()) return false;
      std::swap(*found, rest.front());
    }
    return true;
  }

  std::vector<TypedPath> paths_;
  std::size_t stage_;
};

} // namespace

std::unique_ptr<Reading> vertexReading(std::vector<TypedPath> paths, std::size_t stage) {
  return std::make_unique<VertexReading>(std::move(paths), stage);
}

} // namespace pixelstep::grading
