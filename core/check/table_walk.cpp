#include "core/check/table_walk.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"

#include <algorithm>

namespace pixelstep::grading {
namespace {

std::string exchanged(std::string key) {
  if (key.ends_with('x') || key.ends_with('y')) key.back() = key.back() == 'x' ? 'y' : 'x';
  return key;
}

/// An edge is the same from either end, and the active edges in any order.
std::string sortedNames(std::string_view cell) {
  std::vector<std::string> names;
  for (Token& token : tokensOf(cell)) {
    std::ranges::sort(token.text);
    if (!token.text.empty()) names.push_back(std::move(token.text));
  }
  std::ranges::sort(names);
  return joined(names, " ");
}

/// "[0, 8)" as its first and last pixels.
std::string closedSpans(const std::string& cell) {
  if (!cell.starts_with('[') || !cell.ends_with(')')) return cell;
  std::vector<std::string> ends;
  for (const Token& end : onlyKind(tokensOf(cell), Token::Kind::Number))
    ends.push_back(formatted("{}", end.value - static_cast<double>(ends.size() % 2)));
  return joined(ends, "; ");
}

class Walker {
public:
  Walker(const TypedTable& typed, const std::vector<TypedColumn>& columns, const Solution::Table& own,
         const Distortion& distortion)
      : typed_(typed), columns_(columns), own_(own), distortion_(distortion), vocabularies_(columns.size()) {
    for (const TypedColumn& column : columns) {
      const auto key = std::ranges::find(own.keys, distortion.exchangesXAndY ? exchanged(column.key) : column.key);
      if (key == own.keys.end()) throw InputError("the table has no column " + column.key);
      indexes_.push_back(static_cast<std::size_t>(key - own.keys.begin()));
    }
  }

  TableWalk walk(std::size_t mostWrong) {
    walk_.firstRow = beginsWithStart() ? -1 : distortion_.rowsSkipped;
    const Int rows = std::ssize(own_.rows);
    const Int end = walk_.firstRow + std::ssize(typed_.rows);
    const bool showsPixel = std::ranges::any_of(columns_, isPosition);
    const Int last = rows + (end > rows && !own_.after.empty() && showsPixel ? 1 : 0);
    walk_.rowsMissing = std::max<Int>(0, rows - end);
    walk_.rowsExtra = std::max<Int>(0, end - std::max(last, walk_.firstRow));
    for (Int row = walk_.firstRow; row < std::min(end, last) && walk_.wrong.size() < mostWrong; ++row) {
      for (std::size_t i = 0; i < columns_.size(); ++i) judge(row, i);
      ++walk_.rowsCompared;
    }
    return std::move(walk_);
  }

private:
  static bool isPosition(const TypedColumn& column) {
    return !isCounter(column.key) && column.key != "p" && column.key != "choice";
  }

  /// Many books give the start pixel a row of its own, with no p.
  bool beginsWithStart() const {
    if (own_.before.empty() || typed_.rows.empty() || distortion_.rowsSkipped > 0) return false;
    bool showsStart = false;
    bool showsOther = false;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const std::string cell = columns_[i].textIn(typed_.rows[0]);
      if (columns_[i].key == "p" && columns_[i].shift == 0)
        return !numberIn(cell) && typed_.rows.size() != own_.rows.size();
      if (!isPosition(columns_[i]) || columns_[i].shift != 0 || isBlank(cell)) continue;
      (agreementOf(cell, own_.before[indexes_[i]], {}, Leeway::AsTyped) == Agreement::Yes ? showsStart : showsOther) =
          true;
    }
    return showsStart && !showsOther;
  }

  /// Null where the table says nothing.
  const Value* wantedAt(Int row, std::size_t i) const {
    row += columns_[i].shift;
    if (row >= 0 && row < std::ssize(own_.rows)) return &own_.rows[static_cast<std::size_t>(row)][indexes_[i]];
    const std::vector<Value>& end = row < 0 ? own_.before : own_.after;
    return row >= -1 && row <= std::ssize(own_.rows) && !end.empty() && isPosition(columns_[i]) ? &end[indexes_[i]]
                                                                                                : nullptr;
  }

