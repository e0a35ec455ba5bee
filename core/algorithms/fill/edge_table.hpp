#pragma once

#include "core/engine/conventions.hpp"
#include "core/math/ramp.hpp"

#include <cstdint>
#include <vector>

namespace pixelstep {

/// An edge that at least one scan line crosses.
struct TableEdge {
  const Vertex* low; ///< the end with the smaller y
  const Vertex* high;
  std::uint32_t fromName; ///< the indexes of its ends, in the outline's direction
  std::uint32_t toName;
  Int firstRow;
  Int lastRow;
  int winding;           ///< +1 where the outline goes towards larger y, else −1
  Ramp x;                ///< on firstRow, in pixel numbers
  bool passesOn = false; ///< whether the outline carries on through its top, exactly on a scan line

  std::string name() const { return vertexName(fromName) + vertexName(toName); }
};

/// A shape's edges in the order that scan lines meet them. It points into the shape.
struct EdgeTable {
  EdgeTable(const Paths& rings, const Conventions& conventions, const PixelBox& canvas);

  std::vector<TableEdge> edges;
  Int firstRow = 0;
  Int lastRow = -1;
  Int leftOut = 0;      ///< edges that are horizontal, or lie between two scan lines
  bool trimmed = false; ///< whether rows far off the canvas were dropped
};

} // namespace pixelstep
