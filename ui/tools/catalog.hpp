#pragma once

#include "ui/tools/tool.hpp"

#include <vector>

namespace pixelstep::ui {

/// A tool or a mode adds itself with one of these at the end of its file. Lower ranks come first.
struct ToolEntry {
  int rank;
  std::unique_ptr<Tool> (*make)(Session& session);
};

std::vector<ToolEntry>& toolCatalog();

template <class Kind> struct ToolRegistration {
  explicit ToolRegistration(int rank) {
    std::vector<ToolEntry>& catalog = toolCatalog();
    catalog.insert(std::ranges::upper_bound(catalog, rank, {}, &ToolEntry::rank),
                   {rank, [](Session& session) -> std::unique_ptr<Tool> { return std::make_unique<Kind>(session); }});
  }
};

} // namespace pixelstep::ui
