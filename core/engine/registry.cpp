#include "core/engine/registry.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <tuple>

namespace pixelstep {
namespace {

std::vector<ItemPtr>& registered() {
  static std::vector<ItemPtr> prototypes;
  return prototypes;
}

auto courseOrder(const ItemPtr& item) { return std::tie(item->about().topic, item->about().rank, item->about().name); }

} // namespace

void registerAlgorithm(ItemPtr prototype) {
  const auto place = std::ranges::upper_bound(registered(), courseOrder(prototype), {}, courseOrder);
  registered().insert(place, std::move(prototype));
}

const std::vector<ItemPtr>& algorithms() { return registered(); }

std::unique_ptr<Item> makeItem(std::string_view algorithm) {
  std::vector<std::string_view> names;
  for (const ItemPtr& prototype : algorithms()) names.push_back(prototype->about().name);
  return algorithms()[indexOfName(algorithm, names, "algorithm")]->clone();
}

} // namespace pixelstep
