#include "core/check/sections.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/cells.hpp"
#include "core/check/line_cells.hpp"

#include <algorithm>
#include <ranges>

namespace pixelstep::grading {
namespace {

using Strings = std::vector<std::string>;

Strings textsOf(const Cells& cells) { return cells | std::views::transform(&Cell::text) | std::ranges::to<Strings>(); }

Strings plainTextsOf(const Cells& cells) {
  Strings texts;
  for (const Cell& cell : cells) texts.emplace_back(trimmed(plainText(cell.text)));
  return texts;
}

std::size_t filledCount(const Strings& cells) {
  return cells.size() - static_cast<std::size_t>(std::ranges::count_if(cells, isBlank));
}

bool hasPoint(const Tokens& tokens) {
  for (std::size_t i = 2; i < tokens.size(); ++i)
    if (tokens[i - 2].kind == Token::Kind::Open && tokens[i - 1].isNumber() && tokens[i].isNumber()) return true;
  return false;
}

struct Header {
  Separator separator;
  Cells cells;
  Assignment::Fit fit;
};

/// Beside x′ and y′, the other headings of a transform's table are those of its input.
void keepOnlyImages(Cells& cells) {
  const auto isImage = [](const Cell& cell) {
    static constexpr std::array names{"x'", "y'", "new x", "new y", "x new", "y new", "xnew", "ynew"};
    return std::ranges::contains(names, trimmed(replaced(replaced(plainText(cell.text), "′", "'"), "_", " ")));
  };
  if (std::ranges::count_if(cells, isImage) != 2 || !std::ranges::contains(plainTextsOf(cells), "x")) return;
  for (Cell& cell : cells) cell.text = !isImage(cell) ? "" : (lowered(cell.text).contains('x') ? "x" : "y");
}

/// Where the table has one column for a scan line's crossings, xl and xr become that column, merged over two cells.
void mergeCrossings(Cells& cells) {
  static constexpr std::array pairs{"xl xr", "x1 x2", "xleft xright", "leftx rightx"};
  const Strings texts = plainTextsOf(cells);
  for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
    const auto bare = [&](std::size_t at) { return replaced(replaced(texts[at], "_", ""), " ", ""); };
    if (std::ranges::contains(pairs, bare(i) + " " + bare(i + 1)))
      std::tie(cells[i].text, cells[i + 1].text) = std::pair("crossings", "");
  }
}

std::optional<Header> headerOf(const std::string& line, const std::string& plain, const Assignment& assignment) {
  const Tokens tokens = tokensOf(plain);
  if (!std::ranges::contains(tokens, Token::Kind::Word, &Token::kind) || hasPoint(tokens)) return std::nullopt;
  const auto isValue = [](const std::string& cell) {
    return !cell.ends_with(">=0") && !cell.ends_with(">= 0") && isNumeric(cell.substr(cell.find_last_of("=:") + 1));
  };
  std::optional<Header> best;
  for (const Separator separator : separators) {
    Cells cells = cellsOf(line, separator);
    if (assignment.matrixStage() && cells.size() <= 5) keepOnlyImages(cells);
    if (assignment.hasColumn("crossings") && !assignment.hasColumn("xl") && !assignment.hasColumn("x1,y1"))
      mergeCrossings(cells);
    const Strings texts = plainTextsOf(cells);
    const bool isLone = cells.size() == 1 && separator == Separator::Gap;
    if (cells.size() < 2 && !isLone) continue;
    if (std::ranges::any_of(texts, isValue)) return best;
    Assignment::Fit fit = assignment.fitOf(textsOf(cells));
    const std::size_t filled = filledCount(texts);
    if (fit.known < (filled == 1 && hasKey(fit.mapping, "p") ? 1U : 2U) || 2 * fit.known < filled) continue;
    if (separator == Separator::Space && 5 * fit.known < 3 * filled) continue; // a sentence
    // Beside x and y, a heading that is not known may be that of k or p.
    if (fit.known < filled && filled <= 4 && !plain.contains("col") && assignment.columnsText().contains("k, p, "))
      fit.isPointList = false;
    if (!best || fit.known > best->fit.known) best = {separator, std::move(cells), std::move(fit)};
    if (best->fit.known == filled && !isLone) break;
  }
  return best;
}

/// Where the headings have a point in one cell and the row has it in two, or the other way round.
void fitPoints(Strings& cells, const Header& header) {
  const Mapping& mapping = header.fit.mapping;
  const auto hasTwoNumbersAt = [&](std::size_t i) {
    return i + 1 < cells.size() && !cells[i].contains('(') && numberIn(cells[i]) && numberIn(cells[i + 1]);
  };
  for (std::size_t i = 0; i < std::min(cells.size(), mapping.size()); ++i) {
    const auto next = cells.begin() + static_cast<std::ptrdiff_t>(i) + 1;
    const bool isMerged = i + 1 < mapping.size() && header.cells[i + 1].text.empty();
    if (mapping[i].keys.size() == 2 && (isMerged || cells.size() > mapping.size()) && hasTwoNumbersAt(i)) {
      cells[i] = "(" + cells[i] + "; " + std::exchange(*next, "") + ")";
      if (!isMerged) cells.erase(next);
    } else if (isMerged && hasKey({mapping[i]}, "crossings") && hasTwoNumbersAt(i)) {
      cells[i] += "; " + std::exchange(*next, "");
    } else if (mapping[i].keys.size() == 1 && cells[i].starts_with('(') && mapping[i].keys[0].ends_with('x')) {
      const auto pair = pairIn(cells[i]);
      if (!pair) continue;
      cells[i] = (*pair)[0];
      if (cells.size() >= mapping.size() && next != cells.end() && next->empty())
        *next = (*pair)[1];
      else
        cells.insert(next, (*pair)[1]);
    }
  }
}

std::optional<Strings> rowOf(const Line& line, const Header& header) {
  Strings cells = plainTextsOf(cellsUnder(header.cells, line.text, header.separator));
  const std::size_t width = header.cells.size();
  const std::size_t filled = filledCount(cells);
  if (filled == 0) return std::nullopt;
  const std::string first = *std::ranges::find_if_not(cells, isBlank);
  if (first.starts_with("total") || first.starts_with("sum")) return std::nullopt;
  const bool bySpaces = header.separator == Separator::Gap || header.separator == Separator::Space;
  const auto numbers = static_cast<std::size_t>(std::ranges::count_if(cells, isNumeric));
  const bool isProse = bySpaces && 2 * numbers < filled && !trimmed(line.text).contains("  ");
  const bool startsWithPoint = first.starts_with('(') && pairIn(first) && !header.fit.mapping[0].keys.empty() &&
                               header.fit.mapping[0].keys[0].contains('x');
  const bool startsWithNumber = !first.starts_with('(') && numberIn(first) && isNumeric(first);
  const bool isFull = filled >= 2 && cells.size() >= width && !first.starts_with('(');
  if (isProse || (!startsWithNumber && !startsWithPoint && !isFull)) return std::nullopt;

  fitPoints(cells, header);
  if (std::ranges::any_of(cells | std::views::drop(width), isNumeric))
    throw InputError(formatted("line {}: {} has {} cells, but there are {} headings. Put a cell that holds the "
                               "separator in quotes",
                               line.number, inQuotes(trimmed(line.text)), cells.size(), width));
  // With only spaces between cells, a start row that has no p has nothing to show where p would be.
  for (std::size_t i = 0; i < cells.size() && bySpaces && cells.size() < width; ++i)
    if (const Source& source = header.fit.mapping[i];
        hasKey({source}, "p") && cells.size() + 1 == width && first == "0")
      cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(i), "");
  cells.resize(width);
  return cells;
}

