#pragma once

#include "core/engine/registry.hpp"

namespace pixelstep {

/// Sets a new item's parameters by name, for readers of formats that name no algorithm.
class ItemBuilder {
public:
  explicit ItemBuilder(std::string_view algorithm) : item_(makeItem(algorithm)), fields_(item_->fields()) {}

  template <class Kind> const Kind& slot(std::string_view name) const {
    return std::get<Kind>(fieldNamed(fields_, name, "parameter").slot);
  }
  Points& points() const { return *slot<PointsSlot>("points").points; }
  void setRectangle(std::string_view name, const Bounds& box) const {
    slot<WindowSlot>(name).window->corners = {box.low, box.high};
  }

  ItemPtr item() const { return item_; }

private:
  std::shared_ptr<Item> item_;
  Fields fields_;
};

} // namespace pixelstep
