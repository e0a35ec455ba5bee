#pragma once

#include "core/check/cells.hpp"
#include "core/check/reading.hpp"

namespace pixelstep::grading {

/// A typed column, or one half of a column of points.
struct TypedColumn {
  std::string key;
  int shift = 0;
  std::size_t cell = 0;
  std::optional<std::size_t> half{};
  std::string name{}; ///< for messages

  std::string textIn(const TypedRow& row) const;
};

std::vector<TypedColumn> typedColumns(const TypedTable& table, const Mapping& mapping);

/// A change to the true table, to see whether the answer is that one.
struct Distortion {
  Leeway leeway = Leeway::AsTyped;
  Int rowsSkipped = 0;
  bool exchangesXAndY = false;
  std::function<Number(Int row, const Number& p)> p{};
};

struct WrongCell {
  std::size_t typedRow;
  Int row; ///< of the true table; −1 for the start, and its size for the end
  const TypedColumn* column;
  std::size_t ownColumn;
  Value wanted;
};

/// How a typed table lies against the true one.
struct TableWalk {
  std::vector<WrongCell> wrong;
  Int cellsJudged = 0; ///< counters and cells in the student's own words apart
  Int firstRow = 0;    ///< the true row beside the first typed one
  std::size_t rowsCompared = 0;
  Int rowsMissing = 0; ///< at least, if the true table goes on
  Int rowsExtra = 0;
  bool passesOverWords = false;
  bool passesOverLastP = false;

  bool isRight() const { return wrong.empty() && rowsMissing == 0 && rowsExtra == 0; }
};

/// Stops once `mostWrong` cells are. Throws InputError if the true table lacks one of the columns.
TableWalk walkTable(const TypedTable& typed, const std::vector<TypedColumn>& columns, const Solution::Table& own,
                    std::size_t mostWrong, const Distortion& distortion = {});

} // namespace pixelstep::grading
