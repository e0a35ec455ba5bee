#include "ui/tools/catalog.hpp"

namespace pixelstep::ui {

std::vector<ToolEntry>& toolCatalog() {
  static std::vector<ToolEntry> entries;
  return entries;
}

} // namespace pixelstep::ui
