#pragma once

#include "core/engine/document.hpp"

#include <string>
#include <vector>

namespace pixelstep {

/// Finds what would keep an edited document from opening again once saved. Each field checks its own value;
/// this is for the limits that many small edits add up to. It looks only at items that are new since the last call.
class LimitGuard {
public:
  /// The limit that is passed, or "".
  std::string excessIn(const Document& document);

private:
  std::vector<ItemPtr> accepted_;
  std::size_t vertices_ = 0;
};

} // namespace pixelstep
