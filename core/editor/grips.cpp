#include "core/editor/grips.hpp"

#include <algorithm>
#include <array>

namespace pixelstep {
namespace {

auto at(auto& list, std::size_t index) { return list.begin() + static_cast<std::ptrdiff_t>(index); }

/// The window or the points that an outline belongs to.
struct Owner {
  Window* window = nullptr;
  Points* points = nullptr;
  std::size_t fewest = 1;

  Owner(Item& draft, std::size_t index) {
    const Field field = draft.fields().at(index);
    if (const auto* slot = std::get_if<WindowSlot>(&field.slot)) window = slot->window;
    if (const auto* slot = std::get_if<PointsSlot>(&field.slot)) points = slot->points;
    fewest = fewestVertices(field);
  }

  std::size_t flatIndex(std::size_t path, std::size_t vertex) const {
    for (std::size_t i = 0; i < path; ++i) vertex += (*points->given)[i].size();
    return vertex;
  }

  /// Calls `change` on the colours and on the normals, where there are any.
  void forEachList(const auto& change) const {
    if (!points->colors->empty()) change(points->colors.edit());
    if (!points->normals->empty()) change(points->normals.edit());
  }
};

} // namespace

void moveVertex(Item& draft, OutlineId outline, std::size_t vertex, const Point& to) {
  const Owner owner(draft, outline.field);
  if (owner.points != nullptr) {
    owner.points->given.edit().at(outline.path).at(vertex).at = to;
  } else if (owner.window->isRectangle()) {
    owner.window->corners[cornerSources.at(vertex)[0]].x = to.x;
    owner.window->corners[cornerSources.at(vertex)[1]].y = to.y;
  } else {
    owner.window->corners.at(vertex) = to;
  }
}

void insertVertex(Item& draft, OutlineId outline, std::size_t vertex, const Point& point) {
  const Owner owner(draft, outline.field);
  if (owner.window != nullptr) {
    if (!owner.window->isRectangle()) owner.window->corners.insert(at(owner.window->corners, vertex + 1), point);
    return;
  }
  const std::size_t flat = owner.flatIndex(outline.path, vertex);
  owner.forEachList([&](auto& list) {
    if (flat < list.size()) list.insert(at(list, flat), auto(list[flat]));
  });
  Path& path = owner.points->given.edit().at(outline.path);
  path.insert(at(path, vertex + 1), {point});
}

bool removeVertex(Item& draft, OutlineId outline, std::size_t vertex) {
  const Owner owner(draft, outline.field);
  if (owner.window != nullptr) {
    if (owner.window->corners.size() <= 3) return false;
    owner.window->corners.erase(at(owner.window->corners, vertex));
    return true;
  }
  const std::size_t size = owner.points->given->at(outline.path).size();
  const bool wholePath = size <= owner.fewest;
  if (wholePath && owner.points->given->size() == 1) return false;

  const std::size_t first = owner.flatIndex(outline.path, wholePath ? 0 : vertex);
  const std::size_t end = first + (wholePath ? size : 1);
  owner.forEachList([&](auto& list) {
    if (end <= list.size()) list.erase(at(list, first), at(list, end));
  });
  Paths& paths = owner.points->given.edit();
  if (wholePath)
    paths.erase(at(paths, outline.path));
  else
    paths[outline.path].erase(at(paths[outline.path], vertex));
  return true;
}

void moveWhole(Item& draft, OutlineId outline, const Point& by) {
  const Owner owner(draft, outline.field);
  const auto move = [&](Point& point) {
    // A coordinate that does not move keeps its spelling.
    if (by.x.sign() != 0) point.x += by.x;
    if (by.y.sign() != 0) point.y += by.y;
    checkCoordinates(point);
  };
  if (owner.window != nullptr) return static_cast<void>(std::ranges::for_each(owner.window->corners, move));
  for (Path& path : owner.points->given.edit())
    for (Vertex& vertex : path) move(vertex.at);
}

std::size_t fewestVertices(const Field& field) {
  const auto* slot = std::get_if<PointsSlot>(&field.slot);
  return slot != nullptr && slot->alwaysClosed ? 3 : 2;
}

void setDrawnPath(Item& draft, std::size_t field, const std::vector<Point>& drawn, bool closed, bool adds) {
  const Owner owner(draft, field);
  if (owner.window != nullptr) {
    owner.window->corners = drawn;
    return;
  }
  Points& points = *owner.points;
  if (!adds) {
    points.given = {};
    points.closed = closed && owner.fewest < 3 ? std::optional(true) : std::nullopt;
  }
  points.source = Points::Source::Typed;
  points.given.edit().push_back(onePath(drawn).front());
  const std::size_t count = vertexCount(*points.given);
  owner.forEachList([&](auto& list) {
    for (std::size_t i = 0; list.size() < count; ++i) list.push_back(auto(list[i]));
    list.resize(count);
  });
}

} // namespace pixelstep
