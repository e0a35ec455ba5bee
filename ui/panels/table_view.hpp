#pragma once

#include "ui/look.hpp"
#include "ui/session.hpp"

#include <tuple>
#include <vector>

namespace pixelstep::ui {

/// The selected item's table, at any length. It asks the run for the rows in sight and no others.
class TableView {
public:
  /// Fills the rest of the column.
  void draw(Session& session, const std::vector<Column>& columns);

private:
  struct Layout {
    float width = 0; ///< of the widest cell seen, in body text
    bool numeric = false;
  };

  void scroll(const Session& session, Int rows, Int fitting);
  void fetch(const Session& session, const std::vector<Column>& columns, Int count);
  /// Whether a fetched row tells of a step that the student has yet to predict.
  bool isHidden(const Editor& editor, std::size_t index) const;
  void drawCell(std::size_t column, std::string_view text, const Rect& row, const std::vector<float>& edges,
                ImU32 color, TextStyle style) const;
  void drawRow(Session& session, std::size_t index, const Rect& rect, const std::vector<float>& edges,
               TextStyle style) const;
  void drawScrollbar(const Rect& track, Int rows, Int fitting);

  Int top_ = 0; // an integer, since a float skips rows past a few million
  float wheelLeft_ = 0;
  float grabOffset_ = 0;
  std::tuple<std::uint64_t, std::size_t, Int, Int> followed_{};
  std::tuple<std::uint64_t, std::size_t, bool, float> measured_{};
  std::pair<Int, Int> fetched_{};
  std::vector<TableEntry> entries_;
  std::vector<Layout> layouts_;
};

} // namespace pixelstep::ui
