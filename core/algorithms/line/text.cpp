#include "core/base/text.hpp"
#include "core/algorithms/line/glyphs.hpp"
#include "core/base/dice.hpp"
#include "core/base/format.hpp"
#include "core/engine/algorithm.hpp"

#include <ranges>

namespace pixelstep {
namespace {

constexpr Int advanceInBits = glyphColumns + 1;
constexpr Int linePitchInBits = glyphRows + 2;
// Any smaller, and whole letters could fall between the pixels.
constexpr Int leastHeight = 5;

/// Where the bits of the text fall. Lines are counted down the screen, so that they read the same with either y axis.
struct Layout {
  Pixel corner; ///< of the whole text: its smallest x and y
  Int height;
  Int samples;
  Int lines;
  YAxis yAxis;

  /// The length of this many bits, in whole pixels, so that a glyph keeps its edges on a supersampled canvas.
  Int lengthOf(Int bits) const { return (2 * bits * height + glyphRows) / (2 * glyphRows) * samples; }

  PixelBox cell(Int line, Int column) const {
    const Int linesBefore = yAxis == YAxis::Down ? line : lines - 1 - line;
    return {corner * samples + Pixel{column * lengthOf(advanceInBits), linesBefore * lengthOf(linePitchInBits)},
            lengthOf(glyphColumns), lengthOf(glyphRows)};
  }

  /// The pixels of one bit.
  PixelBox block(const PixelBox& glyph, Int row, Int bit) const {
    const Int offset = yAxis == YAxis::Down ? lengthOf(row) : glyph.height - lengthOf(row + 1);
    return {glyph.origin + Pixel{lengthOf(bit), offset}, lengthOf(bit + 1) - lengthOf(bit),
            lengthOf(row + 1) - lengthOf(row)};
  }
};

/// One character in its place.
struct Stamp {
  char character;
  PixelBox cell;

  std::string name() const { return character == ' ' ? "space" : std::string("‘") + character + "’"; }

  std::string bits(Int row) const {
    return replaced(replaced(std::string(glyphRow(character, row)), "#", "1"), ".", "0");
  }

  Row tableRow(std::size_t index) const {
    std::vector<std::string> bytes;
    bytes.reserve(glyphRows);
    for (Int row = 0; row < glyphRows; ++row) bytes.push_back(formatted("{:02X}", std::stoi(bits(row), nullptr, 2)));
    return {{index, name(), static_cast<int>(character), cell.origin, joined(bytes, " ")}, cell};
  }

  void show(Explanation& e, std::optional<Int> row) const {
    e.variable("character", name());
    e.variable("code", static_cast<int>(character));
    if (row) e.variable("row", *row);
    e.list("Bitmap", {"Row", "Bits"}, glyphRows, static_cast<std::size_t>(row.value_or(0)), row ? 1 : 0,
           [&](std::size_t i) { return std::vector<Value>{i, bits(static_cast<Int>(i))}; });
    e.figure.cells(cell.origin, cell.last(), Tone::Candidate);
  }

  void tellLookUp(Explanation& e, bool seen) const {
    if (seen)
      e.say(2, "Look up {}, code {}. Its bitmap goes in the cell at {}.", name(), static_cast<int>(character),
            cell.origin);
    else
      e.say(2, "The cell of {} at {} is off the canvas, so it is skipped.", name(), cell.origin);
    show(e, {});
    e.pixel = cell.origin;
  }

  /// "under a 1: bit 2 of row 3 of ‘H’, 10001".
  Value verdict(Int row, Int bit) const {
    const std::string all = bits(row);
    return phrase("under a {}: bit {} of row {} of {}, {}", all.substr(static_cast<std::size_t>(bit), 1), bit, row,
                  name(), all);
  }

  void tellBit(Explanation& e, Int row, Int bit, const PixelBox& block, Pixel at) const {
    e.say(5, "Row {} of {} is {}. {} is under a 1, so plot it.", row, name(), bits(row), at);
    show(e, row);
    e.focusOn(at);
    if (e.terse) return;
    e.because(at, "{}", verdict(row, bit));
    if (at != block.origin) return;
    e.ask(
        {Question::Kind::Pixel, "pixel",
         phrase("Row {} of {} is {}, and its cell starts at {}. Which pixel is plotted next?{}", row, name(), bits(row),
                cell.origin, block.width * block.height > 1 ? " A block starts at its smallest x and y." : ""),
         at});
  }
};

bool overlap(const PixelBox& a, const PixelBox& b) {
  return a.origin.x <= b.last().x && b.origin.x <= a.last().x && a.origin.y <= b.last().y && b.origin.y <= a.last().y;
}

void drawStamp(const Stamp& stamp, const Layout& layout, Color ink, auto& t) {
  const PixelBox& canvas = t.bounds();
  const bool seen = overlap(stamp.cell, canvas);
  t.step([&](Explanation& e) { stamp.tellLookUp(e, seen); });
  for (Int row = 0; seen && row < glyphRows; ++row) {
    const std::string_view bits = glyphRow(stamp.character, row);
    for (Int bit = 0; bit < glyphColumns; ++bit) {
      if (bits[static_cast<std::size_t>(bit)] != '#') continue;
      const PixelBox block = layout.block(stamp.cell, row, bit);
      for (Int y = std::max(block.origin.y, canvas.origin.y); y <= std::min(block.last().y, canvas.last().y); ++y)
        t.span(y, std::max(block.origin.x, canvas.origin.x), std::min(block.last().x, canvas.last().x), ink,
               [&](Explanation& e, Int x) { stamp.tellBit(e, row, bit, block, {x, y}); });
    }
  }
}

struct Text {
  static constexpr About about{.name = "text",
                               .title = "Bitmap text",
                               .summary = "Stamps each character from a bitmap of 5 × 7 bits.",
                               .topic = Topic::Lines,
                               .rank = 50,
                               .output = Output::Pixels};
  Point at;
  std::string text;
  Number height = glyphRows;
  Ink color;
  Int samples = 1;

