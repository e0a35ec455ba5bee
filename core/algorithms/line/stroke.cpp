#include "core/algorithms/line/stroke.hpp"

namespace pixelstep {
namespace {

Int project(Pixel offset, Pixel direction) { return offset.x * direction.x + offset.y * direction.y; }

/// How the parameter t changes over a stroke's pixels.
struct Gradient {
  Point start;
  Pixel step; ///< one pixel along the longer axis, the way that t grows
  Number perStep;

  explicit Gradient(const Stroke& stroke) : start(stroke.from.vertex->at.snapped()) {
    const Point change = stroke.to.vertex->at.snapped() - start;
    step = change.y.abs() > change.x.abs() ? Pixel{0, change.y.sign()} : Pixel{change.x.sign(), 0};
    if (step != Pixel()) perStep = 1 / dot(change, step.toPoint());
  }

  Number at(Pixel pixel) const { return dot(pixel.toPoint() - start, step.toPoint()) * perStep; }
};

ColorRamp rampFrom(const Stroke& stroke, const Gradient& gradient, Pixel pixel) {
  return {stroke.from.vertex->shade->color, stroke.to.vertex->shade->color, gradient.at(pixel), gradient.perStep,
          stroke.style.rounding};
}

} // namespace

Stroke::Fate Stroke::fateAt(Pixel at) const {
  const Pixel pixel = style.pen.pixelOf(at);
  const Int along = project(pixel - from.pixel, line.majorStep);
  if ((along == 0 && !from.isDrawn) || (line.majorOf(pixel) == line.majorOf(to.pixel) && !to.isDrawn))
    return Fate::Joint;
  return style.dash.isOnAt(from.distance + (to.distance < from.distance ? -along : along)) ? Fate::Drawn : Fate::Gap;
}

Number Stroke::parameterAt(Pixel at) const { return Gradient(*this).at(style.pen.pixelOf(at)); }

Color Stroke::colorAt(Pixel at) const {
  return style.hasColors ? rampFrom(*this, Gradient(*this), style.pen.pixelOf(at)).color() : style.color;
}

Value Stroke::opening() const {
  if (style.pen.samples > 1)
    return phrase("In samples, the line runs from {} to {}. Start at the first", line.from, line.to);
  if (from.vertex->at == from.pixel.toPoint() && to.vertex->at == to.pixel.toPoint())
    return phrase("Start at {}", line.from);
  return phrase("The ends {.} and {.} round to {} and {}. Start at the first", from.vertex->at, to.vertex->at,
                line.from, line.to);
}

void Stroke::tellPlot(Explanation& e, int codeLine, Pixel at) const {
  e.focusOn(at);
  e.line = codeLine;
  if (e.terse) return;
  const Fate fate = fateAt(at);
  if (fate == Fate::Joint) return e.say(codeLine, "{} is a joint that an earlier segment drew.", at);
  if (fate == Fate::Gap) return e.say(codeLine, "{} falls in a gap of the dash pattern, so it is left out.", at);

  const Pixel first = at + line.across() * style.across.first;
  const Pixel last = at + line.across() * style.across.last;
  Value what = at;
  if (first != last) {
    what = phrase("{}, widened to a {} from {} to {}", at, line.steep ? "row" : "column", first, last);
    e.figure.cells(first, last, Tone::Now);
  }
  if (!style.hasColors) return e.say(codeLine, "Plot {}.", what);
  e.say(codeLine, "Plot {}. There t = {}, so the colour is {}.", what, parameterAt(at), colorValue(colorAt(at)));
  const auto channels = [](const StrokeEnd& end) {
    const Triple& color = end.vertex->shade->color;
    return phrase("({.}, {.}, {.})", color[0], color[1], color[2]);
  };
  e.work("(1 − t)·c₀ + t·c₁ = {()}·{} + {()}·{}", 1 - parameterAt(at), channels(from), parameterAt(at), channels(to));
}

void Stroke::judge(Explanation& e, Pixel at, const Value& reason) const {
  if (!e.asked) return;
  const Fate fate = fateAt(at);
  if (fate == Fate::Joint)
    e.verdict = "not drawn again: it is a joint, which an earlier segment drew";
  else if (fate == Fate::Gap)
    e.verdict =
        phrase("in a gap of the dash pattern, {} from {}",
               counted(project(style.pen.pixelOf(at) - from.pixel, line.majorStep), "pixel", "pixels"), from.pixel);
  else
    e.verdict = e.asked == at
                    ? reason
                    : phrase("under the pen, {} wide, where {}", style.pen.wholeWidth() * style.pen.samples, reason);
}

void Stroke::noteDirection(Explanation& e) const {
  const Pixel change = line.to - line.from;
  if (line.steep) e.events.emplace_back("steep");
  if (signOf(change.x) * signOf(change.y) < 0) e.events.emplace_back("negative-slope");
  if (change.x <= 0 || change.y < 0 || line.steep) e.events.emplace_back("other-octant");
}

void Stroke::tellMiss(Explanation& e, int codeLine) const {
  e.say(codeLine, "No pixel of the line from {} to {} is on the canvas, so it is skipped.", line.from, line.to);
}

Row Stroke::withColor(Row row, Pixel at) const {
  if (style.hasColors) row.cells.insert(row.cells.end(), {parameterAt(at), colorValue(colorAt(at))});
  return row;
}

std::optional<Color> Brush::inkAt(Pixel at) {
  if (stroke_->fateAt(at) != Stroke::Fate::Drawn) return std::nullopt;
  if (!stroke_->style.hasColors) return stroke_->style.color;
  const Pixel pixel = stroke_->style.pen.pixelOf(at);
  if (!ramp_) {
    const Gradient gradient(*stroke_);
    ramp_ = rampFrom(*stroke_, gradient, pixel);
    rampAt_ = pixel;
    rampStep_ = gradient.step;
  }
  for (; project(pixel - rampAt_, rampStep_) > 0; rampAt_ = rampAt_ + rampStep_) ramp_->advance();
  return ramp_->color();
}

std::vector<Pixel> cornerOf(const LineStyle& style, Pixel joint, Pixel arriving, Pixel leaving,
                            const PixelBox& canvas) {
  const Pixel middle = style.pen.middleSample(joint);
  const LineWalk in({}, arriving, Tie::Diagonal);
  const LineWalk out({}, leaving, Tie::Diagonal);
  std::vector<Pixel> corner;
  if (in.steep == out.steep || !canvas.grown(style.across.last).contains(middle)) return corner;

  // A mitre: whatever both segments would cover if they went on through the joint.
  const auto wouldCover = [&](const LineWalk& line, Pixel offset) {
    return style.across.contains(line.minorOf(offset - line.pixelAfter(project(offset, line.majorStep))));
  };
  for (Int y = style.across.first; y <= style.across.last; ++y) {
    for (Int x = style.across.first; x <= style.across.last; ++x) {
      const Pixel offset{x, y};
      const Pixel fromJoint = style.pen.pixelOf(middle + offset) - joint;
      if (project(fromJoint, in.majorStep) > 0 && project(fromJoint, out.majorStep) < 0 && wouldCover(in, offset) &&
          wouldCover(out, offset))
        corner.push_back(middle + offset);
    }
  }
  return corner;
}

} // namespace pixelstep
