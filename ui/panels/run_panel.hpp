#pragma once

#include "ui/panels/table_view.hpp"

namespace pixelstep::ui {

/// The right column, for the selected item: pseudocode, variables, watched lists and matrices, and the table.
class RunPanel {
public:
  void draw(Session& session);

private:
  void lookAhead(const Session& session);
  void reserveFor(const Explanation& explanation);

  // Steps differ in what they show. Room is kept for the most seen, so that the table does not jump.
  std::size_t codeLines_ = 0;
  std::vector<Variable> variables_;
  float watchHeight_ = 0;

  Explanation first_;
  std::pair<std::uint64_t, std::size_t> shown_{};
  TableView table_;
};

/// Lists side by side, or a matrix equation. Gives the height that it would like.
float watchHeightOf(const Explanation& explanation);
void drawWatches(const Explanation& explanation, Notation notation);

} // namespace pixelstep::ui
