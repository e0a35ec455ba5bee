#include "core/algorithms/triangle/triangle_narrator.hpp"

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/fill/vertex_colors.hpp"
#include "core/algorithms/triangle/sample_verdict.hpp"

namespace pixelstep {
namespace {

constexpr std::array<std::string_view, 3> edgeValueNames{"e₀", "e₁", "e₂"};
constexpr std::array<std::string_view, 3> weightNames{"α", "β", "γ"};
constexpr std::array<std::string_view, 3> channelNames{"red", "green", "blue"};

} // namespace

Triple TriangleNarrator::edgeValues(Pixel pixel) const {
  const auto at = [&](std::size_t i) { return facet.coverage.edgeValue(i, pixel) * (negates ? -1 : 1); };
  return {at(0), at(1), at(2)};
}

std::size_t TriangleNarrator::boundingEdge(Int y, int side) const {
  const ExactCoverage& coverage = facet.coverage;
  const RowCoverage row = coverage.row(y);
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < 3; ++i)
    if (row.edges[i].slope == side &&
        (!best || (crossingOf(coverage, i, y) - crossingOf(coverage, *best, y)).sign() == side))
      best = i;
  return *best;
}

Row TriangleNarrator::rowOf(std::vector<Value> cells) const {
  if (style.several) cells.emplace(cells.begin(), facet.corners->name());
  return {std::move(cells)};
}

Row TriangleNarrator::pixelRow(Pixel pixel) const {
  const Triple values = edgeValues(pixel);
  std::vector<Value> cells{pixel, values[0], values[1], values[2]};
  const Triple weights = weightsOf(facet.coverage, pixel);
  if (facet.coverage.row(pixel.y).covers(pixel.x))
    cells.insert(cells.end(), {weights[0], weights[1], weights[2], colorValue(colorAt(pixel))});
  else
    cells.insert(cells.end(), {{}, {}, {}, "rejected"});
  Row row = rowOf(std::move(cells));
  row.pixels = justPixel(pixel);
  row.flagged = std::ranges::min(weights) == 0;
  return row;
}

Row TriangleNarrator::spanRow(Int y) const {
  const PixelRun run = facet.coverage.row(y).solved(facet.coverage.box());
  const auto bound = [&](int side) {
    return crossingOf(facet.coverage, boundingEdge(y, side), y) + style.sampleOffset;
  };
  const auto end = [&](Int x) { return run.empty() ? Value() : Value(x); };
  Row row = rowOf({y, bound(1), bound(-1), end(run.first), end(run.last), run.size()});
  if (!run.empty()) row.pixels = PixelBox{{run.first, y}, run.size(), 1};
  return row;
}

void TriangleNarrator::giveVerdict(Explanation& e, Pixel pixel) const {
  if (e.asked == pixel) e.verdict = verdictOn(*facet.corners, pixel, style.sampleOffset, style.several);
}

void TriangleNarrator::markTriangle(Explanation& e) const {
  const PixelBox& box = facet.coverage.box();
  if (box.width > 0) e.figure.cells(box.origin, box.last(), Tone::Ghost);
  if (style.several) facet.corners->outline(e.figure, Tone::Window);
  e.variable("area2", facet.coverage.twiceArea());
  e.list("Corners", {"", "At", "Colour"}, 3, 0, 0, [&](std::size_t i) {
    return std::vector<Value>{facet.corners->name(i), corner(i), tripleValue(facet.colors[i])};
  });
}

void TriangleNarrator::markRejected(Explanation& e, Pixel current) const {
  constexpr Int rowsShown = 64;
  const PixelBox& box = facet.coverage.box();
  const auto mark = [&](Int y, Int first, Int last) {
    if (y == current.y) last = std::min(last, current.x - 1);
    const Int width = box.width <= rowsShown ? 1 : last - first + 1;
    for (Int x = first; x <= last; x += width) e.figure.cells({x, y}, {x + width - 1, y}, Tone::Rejected);
  };
  for (Int y = std::max(box.origin.y, current.y - rowsShown); y <= current.y; ++y) {
    const PixelRun covered = facet.coverage.row(y).solved(box);
    mark(y, box.origin.x, covered.empty() ? box.last().x : covered.first - 1);
    if (!covered.empty()) mark(y, covered.last + 1, box.last().x);
  }
}

