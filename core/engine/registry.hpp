#pragma once

#include "core/engine/item.hpp"

#include <string_view>
#include <vector>

namespace pixelstep {

/// Adds an algorithm, as an item with its default parameters.
void registerAlgorithm(ItemPtr prototype);

/// Every algorithm, in course order.
const std::vector<ItemPtr>& algorithms();

/// A new item with default parameters. Throws InputError, with a suggestion, for an unknown name.
std::unique_ptr<Item> makeItem(std::string_view algorithm);

} // namespace pixelstep
