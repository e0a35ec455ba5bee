#include "core/engine/outlines.hpp"

#include "core/base/text.hpp"

namespace pixelstep {
namespace {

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
  const Slot slot = draft.fields().at(outline.field).slot;
  if (const auto* points = std::get_if<PointsSlot>(&slot)) return points->points->given->at(outline.path).at(vertex).at;
  const Window& window = *std::get<WindowSlot>(slot).window;
  const std::vector<Point>& corners = window.corners;
  if (!window.isRectangle()) return corners.at(vertex);
  return {corners[cornerSources.at(vertex)[0]].x, corners[cornerSources.at(vertex)[1]].y};
}

} // namespace pixelstep