Line pointLine(Int number, const Strings& cells, const Mapping& mapping) {
  std::array<std::string, 2> point;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Strings& keys = mapping[i].keys;
    if (keys.size() == 2) point = pairIn(cells[i]).value_or(point);
    if (keys.size() == 1) point[keys[0] == "x" ? 0 : 1] = numberIn(cells[i]).value_or(Token()).text;
  }
  if (!numberIn(point[0]) || !numberIn(point[1]))
    throw InputError(
        formatted("line {}: {} needs a number for x and one for y", number, inQuotes(joined(cells, ", "))));
  return {number, "(" + point[0] + ", " + point[1] + ")"};
}

class Splitter {
public:
  explicit Splitter(const Assignment& assignment) : assignment_(assignment) {}

  void take(const Line& line) {
    const std::string plain(trimmed(plainText(line.text)));
    if (std::optional<Header> header = headerOf(line.text, plain, assignment_)) return open(std::move(*header));
    if (assignment_.isTitle(plain) && !hasPoint(tokensOf(plain))) {
      header_.reset();
      sections_.emplace_back().hasTitle = true;
      return;
    }
    Section& section = sections_.back();
    const bool announces = isLabel(plain);
    std::optional<Strings> row = header_ && !(announces && plain.contains(':')) ? rowOf(line, *header_) : std::nullopt;
    if (row && header_->fit.isPointList)
      return section.lines.push_back(pointLine(line.number, *row, header_->fit.mapping));
    if (row) return addRow(section.table->rows, {line.number, std::move(*row)});
    if (announces) header_.reset();
    section.lines.push_back(line);
  }

