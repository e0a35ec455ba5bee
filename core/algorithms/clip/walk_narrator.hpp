#pragma once

#include "core/algorithms/clip/outline_walk.hpp"
#include "core/trace/explanation.hpp"

namespace pixelstep {

/// The walks round all of an item's polygons, and the pieces that they give.
struct Clipped {
  std::vector<OutlineWalk> walks;
  std::vector<std::size_t> piecesBefore;
  Shape result;
};

/// Explains Weiler and Atherton's walk round one polygon.
struct WalkNarrator {
  const OutlineWalk& walk;
  const Paths& allPieces;
  std::size_t piecesBefore;

  Row linkRow(std::size_t index) const;
  Row visitRow(std::size_t index) const;
  Row containmentRow() const;

  void begin(Explanation& e) const;
  void markLink(Explanation& e, std::size_t index) const;
  void walkOn(Explanation& e, std::size_t index) const;
  void noEntry(Explanation& e) const;
  static void finish(Explanation& e, const Clipped& clipped);

private:
  const LinkedOutlines::Node& nodeOf(const LinkedOutlines::Link& link) const {
    return walk.lists.list(LinkedOutlines::Subject)[link.node[LinkedOutlines::Subject]];
  }
  const LinkedOutlines::Node& nodeOf(const Visit& visit) const { return walk.lists.list(visit.side)[visit.node]; }
  const char* containment() const;

  /// Links from `marked` on are shown with no role yet. `focus` is a node of each list, or none.
  void show(Explanation& e, std::size_t marked, std::size_t piecesDone,
            std::array<std::optional<std::size_t>, 2> focus = {}) const;
  void sayVisit(Explanation& e, const Visit& visit) const;
  void askVisit(Explanation& e, std::size_t index) const;
};

} // namespace pixelstep
