#include "core/editor/grips.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <array>

namespace pixelstep {
namespace {

/// For each corner of a rectangle in turn, which of the two stored corners gives its x and its y.
constexpr std::array<std::array<std::size_t, 2>, 4> cornerSources{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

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

Handle pointHandle(std::string_view name, Point& point) {
  return {phrase("{} {}", name, point), point, [&point](const Point& to) { point = to; }};
}

void addOpHandles(std::vector<Handle>& handles, std::vector<Op>& ops) {
  for (Op& op : ops) {
    if (!op.enabled) continue;
    if (op.takesPivot() && op.pivot) handles.push_back(pointHandle("pivot", *op.pivot));
    if (op.kind == Op::Kind::Reflect && op.mirror == Op::Mirror::Line)
      for (Point& point : op.line) handles.push_back(pointHandle("mirror", point));
  }
}

} // namespace

std::vector<Outline> outlinesOf(Item& draft) {
  std::vector<Outline> outlines;
  const Fields fields = draft.fields();
  for (std::size_t field = 0; field < fields.size(); ++field) {
    if (const auto* slot = std::get_if<WindowSlot>(&fields[field].slot);
        slot != nullptr && !slot->window->corners.empty()) {
      const bool isRectangle = slot->window->isRectangle();
      Outline& outline = outlines.emplace_back(Outline{{field, 0}, {}, true, true, isRectangle});
      for (std::size_t i = 0; i < (isRectangle ? 4 : slot->window->corners.size()); ++i)
        outline.points.push_back((isRectangle ? vertexOf(draft, outline.id, i) : slot->window->corners[i]).toVec());
    }
    const auto* slot = std::get_if<PointsSlot>(&fields[field].slot);
    if (slot == nullptr || slot->points->source != Points::Source::Typed) continue;
    const bool closed = slot->alwaysClosed || slot->points->closed.value_or(false);
    std::size_t named = 0;
    std::size_t index = 0;
    for (const Path& path : *slot->points->given) {
      Outline& outline = outlines.emplace_back(Outline{{field, index++}, {}, closed, false, false, named});
      for (const Vertex& vertex : path) outline.points.push_back(vertex.at.toVec());
      named += path.size();
    }
  }
  return outlines;
}

std::vector<Handle> handlesOf(Item& draft) {
  std::vector<Handle> handles = draft.ownHandles();
  for (const Field& field : draft.fields()) {
    if (const auto* point = std::get_if<Point*>(&field.slot))
      handles.push_back(pointHandle(lowered(field.label), **point));
    if (const auto* ops = std::get_if<OpsSlot>(&field.slot); ops != nullptr && ops->dimensions == 2)
      addOpHandles(handles, *ops->ops);
  }
  return handles;
}

Point vertexOf(Item& draft, OutlineId outline, std::size_t vertex) {
  const Owner owner(draft, outline.field);
  if (owner.points != nullptr) return owner.points->given->at(outline.path).at(vertex).at;
  const std::vector<Point>& corners = owner.window->corners;
  if (!owner.window->isRectangle()) return corners.at(vertex);
  return {corners[cornerSources.at(vertex)[0]].x, corners[cornerSources.at(vertex)[1]].y};
}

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
