#pragma once

#include "core/algorithms/clip/linked_outlines.hpp"

namespace pixelstep {

/// One stop of Weiler and Atherton's walk.
struct Visit {
  enum class Kind : std::uint8_t {
    Start,
    Add,
    Pass, ///< a touch part of the way along an edge, which would add a needless vertex
    Turn,
    Close
  };

  Kind kind;
  LinkedOutlines::Side side; ///< the list that the walk is on when it gets here
  std::size_t node;
  std::size_t piece;
  std::size_t vertices; ///< of the piece, by now
};

/// The overlap of a polygon and a window, and the way round it. The pieces wind as the polygon does.
class OutlineWalk {
public:
  OutlineWalk(const ClipOutline& subject, const ClipOutline& window, const IndexedRing& index, bool rolesSwapped);

  LinkedOutlines lists;
  std::vector<Visit> visits;
  Paths pieces;

private:
  void walkFrom(std::size_t firstLink, std::vector<bool>& entered, const Path& subject);
  void keep(const LinkedOutlines::Node& node, LinkedOutlines::Side side, const Path& subject);
};

} // namespace pixelstep
