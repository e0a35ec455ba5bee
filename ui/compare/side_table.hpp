#pragma once

#include "ui/compare/sides.hpp"

#include <tuple>

namespace pixelstep::ui {

/// The rows of one side's table around the current one, with the cells that differ marked.
class SideTable {
public:
  SideTable(const Sides& sides, std::size_t side) : sides_(sides), side_(side) {}

  void draw(const Rect& card);

private:
  void fetch(std::size_t stage, Int reached, Int fitting, bool hovered);
  void drawRow(std::size_t index, const Rect& rect, Int reached, const std::vector<float>& edges,
               TextStyle style) const;

  const Sides& sides_;
  std::size_t side_;
  Int top_ = 0;
  std::weak_ptr<const Run> run_;
  std::tuple<std::size_t, Int, Int> followed_{};
  std::vector<TableEntry> entries_;
  std::vector<float> widths_; // of each column's widest cell so far, in bold body text
};

} // namespace pixelstep::ui