void TriangleNarrator::markPixel(Explanation& e, Pixel pixel, bool tested) const {
  e.variable("P", sampleOf(pixel), tested);
  markTriangle(e);
  if (style.traversal == Traversal::Box && !e.terse) markRejected(e, pixel);
  const Triple values = edgeValues(pixel);
  for (std::size_t i = 0; i < 3; ++i) e.variable(edgeValueNames[i], values[i], tested);
  e.focusOn(pixel);
  e.figure.dot(sampleOf(pixel), Tone::Now);
}

void TriangleNarrator::markWeights(Explanation& e, Pixel pixel, bool changed) const {
  constexpr std::array<Tone, 3> tones{Tone::Window, Tone::Result, Tone::Candidate};
  const Triple weights = weightsOf(facet.coverage, pixel);
  const glm::dvec2 sample = sampleOf(pixel).toVec();
  for (std::size_t i = 0; i < 3; ++i) {
    e.variable(weightNames[i], weights[i], changed);
    if (e.terse) continue;
    const glm::dvec2 from = corner(i + 1).toVec();
    const glm::dvec2 to = corner(i + 2).toVec();
    if (weights[i].sign() > 0) e.figure.area({sample, from, to}, tones[i]);
    e.figure.segment(sample, corner(i), Tone::Now);
    e.figure.label((sample + from + to) / 3.0, phrase("{} = {}", weightNames[i], weights[i]), tones[i]);
  }
}

void TriangleNarrator::setUp(Explanation& e) const {
  const ExactCoverage& coverage = facet.coverage;
  const Corners& corners = *facet.corners;
  const PixelBox& box = coverage.box();
  if (coverage.twiceArea().sign() == 0)
    e.say(1, "The corners of {} are in line: it has no area, and covers no pixel.", corners.name());
  else if (box.width == 0)
    e.say(1, "The box of {} holds no sample{}, so it covers no pixel.", corners.name(),
          coverage.boxIsCut() ? " of the canvas" : "");
  else
    e.say(1, "The box of {}{} runs from {} to {}. Inside, the edge functions e₀, e₁, e₂ of {}, {}, {} are {}.",
          corners.name(), coverage.boxIsCut() ? ", cut to the canvas," : "", box.origin, box.last(),
          corners.edgeName(0), corners.edgeName(1), corners.edgeName(2),
          coverage.twiceArea().sign() > 0 ? "positive" : "negative, as area2 is");
  e.work("area2 = {} × {} = {}", corner(1) - corner(0), corner(2) - corner(0), coverage.twiceArea());
  markTriangle(e);
  e.events.emplace_back(style.traversal == Traversal::Box ? "box" : "spans");
  if (coverage.twiceArea().sign() < 0) e.events.emplace_back("clockwise");
  askNumber(e, "area2",
            phrase("The corners are {} {}, {} {} and {} {}. What is area2 = ({} − {}) × ({} − {})", corners.name(0),
                   corner(0), corners.name(1), corner(1), corners.name(2), corner(2), corners.name(1), corners.name(0),
                   corners.name(2), corners.name(0)),
            coverage.twiceArea());
}

