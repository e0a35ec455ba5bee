#pragma once

#include "core/check/reading.hpp"

#include <set>

namespace pixelstep::grading {

/// What a scene can be asked for, which is what lets an answer be read without being told what it is.
class Assignment {
public:
  /// The stages whose tables have the same columns.
  struct Layout {
    std::vector<Column> columns;
    std::vector<std::size_t> stages;
  };

  /// How well some headings fit the scene's tables.
  struct Fit {
    std::size_t known = 0;
    Mapping mapping;          ///< one of the best
    bool isPointList = false; ///< it has no more than x and y
  };

  Assignment(Solution& own, const CheckOptions& given);

  Fit fitOf(const std::vector<std::string>& headings) const;
  /// Whether a line is a stage's title, as `trace` prints it.
  bool isTitle(std::string_view plain) const;
  /// Of that stage's table if it is known and fits, and else of any that does.
  Part readingsOf(TypedTable table, std::optional<std::size_t> stage) const;
  /// For a table with no headings: each choice of columns, in their usual order.
  Part readingsWithoutHeadings(std::vector<TypedRow> rows) const;

  /// The stage that a list is about, unless it follows a table.
  std::size_t lastStage() const;
  std::optional<std::size_t> matrixStage() const;
  /// "k, p, choice, x, y", of that last stage.
  std::string columnsText() const;
  /// In any stage's table.
  bool hasColumn(std::string_view key) const;

  Solution& solution;
  const CheckOptions& options;

private:
  std::vector<Layout> layouts_;
  std::set<std::string, std::less<>> titles_;
};

} // namespace pixelstep::grading
