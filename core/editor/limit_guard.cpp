#include "core/editor/limit_guard.hpp"

#include "core/base/error.hpp"
#include "core/io/fields_json.hpp"

#include <ranges>

namespace pixelstep {
namespace {

Int depthOf(const Json& value) {
  if (!value.is_structured()) return 0;
  Int deepest = 0;
  for (const Json& member : value) deepest = std::max(deepest, depthOf(member));
  return deepest + 1;
}

Int listsWithin(const Fields& fields) {
  const auto* list = findSlot<ListSlot>(fields);
  Int deepest = 0;
  for (std::size_t i = 0; list != nullptr && i < list->size(); ++i)
    deepest = std::max(deepest, 1 + listsWithin(list->fieldsAt(i)));
  return deepest;
}

void checkField(const Field& field) {
  if (const auto* slot = std::get_if<PointsSlot>(&field.slot))
    for (const Vertex& vertex : *slot->points->given | std::views::join) checkCoordinates(vertex.at);
  if (const auto* slot = std::get_if<WindowSlot>(&field.slot))
    std::ranges::for_each(slot->window->corners, checkCoordinates);
  if (const auto* point = std::get_if<Point*>(&field.slot)) checkCoordinates(**point);

  // Writing the JSON is costly, so it is done only for a tree that comes near the limit.
  constexpr Int levelsAboveAField = 3;
  if (listsWithin({field}) > limits::jsonDepth / 3) checkNesting(levelsAboveAField + depthOf(valueOf(field, ".")));
}

/// Gives its vertices.
std::size_t checked(const Item& item) {
  const std::unique_ptr<Item> copy = item.clone();
  const Fields fields = copy->fields();
  std::ranges::for_each(fields, checkField);
  const auto* slot = findSlot<PointsSlot>(fields);
  return slot != nullptr && slot->points->source != Points::Source::Previous ? vertexCount(*slot->points->given) : 0;
}

} // namespace

std::string LimitGuard::excessIn(const Document& document) {
  const std::vector<ItemPtr>& items = document.scene;
  const auto [oldFirst, newFirst] = std::ranges::mismatch(accepted_, items);
  const auto [oldLast, newLast] = std::mismatch(accepted_.rbegin(), std::make_reverse_iterator(oldFirst),
                                                items.rbegin(), std::make_reverse_iterator(newFirst));
  std::size_t vertices = vertices_;
  try {
    std::for_each(oldFirst, oldLast.base(), [&](const ItemPtr& item) { vertices -= checked(*item); });
    std::for_each(newFirst, newLast.base(), [&](const ItemPtr& item) { vertices += checked(*item); });
    checkMeshSize(vertices);
  } catch (const InputError& error) {
    return error.what();
  }
  accepted_ = items;
  vertices_ = vertices;
  return "";
}

} // namespace pixelstep