  std::vector<Section> sections() && {
    // A title such as "Step decision" can look like headings, but has no rows.
    for (Section& section : sections_) {
      if (!section.table || !section.table->rows.empty()) continue;
      const Strings& headings = section.table->headings;
      if (assignment_.fitOf(headings).known < std::max<std::size_t>(3, headings.size())) section.table.reset();
    }
    return std::move(sections_);
  }

private:
  /// A scan line with several spans may have a row for each.
  void addRow(std::vector<TypedRow>& rows, TypedRow row) const {
    const Mapping& mapping = header_->fit.mapping;
    const auto columnOf = [&](std::string_view key) {
      const auto found = std::ranges::find_if(mapping, [&](const Source& one) { return hasKey({one}, key); });
      return static_cast<std::size_t>(found - mapping.begin());
    };
    const bool isPlain = knownCount(mapping) == 2 && hasKey(mapping, "y") && hasKey(mapping, "crossings");
    if (isPlain && !rows.empty() && rows.back().cells[columnOf("y")] == row.cells[columnOf("y")])
      rows.back().cells[columnOf("crossings")] += "; " + row.cells[columnOf("crossings")];
    else
      rows.push_back(std::move(row));
  }

  void open(Header header) {
    const Strings headings = textsOf(header.cells);
    const Mapping& mapping = header.fit.mapping;
    if (header.fit.isPointList) {
      if (knownCount(mapping) < filledCount(headings))
        sections_.back().notes.emplace_back("Only the columns x and y were judged.");
      sections_.back().lines.push_back({0, "points"});
    } else if (!continues(header)) {
      if (sections_.back().table || !sections_.back().hasTitle) sections_.emplace_back();
      sections_.back().table = {headings, {}};
      sections_.back().lines.clear();
    }
    header_ = std::move(header);
  }

  /// Headings are repeated on a new page, or for an ellipse's second region.
  bool continues(const Header& header) const {
    return header_ && assignment_.solution.scene().stages.size() == 1 &&
           std::ranges::equal(header_->fit.mapping, header.fit.mapping, {}, &Source::keys, &Source::keys);
  }

  const Assignment& assignment_;
  std::vector<Section> sections_{1};
  std::optional<Header> header_;
};

