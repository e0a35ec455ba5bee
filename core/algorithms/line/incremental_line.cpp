#include "core/algorithms/line/incremental_line.hpp"

#include "core/algorithms/fill/asking.hpp"

namespace pixelstep {

Point SlopeNarrator::pointAt(Int k, const Number& minor) const {
  const LineWalk& line = stroke.line;
  return line.pixelAt(k, 0).toPoint() + line.across().toPoint() * minor;
}

std::string SlopeNarrator::slopeCode(const LineWalk& line) {
  return phrase("n ← |Δ{}|;  m ← Δ{} / n;  (x, y) ← start", line.majorAxis(), line.minorAxis()).text();
}

std::string SlopeNarrator::advanceCode(const LineWalk& line) {
  return phrase("  {} ← {} {+};  {} ← {} + m", line.majorAxis(), line.majorAxis(), line.majorOf(line.majorStep),
                line.minorAxis(), line.minorAxis())
      .text();
}

void SlopeNarrator::state(Explanation& e, Int k, bool moved) const {
  const Point exact = exactAt(k);
  if (!e.terse) e.code = pseudocode(stroke.line);
  e.variable("n", stroke.line.major);
  e.variable("m", stroke.line.slope());
  e.variable("x", exact.x, moved);
  e.variable("y", exact.y, moved);
  e.figure.dot(exact, Tone::Now);
  if (!e.pixel) e.pixel = nearestPixel(exact);
}

void SlopeNarrator::start(Explanation& e) const {
  const LineWalk& line = stroke.line;
  if (line.major == 0) {
    e.say(1, "{}. The line has no length, so there is no step to take.", stroke.opening());
  } else {
    e.say(1, "{}. The line is {} long in {}, so take {}, and add m = {} to {} at each.", stroke.opening(), line.major,
          line.majorAxis(), counted(line.major, "step", "steps"), line.slope(), line.minorAxis());
    e.work("m = Δ{} / |Δ{}| = {} / {} = {}", line.minorAxis(), line.majorAxis(), line.minorOf(line.to - line.from),
           line.major, line.slope());
    askNumber(e, "m",
              phrase("The line runs from {} to {}. What is m, the change in {} at each step", line.from, line.to,
                     line.minorAxis()),
              line.slope());
  }
  stroke.noteDirection(e);
  state(e, 0, true);
}

void SlopeNarrator::skip(Explanation& e, Int k) const {
  const LineWalk& line = stroke.line;
  e.say(2, "The first {} steps are off the canvas. Jump to {.}, exactly where they lead.", k, exactAt(k));
  e.work("{} = {} + {}·{()} = {}", line.minorAxis(), line.minorOf(line.from), k, line.slope(), line.minorAfter(k));
  state(e, k, true);
}

void SlopeNarrator::miss(Explanation& e) const {
  stroke.tellMiss(e, 2);
  e.code = pseudocode(stroke.line);
}

void SlopeNarrator::advance(Explanation& e, Int k, const Number& minor) const {
  const LineWalk& line = stroke.line;
  e.pixel = nearestPixel(exactAt(k - 1)); // the next one is not chosen yet
  state(e, k, true);
  e.line = lastLine;
  if (e.terse) return;
  e.say(lastLine, "Move along the true line to {}.", exactAt(k));
  e.work("{} + m = {} {+} = {}", line.minorAxis(), line.minorAfter(k - 1), line.slope(), line.minorAfter(k));
  e.figure.arrow(exactAt(k - 1), exactAt(k), Tone::Now);
  askNumber(e, "exact",
            phrase("{} = {} and m = {}. What is {} after the next step", line.minorAxis(), line.minorAfter(k - 1),
                   line.slope(), line.minorAxis()),
            minor);
}

} // namespace pixelstep
