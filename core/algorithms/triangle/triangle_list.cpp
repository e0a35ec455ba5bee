#include "core/algorithms/triangle/triangle_list.hpp"

#include "core/base/error.hpp"

namespace pixelstep {

void Corners::outline(Figure& figure, Tone tone) const {
  figure.path({vertices[0]->at.toVec(), vertices[1]->at.toVec(), vertices[2]->at.toVec()}, true, tone);
}

std::vector<Corners> trianglesOf(const Shape& shape) {
  std::vector<Corners> triangles;
  std::uint32_t named = 0;
  for (const Path& path : *shape.paths) {
    const bool isList = !shape.closed && path.size() % 3 == 0;
    for (std::uint32_t last = 2; last < path.size(); last += isList ? 3 : 1) {
      const std::uint32_t first = isList ? last - 2 : 0;
      triangles.push_back(
          {{&path[first], &path[last - 1], &path[last]}, {named + first, named + last - 1, named + last}});
    }
    named += static_cast<std::uint32_t>(path.size());
  }
  return triangles;
}

void checkTriangles(const Points& points) {
  const bool inherited = points.source == Points::Source::Previous;
  if (inherited && points.shape.closed) return;
  const auto refuse = [](const std::string& cause) {
    throw InputError("points: " + cause + "; give 3 points for each triangle, or the vertices of a convex polygon");
  };
  const Paths& paths = *points.shape.paths;
  if (paths.empty() && !inherited) refuse("there are none");
  for (std::size_t i = 0; i < paths.size(); ++i)
    if (paths[i].size() < 3)
      refuse((paths.size() == 1 ? "the path" : "path " + std::to_string(i + 1)) + " has only " +
             std::to_string(paths[i].size()));
}

void sketchTriangles(Figure& figure, const Shape& shape) {
  for (const Corners& corners : trianglesOf(shape)) corners.outline(figure, Tone::Ideal);
}

} // namespace pixelstep