void TriangleNarrator::light(Explanation& e, std::size_t index) const {
  const Triple normal = normalOf(*facet.corners->vertices[index]);
  const Number cosine = cosineBetween(normal, *style.light);
  const std::string name = facet.corners->name(index);
  if (cosine.sign() > 0)
    e.say(2, "At {}, the normal and the light, both normalised, give n·l = {}.", name, cosine);
  else
    e.say(2, "At {}, n·l = {}: the surface does not face the light, so it is black.", name, cosine);
  e.work("c{} = {} × {} = {}", name, tripleValue(facet.unlit[index]), std::max<Number>(0, cosine),
         tripleValue(facet.colors[index]));
  markTriangle(e);
  e.variable("n", tripleValue(normal), true);
  e.variable("l", tripleValue(*style.light));
  e.variable("n·l", cosine, true);
  if (e.terse) return;
  e.lists.back().focus = index;
  e.lists.back().focusCount = 1;
  askNumber(e, "cosine",
            phrase("At {}, n = {} and l = {}. What is n·l once both are normalised", name, tripleValue(normal),
                   tripleValue(*style.light)),
            cosine);
  e.figure.dot(corner(index), Tone::Now);
  e.figure.callout(corner(index), phrase("n·l = {}", cosine));
}

void TriangleNarrator::test(Explanation& e, Pixel pixel) const {
  const ExactCoverage& coverage = facet.coverage;
  const Triple values = edgeValues(pixel);
  const Triple weights = weightsOf(coverage, pixel);
  const std::size_t edge = decidingEdge(coverage, pixel);
  const std::string name = facet.corners->edgeName(edge);
  const bool level = coverage.edgeFunction(edge).perX.sign() == 0;
  const bool covered = coverage.row(pixel.y).covers(pixel.x);
  if (weights[edge].sign() < 0)
    e.say(line(4), "Reject {}: {} = {}, so it is outside edge {}.", pixel, edgeValueNames[edge], values[edge], name);
  else if (!covered)
    e.say(line(4), "Reject {}: it is on {}, and {} belongs to the triangle beyond it.", pixel, name,
          level ? "the edge at the largest y" : "a right edge");
  else if (weights[edge].sign() == 0)
    e.say(line(3), "Keep {}: it is on {}, and a triangle owns its {}.", pixel, name,
          level ? "edge at the smallest y" : "left edges");
  else
    e.say(line(3), "Keep {}: {}, {} and {} all have the sign of area2, so it is inside.", pixel, values[0], values[1],
          values[2]);
  noteTests(e);
  if (weights[edge].sign() == 0) e.events.emplace_back("tie");
  if (e.terse) return markPixel(e, pixel, true);
  giveVerdict(e, pixel);
  askNumber(e, "e",
            phrase("Edge {} runs from {} to {}. What is its edge function {} at P = {}", name, corner(edge + 1),
                   corner(edge + 2), edgeValueNames[edge], sampleOf(pixel)),
            values[edge]);
  askChoice(e, "inside",
            phrase("The edge functions are {}, {} and {}, and area2 = {}. What happens to {}", values[0], values[1],
                   values[2], coverage.twiceArea(), pixel),
            {"drawn", "rejected"}, covered ? 0 : 1);
  const std::string from = facet.corners->name(edge + 1);
  e.work("{} = ({} − {}) × (P − {}) = {} × {} = {}", edgeValueNames[edge], facet.corners->name(edge + 2), from, from,
         corner(edge + 2) - corner(edge + 1), sampleOf(pixel) - corner(edge + 1), values[edge]);
  if (!covered) e.figure.cell(pixel, Tone::Rejected);
  markPixel(e, pixel, true);
  if (weights[edge].sign() <= 0) e.figure.segment(corner(edge + 1), corner(edge + 2), Tone::Now);
}

