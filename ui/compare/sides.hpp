#pragma once

#include "core/editor/comparer.hpp"
#include "ui/look.hpp"
#include "ui/session.hpp"

namespace pixelstep::ui {

/// What the parts of the Compare mode share. Side 0 is A, the document, and side 1 is B, its rival.
struct Sides {
  Session& session;
  Comparer comparer{session.editor};
  std::array<std::string, 2> names{};

  /// Side 1 needs `comparer.second()`.
  const Stepper& stepper(std::size_t side) const { return side == 0 ? session.editor.stepper() : *comparer.second(); }
  /// The stage whose sketch and table a side shows; past the last if it has none.
  std::size_t shownStage(std::size_t side) const;
  void setRival(const Rival& rival) const;
};

ImU32 colorOfSide(std::size_t side);
/// "A" or "B" in a small square, whose left edge has its middle `at`. Gives where what follows it begins.
float drawSideTag(std::size_t side, ImVec2 at);
/// The tag, and a name cut to end by `right`.
void drawSideName(const Sides& sides, std::size_t side, ImVec2 at, float right, TextStyle style = boldText);
/// The sign of a difference: ≠ on a disc.
void drawUnequal(ImVec2 center, float radius);

} // namespace pixelstep::ui
