#include "core/algorithms/clip/line_clip.hpp"

#include "core/algorithms/clip/clip_problems.hpp"

#include <glm/common.hpp>

namespace pixelstep {
namespace {

bool hasSeveralSegments(const Shape& shape) {
  return shape.paths->size() > 1 || (!shape.paths->empty() && shape.paths->front().size() > 2);
}

const Vertex& startOf(const Shape& shape, const SegmentPlace& place) { return (*shape.paths)[place.path][place.index]; }

const Vertex& endOf(const Shape& shape, const SegmentPlace& place) {
  const Path& path = (*shape.paths)[place.path];
  return path[(place.index + 1) % path.size()];
}

bool followsOn(const KeptParts& kept, std::size_t i) {
  return i > 0 && kept[i].place.path == kept[i - 1].place.path && kept[i].place.index == kept[i - 1].place.index + 1 &&
         kept[i - 1].interval.t1 == 1;
}

void markKept(Figure& figure, const Shape& shape, const KeptParts& kept) {
  std::vector<glm::dvec2> run;
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const auto& [place, interval] = kept[i];
    const auto at = [&](const Number& t) {
      return glm::mix(startOf(shape, place).at.toVec(), endOf(shape, place).at.toVec(), t.toDouble());
    };
    if (!followsOn(kept, i)) figure.path(std::exchange(run, {at(interval.t0)}), false, Tone::Result);
    run.push_back(at(interval.t1));
  }
  figure.path(std::move(run), false, Tone::Result);
}

/// The runs that kept[first] to kept[last] make, all of one path.
Paths runsOf(const Shape& shape, const KeptParts& kept, std::size_t first, std::size_t last) {
  Paths runs;
  for (std::size_t i = first; i <= last; ++i) {
    const auto& [place, interval] = kept[i];
    const auto at = [&](std::size_t end) {
      Vertex vertex = lerp(startOf(shape, place), endOf(shape, place), end == 0 ? interval.t0 : interval.t1);
      if (interval.strayed) vertex.at = (*interval.strayed)[end];
      return vertex;
    };
    if (!followsOn(kept, i)) runs.push_back({at(0)});
    if (interval.t0 != interval.t1) runs.back().push_back(at(1));
  }
  const bool isRing = shape.closed && (*shape.paths)[kept[first].place.path].size() > 2;
  if (isRing && runs.size() > 1 && kept[first].place.index == 0 && kept[first].interval.t0 == 0) {
    runs.back().insert(runs.back().end(), runs.front().begin() + 1, runs.front().end());
    runs.front() = std::move(runs.back());
    runs.pop_back();
  }
  for (Path& run : runs)
    if (run.size() == 1) run.push_back(run.front());
  return runs;
}

} // namespace

ClipSegment::ClipSegment(const Shape& shape, const SegmentPlace& place, const KeptParts& keptBefore)
    : shape_(shape), place_(place), keptBefore_(keptBefore), start_(&startOf(shape, place)),
      end_(&endOf(shape, place)) {}

std::string ClipSegment::name() const {
  const std::size_t next = (place_.index + 1) % (*shape_.paths)[place_.path].size();
  return vertexName(place_.verticesBefore + place_.index) + vertexName(place_.verticesBefore + next);
}

bool ClipSegment::isLast() const {
  const Paths& paths = *shape_.paths;
  return place_.path + 1 == paths.size() && place_.index + 1 == segmentCount(paths.back(), shape_.closed);
}

Row ClipSegment::row(std::vector<Value> cells, Point point) const {
  if (hasSeveralSegments(shape_)) cells.insert(cells.begin(), name());
  return {std::move(cells), {}, std::move(point)};
}

void ClipSegment::mark(Figure& figure, const Interval& left, Tone tone) const {
  markKept(figure, shape_, keptBefore_);
  if (left.empty()) {
    figure.segment(start(), end(), Tone::Rejected);
    return;
  }
  if (left.t0 > 0) figure.segment(start(), at(left.t0), Tone::Rejected);
  if (left.t1 < 1) figure.segment(at(left.t1), end(), Tone::Rejected);
  figure.segment(at(left.t0), at(left.t1), tone);
  for (const Number& t : {left.t0, left.t1}) figure.dot(at(t), tone);
}

