#include "core/io/polyline_file.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/io/files.hpp"
#include "core/io/word_lines.hpp"
#include "core/math/number_text.hpp"

#include <algorithm>
#include <utility>

namespace pixelstep {
namespace {

bool endsAPolyline(const WordLines& lines) {
  const auto& words = lines.words();
  const auto isMinusOne = [](std::string_view word) { return word.starts_with("-1") && parseDecimal(word) == -1; };
  return words.size() >= 2 && isMinusOne(words.back()) && isMinusOne(words[words.size() - 2]);
}

bool hasEndMarks(WordLines lines) {
  while (!endsAPolyline(lines))
    if (!lines.next()) return false;
  return true;
}

/// Moves past the comments and the last line of asterisks, if there is one.
bool skipHeader(WordLines& lines) {
  bool found = false;
  for (WordLines ahead = lines; ahead.next();) {
    if (!ahead.words().front().starts_with('*')) continue;
    lines = ahead;
    found = true;
  }
  return found;
}

bool isExtentsLine(WordLines lines, bool afterHeader) {
  return lines.words().size() == 4 && (afterHeader || (lines.next() && lines.words().size() <= 2));
}

/// Gathers polylines; or only counts their points, which takes no memory.
struct Collector {
  bool keeps;
  Paths paths{};
  Path path{};
  Int vertices = 0;

  void add(Point point, const WordLines& lines) {
    if (++vertices > limits::vertices)
      lines.refuse("there are more points than the limit of " + withThousands(limits::vertices));
    if (keeps) path.push_back({std::move(point)});
  }
  void endPath() {
    if (!path.empty()) paths.push_back(std::exchange(path, {}));
  }
};

void readMarkedPolylines(WordLines& lines, Collector& found) {
  do {
    const std::size_t words = lines.words().size();
    for (std::size_t word = 0; word < words; word += 2) {
      const Number x = lines.coordinate(word);
      if (word + 1 == words) lines.refuse(inQuotes(lines.words().back()) + " has no y; a point is two numbers");
      Point point{x, lines.coordinate(word + 1)};
      if (point != Point{-1, -1})
        found.add(std::move(point), lines);
      else
        found.endPath();
    }
  } while (lines.next());
  found.endPath();
}

/// Reads numbers however they are laid out, as a course's program does. Nothing is reserved from a count.
class CountedReader {
public:
  CountedReader(WordLines& lines, Collector& found) : lines_(lines), found_(found) {}

  void read() {
    try {
      polylines();
      if (!isOutOfStep()) return;
    } catch (const InputError&) {
      if (!isOutOfStep()) throw;
    }
    throw InputError(firstOddity_);
  }

private:
  /// A wrong count shifts all that follows, which may even fit. With a point to a line, the layout gives it away.
  bool isOutOfStep() const { return !firstOddity_.empty() && mostOnALine_ == 2; }

  bool more() {
    mostOnALine_ = std::max(mostOnALine_, lines_.words().size());
    if (word_ < lines_.words().size()) return true;
    word_ = 0;
    return lines_.next();
  }

  void suspect(const std::string& cause) {
    if (firstOddity_.empty()) firstOddity_ = lines_.place() + ": " + cause;
  }

  Int count(const std::string& what) {
    if (!more()) lines_.refuse("the file ends before " + what);
    if (word_ == 0 && lines_.words().size() == 2 && parseDecimal(lines_.words()[0]))
      suspect("it holds a point where " + what + " should be; " +
              (found_.vertices == 0 ? "give the counts, or end each polyline with -1 -1"
                                    : "is the count above too small?"));
    return lines_.whole(word_++, 0, limits::vertices, what);
  }

  Point point(Int index, Int points, Int polyline) {
    const auto name = [&] { return formatted("point {} of the {} in polyline {}", index, points, polyline); };
    const auto coordinate = [&] {
      if (!more()) lines_.refuse("the file ends before " + name());
      return lines_.coordinate(word_++);
    };
    const Number x = coordinate();
    if (word_ == lines_.words().size() && firstOddity_.empty())
      suspect(name() + " has no y; is a number missing, or that count too large?");
    return {x, coordinate()};
  }

  void polylines() {
    const Int polylines = count("the number of polylines");
    for (Int polyline = 1; polyline <= polylines; ++polyline) {
      const Int points = count(formatted("the number of points in polyline {} of {}", polyline, polylines));
      for (Int index = 1; index <= points; ++index) found_.add(point(index, points, polyline), lines_);
      found_.endPath();
    }
    if (more())
      lines_.refuse(formatted("{} comes after the last polyline, for the file counts only {}",
                              inQuotes(lines_.words()[word_]), polylines));
  }

  WordLines& lines_;
  Collector& found_;
  std::size_t word_ = 0;
  std::size_t mostOnALine_ = 0;
  std::string firstOddity_;
};

Drawing readDrawing(std::string_view text, Collector found) {
  WordLines lines(text);
  const bool hasHeader = skipHeader(lines);
  if (!lines.next())
    throw InputError(std::string("it has no numbers") + (hasHeader ? " below its last line of asterisks" : ""));
  if (!parseDecimal(lines.words().front()))
    lines.refuse(inQuotes(lines.words().front()) +
                 " is not a number. Comments go above a line of asterisks, or after #");

  Drawing drawing;
  if (isExtentsLine(lines, hasHeader)) {
    for (const std::size_t word : {0U, 2U}) drawing.extents.add({lines.coordinate(word), lines.coordinate(word + 1)});
    if (!lines.next()) lines.refuse("the file ends after its extents");
  }
  if (lines.words().size() % 2 == 0 && hasEndMarks(lines))
    readMarkedPolylines(lines, found);
  else
    CountedReader(lines, found).read();
  drawing.paths = std::move(found.paths);
  return drawing;
}

} // namespace

Drawing parsePolylines(std::string_view text) {
  if (mayPassVertexLimit(text)) readDrawing(text, {.keeps = false});
  return readDrawing(text, {.keeps = true});
}

Drawing readPolylineFile(const std::filesystem::path& file) { return parsePolylines(readText(file)); }

} // namespace pixelstep