/// By the first separator that cuts it.
Strings bareCells(const std::string& line) {
  for (const Separator separator : separators) {
    const Strings cells = plainTextsOf(cellsOf(line, separator));
    const auto isSeveral = [](const std::string& cell) { return isNumeric(cell) && !numberIn(cell) && !pairIn(cell); };
    const bool isUneven = separator == Separator::Gap && std::ranges::any_of(cells, [](const std::string& cell) {
                            return isNumeric(cell) && !numberIn(cell) && !cell.starts_with('(');
                          });
    if (cells.size() > 1 && !isUneven && (separator != Separator::Comma || std::ranges::none_of(cells, isSeveral)))
      return cells;
  }
  return {std::string(trimmed(plainText(line)))};
}

Lines fromLabelled(const Lines& lines) {
  std::map<Strings, Lines> kinds;
  for (const Line& line : lines)
    if (const auto [headings, cells] = labelledCells(plainText(line.text)); headings.size() > 1)
      kinds[headings].push_back({line.number, joined(cells, "\t")});
  const auto most = std::ranges::max_element(kinds, {}, [](const auto& kind) { return kind.second.size(); });
  if (most == kinds.end() || most->second.size() < 2) return {};
  most->second.insert(most->second.begin(), {0, joined(most->first, "\t")});
  return std::move(most->second);
}

} // namespace

bool isLabel(std::string_view plain) {
  static constexpr std::array labels{"result",   "results", "matrix",    "pixels",  "points",
                                     "vertices", "answer",  "composite", "clipped", "final"};
  const Tokens words = tokensOf(plain.substr(std::min(plain.size(), plain.find_first_not_of("#*_ ")), 16));
  return !words.empty() && std::ranges::contains(labels, words[0].text);
}

std::vector<Section> sectionsOf(const Lines& lines, const Assignment& assignment) {
  Splitter splitter(assignment);
  for (const Line& line : lines) splitter.take(line);
  return std::move(splitter).sections();
}

Lines straightened(const Lines& lines) {
  if (Lines labelled = fromLabelled(lines); !labelled.empty() || lines.size() > 64) return labelled;
  std::vector<Strings> columns;
  for (const Line& line : lines) {
    Strings cells = bareCells(line.text);
    if (cells.size() < 4 || isNumeric(cells[0]) || !isNumeric(cells[2])) continue;
    columns.resize(std::max(columns.size(), cells.size()), Strings(columns.empty() ? 0 : columns[0].size()));
    cells.resize(columns.size());
    for (std::size_t i = 0; i < cells.size(); ++i) columns[i].push_back(cells[i]);
  }
  Lines turned;
  for (const Strings& column : columns) turned.push_back({0, joined(column, "\t")});
  return turned;
}

std::string headingsOver(const std::vector<TypedRow>& rows, const Lines& lines) {
  const auto above = rows.empty() ? lines.end() : std::ranges::find(lines, rows[0].line - 1, &Line::number);
  if (above == lines.end()) return "";
  const Strings cells = bareCells(above->text);
  return cells.size() == rows[0].cells.size() && std::ranges::none_of(cells, isNumeric) ? above->text : "";
}

std::vector<TypedRow> bareRows(const Lines& lines) {
  std::vector<TypedRow> rows;
  std::size_t width = 0;
  for (const Line& line : lines) {
    TypedRow row{line.number, {}};
    for (std::string& cell : bareCells(line.text)) {
      const auto pair = cell.starts_with('(') || !numberIn(cell) ? pairIn(cell) : std::nullopt;
      if (pair && isNumeric(cell))
        row.cells.append_range(*pair);
      else
        row.cells.push_back(std::move(cell));
    }
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(row.cells, isNumeric));
    if (numbers == 0 || 2 * numbers <= filledCount(row.cells)) continue;
    width = std::max(width, row.cells.size());
    rows.push_back(std::move(row));
  }
  if (rows.size() == 1 && width > 1) { // one column, written across
    const TypedRow across = rows[0];
    rows.clear();
    for (const std::string& cell : across.cells)
      if (isNumeric(cell)) rows.push_back({across.line, {cell}});
    return rows;
  }
  if (width > 16 || (width <= 2 && rows.size() > 20'000)) return {};
  for (TypedRow& row : rows) row.cells.resize(width);
  return rows;
}

} // namespace pixelstep::grading