void TriangleNarrator::span(Explanation& e, Int y) const {
  const ExactCoverage& coverage = facet.coverage;
  const PixelRun run = coverage.row(y).solved(coverage.box());
  const std::array edges{boundingEdge(y, 1), boundingEdge(y, -1)};
  const Number scanLine = y + style.sampleOffset;
  const std::array ends{crossingOf(coverage, edges[0], y), crossingOf(coverage, edges[1], y)};
  const bool onTop = scanLine == std::max({corner(0).y, corner(1).y, corner(2).y});
  if (onTop)
    e.say(line(3), "Row {} is at the triangle's largest y, which it does not own.", y);
  else
    e.say(line(3), "Row {} enters through {} and leaves through {}, and covers {}{}.", y,
          facet.corners->edgeName(edges[0]), facet.corners->edgeName(edges[1]), counted(run.size(), "pixel", "pixels"),
          coverage.boxIsCut() ? " of the canvas" : "");
  const auto shown = [&](const Number& x) { return style.sampleOffset == 0 ? x : phrase("{} − ½", x + half()); };
  if (!onTop)
    e.work("x from ⌈{}⌉ = {} to ⌈{}⌉ − 1 = {}", shown(ends[0]), ends[0].ceil(), shown(ends[1]), ends[1].ceil() - 1);
  e.variable("y", y, true);
  markTriangle(e);
  e.figure.line(Point{0, scanLine}, Point{1, scanLine}, Tone::Candidate);
  for (std::size_t i = 0; i < 2; ++i) {
    e.variable(i == 0 ? "xl" : "xr", ends[i] + style.sampleOffset, true);
    e.figure.diamond(Point{ends[i] + style.sampleOffset, scanLine}, Tone::Now);
  }
  if (run.empty()) return;
  e.figure.cells({run.first, y}, {run.last, y}, Tone::Candidate);
  e.pixel = Pixel{run.first, y};
  if (ends[0].isWhole() || ends[1].isWhole()) e.events.emplace_back("tie");
  askPixel(e, "first", phrase("Which is the first pixel that {} covers on row {}", facet.corners->name(), y),
           {run.first, y});
  askPixel(e, "last", phrase("Which is the last pixel that it covers on row {}", y), {run.last, y});
}

void TriangleNarrator::weigh(Explanation& e, Pixel pixel) const {
  const Corners& corners = *facet.corners;
  e.say(line(5),
        "P cuts the triangle in three. Each corner weighs the share opposite it: {} has P{}, {} has P{}, {} has P{}.",
        corners.name(0), corners.edgeName(0), corners.name(1), corners.edgeName(1), corners.name(2),
        corners.edgeName(2));
  e.work("(α, β, γ) = {} / {()} = {}", tripleValue(edgeValues(pixel)), facet.coverage.twiceArea(),
         tripleValue(weightsOf(facet.coverage, pixel)));
  markPixel(e, pixel, false);
  markWeights(e, pixel, true);
  // Each corner's weight takes its turn.
  const auto asked = static_cast<std::size_t>(floorMod<Int>(pixel.x + pixel.y, 3));
  askNumber(e, "weight",
            phrase("At {}, (e₀, e₁, e₂) = {} and area2 = {}. What is {}, the weight of {}", pixel,
                   tripleValue(edgeValues(pixel)), facet.coverage.twiceArea(), weightNames[asked], corners.name(asked)),
            weightsOf(facet.coverage, pixel)[asked]);
}

void TriangleNarrator::shade(Explanation& e, Pixel pixel) const {
  const Triple weights = weightsOf(facet.coverage, pixel);
  e.say(line(6), "Plot {} in {}, {}.", pixel, colorValue(colorAt(pixel)),
        facet.shading.flat() ? "the colour of all three corners" : "the corners' colours blended by their weights");
  const auto term = [&](std::size_t i) { return phrase("{()}·c{}", weights[i], facet.corners->name(i)); };
  e.work("{} + {} + {} = {.}", term(0), term(1), term(2), tripleValue(facet.shading.exactAt(pixel)));
  markPixel(e, pixel, style.traversal == Traversal::Spans);
  markWeights(e, pixel, style.traversal == Traversal::Spans);
  giveVerdict(e, pixel);
  if (e.terse || facet.shading.flat() || style.traversal == Traversal::Spans) return;
  const auto& [a, b, c] = facet.colors;
  const std::size_t channel = a[0] != b[0] || a[0] != c[0] ? 0 : (a[1] != b[1] || a[1] != c[1] ? 1 : 2);
  askNumber(e, "channel",
            phrase("The weights are {}, and the corners' {} values are {}. Which whole value does {} get",
                   tripleValue(weights), channelNames[channel], tripleValue({a[channel], b[channel], c[channel]}),
                   pixel),
            colorAt(pixel).channel(channel));
}

} // namespace pixelstep