  Fields fields() {
    return {{"at", "At", "The corner of the text with the smallest x and y.", &at},
            {"text", "Text", "Printable ASCII characters, on one line or several.", TextSlot{&text}, true},
            {"height", "Height", "The height of a capital, in pixels. Multiples of 7 look best.",
             NumbersSlot{{&height}, {}, leastHeight, limits::canvasSide}},
            colorField(color)};
  }

  void sample(const Sampler& canvas) {
    at = canvas.at(10, 30);
    text = "Hi";
    height = glyphRows * std::max<Int>(1, canvas.length(30) / glyphRows);
  }

  void magnify(const Magnifier& magnifier) { samples = magnifier.factor; }

  void check() const {
    const auto stray = std::ranges::find_if(text, [](char c) { return !hasGlyph(c) && c != '\n'; });
    if (stray == text.end()) return;
    const auto continues = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    const std::string character(stray, std::find_if_not(stray + 1, text.end(), continues));
    const bool control = character.size() == 1;
    throw InputError(formatted("text: character {}, {}, has no glyph; use printable ASCII (space to ~) and new lines",
                               stray - text.begin() + 1,
                               control ? formatted("code {:d}", *stray) : inQuotes(character)));
  }

  Layout layout(YAxis yAxis) const {
    return {nearestPixel(at), height.snapped().roundHalfUp(), samples, std::ranges::count(text, '\n') + 1, yAxis};
  }

  /// The far corner of the whole text.
  Pixel lastPixel() const {
    Int columns = 1;
    for (const auto line : text | std::views::split('\n')) columns = std::max<Int>(columns, std::ssize(line));
    const Layout placed = layout(YAxis::Down);
    return placed.cell(placed.lines - 1, columns - 1).last();
  }

  void extend(Bounds& bounds) const { bounds.add(lastPixel().toPoint()); }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.cells(nearestPixel(at), lastPixel(), Tone::Ghost);
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    const Layout placed = layout(conventions.yAxis);
    Int line = 0;
    for (const auto characters : text | std::views::split('\n')) {
      for (const auto [column, character] : characters | std::views::enumerate) {
        const Stamp stamp{character, placed.cell(line, column)};
        for (Int i = 0; stamp.cell.contains(pixel) && i < glyphRows * glyphColumns; ++i)
          if (placed.block(stamp.cell, i / glyphColumns, i % glyphColumns).contains(pixel))
            return stamp.verdict(i / glyphColumns, i % glyphColumns);
      }
      ++line;
    }
    const Pixel first = placed.corner * samples;
    const Pixel size = lastPixel() - first + Pixel{1, 1};
    if (!PixelBox{first, size.x, size.y}.contains(pixel))
      return phrase("outside the text, which runs from {} to {}", first, lastPixel());
    return phrase("in no character's cell: each is {} × {}, and they start {} apart", placed.lengthOf(glyphColumns),
                  placed.lengthOf(glyphRows), placed.lengthOf(advanceInBits));
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    at = {dice.between(0, 4), dice.between(0, 4)};
    text = {static_cast<char>(dice.between('A', 'Z')), static_cast<char>(dice.between('1', '9'))};
    std::vector<Value> bitmaps;
    for (const char character : text) {
      const Stamp stamp{character, {}};
      std::vector<std::string> rows;
      rows.reserve(glyphRows);
      for (Int row = 0; row < glyphRows; ++row) rows.push_back(stamp.bits(row));
      bitmaps.push_back(phrase("{} is {}", stamp.name(), joined(rows, " ")));
    }
    return Posed{phrase("Stamp “{}” with its smallest x and y at {}, leaving one column between the characters. From "
                        "the top row down, {}. Give each character's cell and its rows in hex, and mark the pixels.",
                        text, at, joinedPhrase(std::move(bitmaps), ", and "))};
  }

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"for each character, in the next cell", "  look up its bitmap by its code", "  for each row of the bitmap",
             "    for each bit of the row", "      if it is 1, plot its pixels"},
            {{"i", "i"}, {"character", "Char"}, {"code", "Code"}, {"x,y", "Cell"}, {"bitmap", "Rows, in hex"}},
            {"y_axis"}};
  }

  void run(const Conventions& conventions, auto& t) const {
    const Layout& placed = t.cached([&] { return layout(conventions.yAxis); });
    const Color ink = color.rounded(conventions.colorRounding);
    if (text.empty()) t.step([](Explanation& e) { e.say(1, "The text is empty, so there is nothing to draw."); });
    Int line = 0;
    Int column = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
      t.checkpoint(i, line, column);
      if (text[i] == '\n') {
        ++line;
        column = 0;
        t.step([](Explanation& e) { e.say(1, "A new line starts back at the left, one line further down."); });
        continue;
      }
      const Stamp stamp{text[i], placed.cell(line, column++)};
      t.row([&] { return stamp.tableRow(i); });
      drawStamp(stamp, placed, ink, t);
    }
  }
};

const Registration<Text> registration;

} // namespace
} // namespace pixelstep
