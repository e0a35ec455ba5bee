#pragma once

#include "core/math/matrix.hpp"
#include "core/trace/question.hpp"

#include <glm/vec3.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace pixelstep {

/// One row of an item's table.
struct Row {
  std::vector<Value> cells;
  std::optional<PixelBox> pixels{}; ///< lit while the row is pointed at
  std::optional<Point> point{};     ///< the same, for a row that is about geometry
  bool flagged = false;             ///< a tie, or something else worth a second look
};

inline PixelBox justPixel(Pixel pixel) { return {pixel, 1, 1}; }

struct Variable {
  std::string name;
  Value value;
  bool changed = false;
};

/// The part of a list, stack or table of edges that is near where the algorithm is working.
struct ListView {
  std::string title;
  std::vector<std::string> headings;
  std::size_t size = 0;
  std::size_t firstShown = 0;
  std::vector<std::vector<Value>> shown{};
  std::size_t focus = 0;      ///< the entry to keep in sight
  std::size_t focusCount = 0; ///< how many entries from there are highlighted
};

/// One term of a matrix equation, such as F · M = M′.
struct MatrixView {
  std::string before; ///< the sign in front of it: "", "·" or "="
  Value title;
  std::size_t columns = 3;
  std::vector<Value> cells;
  std::optional<std::size_t> litRow{}; ///< with both set, one cell is lit
  std::optional<std::size_t> litColumn{};

  bool isLit(std::size_t row, std::size_t column) const {
    return (litRow || litColumn) && litRow.value_or(row) == row && litColumn.value_or(column) == column;
  }
  static MatrixView of(std::string before, Value title, const Matrix& matrix);
};

/// A mark in a 3D item's world.
struct WorldMark {
  enum class Kind : std::uint8_t { Dot, Polygon, Arrow };

  Kind kind;
  Tone tone;
  std::vector<glm::dvec3> points;
  Value text{};
};

/// Where, which line and why, for one step. It is built only for the step that somebody looks at.
struct Explanation {
  int line = 0; ///< in the pseudocode, from 1
  Value sentence;
  Value working;                 ///< the formula with its numbers put in
  std::vector<std::string> code; ///< set where this step's pseudocode differs from the item's listing
  std::vector<Variable> variables;
  std::vector<ListView> lists;
  std::vector<MatrixView> matrices;
  Figure figure;
  std::vector<WorldMark> inWorld;
  std::optional<Pixel> pixel; ///< the view follows it
  std::vector<Question> questions;
  std::vector<std::string_view> events; ///< such as "tie", for choosing problems; see Trait

  // Set while one pixel's story is being gathered.
  std::optional<Pixel> asked;
  std::optional<Color> written; ///< what this step left there, unless it turned the pixel down
  Value verdict;

  /// Only the line, the variables, the events and the pixel are wanted. A narrator need not build the rest.
  bool terse = false;

  template <class... Values> void say(int codeLine, std::string_view pattern, const Values&... values) {
    line = codeLine;
    if (!terse) sentence = phrase(pattern, values...);
  }
  template <class... Values> void work(std::string_view pattern, const Values&... values) {
    if (!terse) working = phrase(pattern, values...);
  }
  /// Why this step draws a pixel or turns it down, in a clause that can stand without the step's sentence.
  template <class... Values> void because(Pixel subject, std::string_view pattern, const Values&... values) {
    if (asked == subject) verdict = phrase(pattern, values...);
  }
  void ask(Question question);
  void variable(std::string_view name, Value value, bool changed = false);
  /// Marks a pixel as the current one.
  void focusOn(Pixel current);

  /// `entry(i)` gives the cells of entry i. It is called only for entries near `focus`.
  template <class Entry>
  void list(std::string title, std::vector<std::string> headings, std::size_t size, std::size_t focus,
            std::size_t focusCount, Entry entry) {
    if (terse) return;
    constexpr std::size_t reach = 100;
    ListView view{std::move(title), std::move(headings), size, std::max(std::min(focus, size), reach) - reach};
    view.focus = focus;
    view.focusCount = focusCount;
    for (std::size_t i = view.firstShown; i < std::min(size, focus + reach); ++i) view.shown.push_back(entry(i));
    lists.push_back(std::move(view));
  }
};

} // namespace pixelstep
