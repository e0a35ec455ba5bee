#include "core/engine/conventions.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

std::string tidySides(std::string_view typed) {
  std::string sides = lowered(trimmed(typed));
  if (!std::ranges::is_permutation(sides, std::string_view("lrbt")))
    throw InputError(inQuotes(typed) + " is not an order of sides: give each of L, R, B and T once, such as LRBT");
  for (char& side : sides) side = static_cast<char>(side - 'a' + 'A');
  return sides;
}

} // namespace

Fields Conventions::fields() {
  const std::vector<Option> ties{{"diagonal", "Diagonal"}, {"straight", "Straight"}};
  const std::vector<Option> onOff{{"on", "On"}, {"off", "Off"}};
  return {
      {"y_axis", "y axis", "Which way y grows on the screen and in images. No number changes.",
       choice(yAxis, {{"up", "Up"}, {"down", "Down"}})},
      {"pixel_center", "Pixel centre",
       "Where fills and triangles sample pixel (x, y): at (x, y), or at (x + ½, y + ½).",
       choice(pixelCenter, {{"integer", "Integer"}, {"half", "Half (OpenGL)"}})},
      {"line_tie", "At p = 0", "The step that a line takes when it passes exactly through the midpoint.",
       choice(lineTie, ties)},
      {"line_order", "Order", "Whether a line is drawn from its first point, or always from its left end.",
       choice(lineOrder, {{"given", "As given"}, {"left-to-right", "Left to right"}})},
      {"rounding", "Rounding", "How the DDA turns a coordinate into a pixel.",
       choice(rounding, {{"half-up", "Halves up"}, {"floor", "Floor"}, {"half-even", "Halves to even"}})},
      {"circle_form", "p starts at", "The circle's decision parameter. All four choose the same pixels.",
       choice(circleForm, {{"1-r", "1 − r"}, {"5/4-r", "5/4 − r"}, {"5-4r", "5 − 4r"}, {"3-2r", "3 − 2r"}})},
      {"circle_start", "Start", "Whether the circle is walked from (0, r) or from (r, 0).",
       choice(circleStart, {{"top", "(0, r)"}, {"right", "(r, 0)"}})},
      {"circle_tie", "At p = 0", "The circle's step at p = 0, which only the form 1 − r can meet.",
       choice(circleTie, ties)},
      {"circle_update", "Update p",
       "Whether the form 3 − 2r updates p before or after x and y move. After is widely taught, and less round.",
       choice(circleUpdate, {{"before", "Before moving"}, {"after", "After (less round)"}})},
      {"span_rows", "Edge rows",
       "The scan lines that an edge counts on. Closed shortens the lower edge where the outline passes through a "
       "vertex.",
       choice(spanRows, {{"half-open", "ymin ≤ y < ymax"}, {"closed", "ymin ≤ y ≤ ymax"}})},
      {"span_ends", "Span ends", "The pixels between two crossings: ⌈xl⌉ to ⌈xr⌉ − 1, ⌈xl⌉ to ⌊xr⌋, or both rounded.",
       choice(spanEnds, {{"half-open", "xl ≤ x < xr"}, {"inclusive", "xl ≤ x ≤ xr"}, {"nearest", "Nearest"}})},
      {"outcode_bits", "Outcode bits", "The sides that an outcode's bits stand for, from left to right.",
       TextSlot{&outcodeBits, {{"TBRL", "TBRL"}, {"LRBT", "LRBT"}, {"TBLR", "TBLR"}, {"LRTB", "LRTB"}}, tidySides}},
      {"clip_order", "Clip order", "The order in which a rectangle's sides are clipped against. Top is the largest y.",
       TextSlot{&clipOrder, {{"LRBT", "LRBT"}, {"LBRT", "LBRT"}, {"LTRB", "LTRB"}, {"TBRL", "TBRL"}}, tidySides}},
      {"vectors", "Vectors", "Whether a point is a column to the right of a matrix, or a row to its left.",
       choice(vectors, {{"column", "Columns"}, {"row", "Rows"}})},
      {"table_row", "Row shows", "The pixel printed beside p: the one that it chooses, or the one that it starts from.",
       choice(tableRow, {{"next", "Next pixel"}, {"current", "Current pixel"}})},
      {"color_rounding", "Colours", "How a computed colour becomes a whole number from 0 to 255.",
       choice(colorRounding, {{"nearest", "Nearest"}, {"truncate", "Truncate"}})},
      {"clipping", "Clipping", "Off makes every clipper pass its input on unchanged.", choice(clipping, onOff)},
      {"antialiasing", "Anti-aliasing", "Off draws one sample to a pixel, whatever the canvas's supersample is.",
       choice(antialiasing, onOff)},
      {"lighting", "Lighting", "Off ignores every light.", choice(lighting, onOff)},
  };
}

} // namespace pixelstep