Shape joinedParts(const Shape& shape, const KeptParts& kept) {
  Shape result = shape.withPaths({});
  Paths wholePaths;
  for (std::size_t first = 0, next = 0; first < kept.size(); first = next) {
    const Path& path = (*shape.paths)[kept[first].place.path];
    std::size_t uncut = 0;
    for (; next < kept.size() && kept[next].place.path == kept[first].place.path; ++next)
      uncut += kept[next].interval.t0 == 0 && kept[next].interval.t1 == 1 ? 1U : 0U;
    result.closed = result.closed && uncut == segmentCount(path, true);
    if (result.closed) wholePaths.push_back(path);
    for (Path& run : path.size() == 1 ? Paths{path} : runsOf(shape, kept, first, next - 1))
      result.paths.edit().push_back(std::move(run));
  }
  return result.closed ? shape.withPaths(std::move(wholePaths)) : result;
}

void tellClippedLines(Explanation& e, int line, const Shape& result) {
  const Paths& paths = *result.paths;
  const std::size_t vertices = vertexCount(paths);
  if (paths.empty()) {
    e.say(line, "Nothing is inside the window.");
  } else if (paths.size() == 1 && vertices == 2) {
    e.say(line, "The clipped line runs from {} to {}.", paths[0][0].at, paths[0][1].at);
  } else {
    e.say(line, "What is inside the window makes {}.", counted(paths.size(), "path", "paths"));
    e.work("Segments that follow on unbroken stay joined.");
  }
  if (e.terse) return;
  e.figure.paths(paths, result.closed, Tone::Result);
  if (vertices > 12) return;
  for (const Path& path : paths) {
    for (const Vertex& vertex : path) e.figure.dot(vertex.at, Tone::Result);
    for (const Vertex* end : {&path.front(), &path.back()}) e.figure.label(end->at, end->at, Tone::Result);
  }
}

Fields LineClipper::fieldsWith(std::string_view windowHelp) {
  return {{"points", "Lines", "The ends of a line, or the vertices of polylines.", PointsSlot{&points}, true},
          {"window", "Window", windowHelp, WindowSlot{&window}, true}};
}

void LineClipper::sampleWithRectangle(const Sampler& canvas) {
  points.given = onePath({canvas.at(8, 15), canvas.at(92, 80)});
  window.corners = {canvas.at(25, 30), canvas.at(75, 70)};
}

void LineClipper::sketchInput(Figure& figure) const {
  figure.path(window.ring(), true, Tone::Window);
  figure.paths(*points.shape.paths, points.shape.closed, Tone::Ghost);
}

std::optional<Posed> LineClipper::poseLine(Dice& dice, std::string_view method, std::string_view steps) {
  const std::optional<std::vector<Point>> ends = rolledLine(dice, window);
  if (!ends) return std::nullopt;
  points.given = onePath(*ends);
  return Posed{phrase("Clip the line from P₁ {} to P₂ {} against {}, by {}. Give {}, and what is left of the line.",
                      ends->front(), ends->back(), windowText(window), method, steps)};
}

std::vector<Trait> LineClipper::traits(const Conventions& /*conventions*/) {
  return {{"one-clip", "Needs one clip", "clip", 1, 1},
          {"two-clips", "Needs two clips or more", "clip", 2},
          {"rejected", "Is rejected", "rejected"},
          {"accepted", "Is partly visible", "rejected", 0, 0},
          {"parallel", "Is parallel to an edge", "parallel"}};
}

Value LineClipper::remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
  return sideOfWindow(clipEdges(window, conventions.clipOrder), sampleOf(pixel, conventions));
}

std::vector<Column> LineClipper::columnsWith(std::vector<Column> columns) const {
  if (hasSeveralSegments(points.shape)) columns.insert(columns.begin(), {"line", "Line"});
  return columns;
}

} // namespace pixelstep