  /// Rows may be counted from 0 or from 1, and straight through or afresh in each part.
  bool counts(const std::string& cell, Int row, const Value& wanted) {
    const std::optional<Token> typed = numberIn(cell);
    const auto* own = wanted.as<Number>();
    if (!typed || own == nullptr) return isBlank(cell);
    if (!countsFromOne_) countsFromOne_ = typed->value == own->toDouble() + 1;
    const Int offset = *countsFromOne_ ? 1 : 0;
    return agrees(*typed, *own + offset) || agrees(*typed, row + offset);
  }

  Agreement agreementAt(const std::string& cell, Int row, std::size_t i, const Value& wanted) {
    const std::string& key = columns_[i].key;
    if ((key == "k" || key == "i") && counts(cell, row, wanted)) return Agreement::Yes;
    if (key == "k" || key == "i") return Agreement::No;
    if (isCounter(key) && !isNumeric(cell)) return Agreement::Yes; // merged cells, or "R1"
    if (key == "edges" && sortedNames(cell) == sortedNames(plainText(wanted.text()))) return Agreement::Yes;
    if (wanted.as<Number>() == nullptr && !vocabularies_[i]) {
      vocabularies_[i].emplace();
      for (std::size_t r = 0; r < std::min<std::size_t>(own_.rows.size(), 64); ++r)
        learnWords(*vocabularies_[i], own_.rows[r][indexes_[i]]);
    }
    if (vocabularies_[i]) learnWords(*vocabularies_[i], wanted);
    static const Vocabulary none;
    return agreementOf(key == "spans" ? closedSpans(cell) : cell, wanted, vocabularies_[i] ? *vocabularies_[i] : none,
                       distortion_.leeway);
  }

  void judge(Int row, std::size_t i) {
    const TypedColumn& column = columns_[i];
    const auto typedRow = static_cast<std::size_t>(row - walk_.firstRow);
    const std::string cell = column.textIn(typed_.rows[typedRow]);
    const Value* own = wantedAt(row, i);
    const bool isOuter = row < 0 || row + column.shift >= std::ssize(own_.rows);
    walk_.passesOverLastP =
        walk_.passesOverLastP || (own == nullptr && row >= 0 && column.key == "p" && numberIn(cell));
    if (own == nullptr || (isOuter && isBlank(cell))) return;

    const bool distorts = distortion_.p && column.key == "p" && own->as<Number>() != nullptr;
    const Value wanted = distorts ? Value(distortion_.p(row + column.shift, *own->as<Number>())) : *own;
    const Agreement agreement = agreementAt(cell, row, i, wanted);
    walk_.passesOverWords = walk_.passesOverWords || agreement == Agreement::OwnWords;
    if (agreement == Agreement::No || (agreement == Agreement::Yes && !isCounter(column.key))) ++walk_.cellsJudged;
    if (agreement == Agreement::No) walk_.wrong.push_back({typedRow, row, &column, indexes_[i], wanted});
  }

  const TypedTable& typed_;
  const std::vector<TypedColumn>& columns_;
  const Solution::Table& own_;
  const Distortion& distortion_;
  std::vector<std::size_t> indexes_;
  std::vector<std::optional<Vocabulary>> vocabularies_;
  std::optional<bool> countsFromOne_;
  TableWalk walk_;
};

} // namespace

std::string TypedColumn::textIn(const TypedRow& row) const {
  const std::string& text = row.cells[cell];
  if (!half) return text;
  const auto pair = pairIn(text);
  return pair ? (*pair)[*half] : (*half == 0 ? text : "");
}

std::vector<TypedColumn> typedColumns(const TypedTable& table, const Mapping& mapping) {
  std::vector<TypedColumn> columns;
  for (std::size_t i = 0; i < mapping.size(); ++i) {
    const auto& [keys, shift] = mapping[i];
    const std::string& heading = table.headings[i];
    if (keys.size() == 1) columns.push_back({keys[0], shift, i, std::nullopt, heading.empty() ? keys[0] : heading});
    for (std::size_t half = 0; half < 2 && keys.size() == 2; ++half)
      columns.push_back({keys[half], shift, i, half, keys[half]});
  }
  return columns;
}

TableWalk walkTable(const TypedTable& typed, const std::vector<TypedColumn>& columns, const Solution::Table& own,
                    std::size_t mostWrong, const Distortion& distortion) {
  return Walker(typed, columns, own, distortion).walk(mostWrong);
}

} // namespace pixelstep::grading
