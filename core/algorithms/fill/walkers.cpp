#include "core/algorithms/fill/walkers.hpp"

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/triangle/sample_verdict.hpp"

namespace pixelstep {

void Join::layOut(const Number& sampleOffset, Int thickness, const PixelBox& canvas) {
  steep = (r.y - q.y).abs() > (r.x - q.x).abs();
  const auto turned = [&](const Point& point) {
    return (steep ? Point{point.y, point.x} : point) - Point{sampleOffset, sampleOffset};
  };
  const Point from = turned(q);
  const Point to = turned(r);
  colors = from.x <= to.x ? Gradient{from.x, to.x, qColor, rColor} : Gradient{to.x, from.x, rColor, qColor};
  slope = from.x == to.x ? 0 : (to.y - from.y) / (to.x - from.x);
  const Number overhang = Number::fraction(thickness - 1, 2);
  vAtZero = from.y - slope * from.x - overhang;

  const Pixel low = pixelAt(canvas.origin.x, canvas.origin.y);
  const Pixel high = pixelAt(canvas.last().x, canvas.last().y);
  us = {std::max((colors.from - overhang).roundHalfUp(), low.x),
        std::min((colors.to + overhang).roundHalfUp(), high.x)};
  const Number least = low.y - thickness - vAtZero;
  const Number most = high.y + 1 - vAtZero;
  if (slope.sign() != 0)
    us = {std::max(us.first, ((slope > 0 ? least : most) / slope).floor()),
          std::min(us.last, ((slope > 0 ? most : least) / slope).ceil())};
  else if (least > 0 || most < 0)
    us = {};
}

Int EdgeWalkNarrator::countHoles(const PixelSet& painted, const auto& visit) const {
  const ExactCoverage inside = coverage();
  Int holes = 0;
  for (Int y = inside.box().origin.y; y <= inside.box().last().y; ++y) {
    const PixelRun run = inside.row(y).solved(inside.box());
    const Int missed = run.size() - painted.count(y, run.first, run.last);
    if (missed > 0) visit(y, run);
    holes += missed;
  }
  return holes;
}

Row EdgeWalkNarrator::row(const Number& t, const Join& join) const {
  const auto hex = [&](const Triple& color) { return toHex(ColorRamp(color, {}, conventions.colorRounding).color()); };
  return {{t, join.q, hex(join.qColor), join.r, hex(join.rColor), {}}, std::nullopt, lerp(join.q, join.r, half())};
}

Row EdgeWalkNarrator::holesRow(const PixelSet& painted) const {
  const Int holes = countHoles(painted, [](Int, PixelRun) {});
  return {.cells = {{}, {}, {}, {}, {}, holes}, .flagged = holes > 0};
}

void EdgeWalkNarrator::begin(Explanation& e, Int joins) const {
  e.say(1, "Walk from {} towards {} and {} in steps of α = {}, which makes {} lines.", corners.name(0), corners.name(1),
        corners.name(2), alpha, joins);
  const Point far = corners.vertices[2]->at.snapped() - corners.vertices[1]->at.snapped();
  const Number length = std::max(far.x.abs(), far.y.abs());
  if (length.sign() != 0) {
    const Number gap = alpha * coverage().twiceArea().abs() / length / thickness;
    e.work("Each line is {.} from the next in {}, {}.", gap, far.y.abs() > far.x.abs() ? "x" : "y",
           gap > 1 ? "and more than a pixel can leave holes" : "which is within a pixel");
  }
  e.variable("α", alpha);
  for (const std::size_t end : {1U, 2U}) e.figure.arrow(corners.vertices[0]->at, corners.vertices[end]->at, Tone::Now);
}

void EdgeWalkNarrator::show(Explanation& e, const Number& t, const Join& join, bool moved) const {
  e.variable("α", alpha);
  e.variable("t", t, moved);
  e.variable("Q", join.q, moved);
  e.variable("R", join.r, moved);
  if (e.terse) return;
  e.figure.segment(join.q, join.r, Tone::Now);
  for (const auto& [at, name] : {std::pair(&join.q, "Q"), std::pair(&join.r, "R")}) {
    e.figure.segment(corners.vertices[0]->at, *at, Tone::Result);
    e.figure.diamond(*at, Tone::Now);
    e.figure.label(*at, name, Tone::Now);
  }
}

void EdgeWalkNarrator::walk(Explanation& e, const Number& t, const Join& join) const {
  e.say(3, "At t = {}, Q is that far along {}{}, and R along {}{}.", t, corners.name(0), corners.name(1),
        corners.name(0), corners.name(2));
  const auto term = [&](std::size_t end, const Point& at) {
    const Point from = corners.vertices[0]->at.snapped();
    return phrase("{} + {()}·{} = {}", from, t, corners.vertices[end]->at.snapped() - from, at);
  };
  e.work("Q = {};   R = {}", term(1, join.q), term(2, join.r));
  show(e, t, join, true);
  if (e.terse || t == 0 || t == 1) return;
  const auto ask = [&](const char* walker, std::size_t end, const Point& at) {
    askPoint(e, walker,
             phrase("{} walks from {} to {}. Where is it at t = {}", walker, corners.vertices[0]->at.snapped(),
                    corners.vertices[end]->at.snapped(), t),
             at);
  };
  ask("Q", 1, join.q);
  ask("R", 2, join.r);
}

void EdgeWalkNarrator::plot(Explanation& e, const Number& t, const Join& join, Int u, Pixel pixel, Color color,
                            bool again) const {
  if (canvas.contains(pixel))
    e.say(5, "Plot {} in {}{}.", pixel, colorValue(color), again ? ", over what an earlier line drew there" : "");
  else
    e.say(5, "{} is off the canvas.", pixel);
  if (e.asked)
    e.because(*e.asked, "the nearest pixel at {} = {} to the line for t = {}, from Q {} to R {}",
              join.steep ? "y" : "x", u, t, join.q, join.r);
  if (!e.terse) e.working = blendValue(join.colors.fromColor, join.colors.toColor, join.colors.share(u));
  show(e, t, join, false);
  e.focusOn(pixel);
}

void EdgeWalkNarrator::holes(Explanation& e, const PixelSet& painted) const {
  constexpr std::size_t mostMarked = 2000;
  const Int holes = countHoles(painted, [&](Int y, PixelRun run) {
    for (Int x = run.first; x <= run.last && e.figure.marks.size() < mostMarked; ++x)
      if (!painted.contains({x, y})) e.figure.cell({x, y}, Tone::Now);
  });
  if (holes == 0)
    e.say(6, "The lines reached every pixel inside {}.", corners.name());
  else
    e.say(6, "The lines missed {} inside {}: α = {} is too coarse.", counted(holes, "pixel", "pixels"), corners.name(),
          alpha);
  e.variable("holes", holes, true);
  if (holes > 0) e.events.emplace_back("holes");
  if (holes <= 20)
    askNumber(e, "holes", phrase("How many pixels that {} covers did no line reach", corners.name()), holes);
}

Value EdgeWalkNarrator::remarkOn(Pixel pixel, bool named) const {
  const ExactCoverage here = exactCoverage(corners.points(), conventions.sampleOffset(), justPixel(pixel));
  if (here.box().width == 0 || weightsOf(here, pixel)[decidingEdge(here, pixel)].sign() < 0)
    return here.twiceArea().sign() == 0
               ? phrase("the corners of {} are in line, and no line Q R passes here", corners.name())
               : verdictOn(corners, pixel, conventions.sampleOffset(), named);
  if (!canvas.contains(pixel)) return phrase("inside {}, but off the canvas", corners.name());
  const Number t = 1 - weightsOf(here, pixel)[0];
  const Number before = alpha * (t / alpha).floor();
  if (before == t || t == 1)
    return phrase("a hole: it is on the line for t = {}, which rounds to the pixels beside it", t);
  return phrase("a hole: it lies at t = {}, between the lines for t = {} and {}", t, before,
                std::min<Number>(before + alpha, 1));
}

} // namespace pixelstep
