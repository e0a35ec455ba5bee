#include "core/algorithms/line/decision_line.hpp"

namespace pixelstep {
namespace {

constexpr int linesInLoop = 7;

} // namespace

std::vector<std::string> DecisionNarrator::withLoop(std::vector<std::string> setUp, const LineWalk& line) {
  const std::string u = line.majorAxis();
  const std::string v = line.minorAxis();
  const auto move = [](const std::string& name, Pixel step) {
    return name + " ← " + name + (step.x + step.y > 0 ? " + 1" : " − 1");
  };
  setUp.insert(setUp.end(), {"repeat Δ" + u + " times", "  " + move(u, line.majorStep),
                             line.threshold == 0 ? "  if p < 0" : "  if p ≤ 0", "    p ← p + 2Δ" + v, "  else",
                             "    " + move(v, line.minorStep) + ";  p ← p + 2Δ" + v + " − 2Δ" + u, "  plot (x, y)"});
  return setUp;
}

Listing DecisionNarrator::listing(std::vector<std::string> code, const Conventions& conventions) {
  return {std::move(code),
          {{"k", "k"},
           {"p", "pₖ"},
           {"choice", "Choice"},
           {"x,y", conventions.tableRow == TableRow::Next ? "Next pixel" : "Pixel"}},
          {"line_tie", "line_order", "table_row"},
          {&mistakes::otherTieRule, &mistakes::startDoublesBoth, &mistakes::startSwapsDeltas,
           &mistakes::updateFromWrongBranch, &mistakes::updateNotDoubled, &mistakes::signReadBackwards}};
}

int DecisionNarrator::loopLine(int index) const { return linesOfSetUp() + index; }

Contest DecisionNarrator::contest(const LineDecision& d) const {
  const Pixel loser = d.from + line().majorStep + (d.diagonal ? Pixel() : line().minorStep);
  return {d.k, d.p, d.from, d.next, loser, d.diagonal, line().threshold > 0};
}

Value DecisionNarrator::deltas() const {
  return phrase("Δx = {} and Δy = {}", std::abs(line().to.x - line().from.x), std::abs(line().to.y - line().from.y));
}

/// Where the line passes the midpoint, as the screen shows it.
const char* DecisionNarrator::side(bool diagonal) const {
  const bool greater = (line().minorOf(line().minorStep) > 0) == diagonal;
  if (line().steep) return greater ? "right of" : "left of";
  return greater == (conventions_.yAxis == YAxis::Up) ? "above" : "below";
}

void DecisionNarrator::state(Explanation& e, Pixel at, Int p, bool pChanged) const {
  if (!e.terse) e.code = code();
  e.variable("Δx", std::abs(line().to.x - line().from.x));
  e.variable("Δy", std::abs(line().to.y - line().from.y));
  e.variable("x", at.x);
  e.variable("y", at.y);
  e.variable("p", p, pChanged);
}

void DecisionNarrator::start(Explanation& e, Int p) const {
  const Stroke::Fate fate = stroke_.fateAt(line().from);
  const char* action = fate == Stroke::Fate::Joint ? "which is already drawn" : "which is in a gap of the dashes";
  const Value rest = line().major == 0
                         ? "The line has no length, so that is all"
                         : phrase("Each step towards {} moves by one in {}", line().to, line().majorAxis());
  e.say(loopLine(0), "{}, {}. {}.", stroke_.opening(), fate == Stroke::Fate::Drawn ? "and plot it" : action, rest);
  e.working = firstP();
  state(e, line().from, p, true);
  e.focusOn(line().from);
  stroke_.noteDirection(e);
  stroke_.judge(e, line().from, phrase("{} is the start of the line to {}", line().from, line().to));
  if (line().major > 0) askForP(e, 0, phrase("The line runs from {} to {}", line().from, line().to), p);
}

void DecisionNarrator::skip(Explanation& e, Int k) const {
  e.say(loopLine(1), "The first {} decisions are off the canvas. Jump to {}, exactly where they lead.", k,
        line().pixelAfter(k));
  e.work("{} of them are diagonal, so p{_} = 2·{}·{} − {} − 2·{}·{} = {}", line().diagonalsIn(k), k, line().minor,
         k + 1, line().major, line().major, line().diagonalsIn(k), line().pAfter(k));
  state(e, line().pixelAfter(k), line().pAfter(k), true);
  e.focusOn(line().pixelAfter(k));
}

void DecisionNarrator::miss(Explanation& e) const {
  stroke_.tellMiss(e, loopLine(1));
  e.code = code();
}

Row DecisionNarrator::row(const LineDecision& d) const {
  const Pixel shown = conventions_.tableRow == TableRow::Next ? d.next : d.from;
  const std::string choice = d.diagonal ? "diagonal" : "straight";
  return stroke_.withColor({{d.k, d.p, d.p == 0 ? choice + " (tie)" : choice, shown}, justPixel(shown), {}, d.p == 0},
                           shown);
}

void DecisionNarrator::decide(Explanation& e, const LineDecision& d) const {
  const int codeLine = loopLine(d.diagonal ? 6 : 4);
  e.line = codeLine;
  state(e, d.next, d.nextP, true);
  contest(d).tell(e);
  if (e.terse) return;

  const Point midpoint = midpointAfter(d.from);
  const Value outcome =
      phrase("{} {} {}", line().minorAxis(), d.diagonal ? "moves to" : "stays at", line().minorOf(d.next));
  if (d.p == 0)
    e.say(codeLine, "{} = 0 is a tie: the line passes through the midpoint. Ties go {}, so {}.", nameOfP(d.k, midpoint),
          d.diagonal ? "diagonally" : "straight", outcome);
  else
    e.say(codeLine, "{} = {} is {}: the line passes {} the midpoint, so {}.", nameOfP(d.k, midpoint), d.p,
          d.p < 0 ? "negative" : "positive", side(d.diagonal), outcome);
  if (d.diagonal)
    e.work("p{_} = p{_} + 2Δ{} − 2Δ{} = {} + {} − {} = {}", d.k + 1, d.k, line().minorAxis(), line().majorAxis(), d.p,
           2 * line().minor, 2 * line().major, d.nextP);
  else
    e.work("p{_} = p{_} + 2Δ{} = {} + {} = {}", d.k + 1, d.k, line().minorAxis(), d.p, 2 * line().minor, d.nextP);
  if (d.k + 1 < line().major) askForP(e, d.k + 1, phrase("p{_} = {}, {}", d.k, d.p, deltas()), d.nextP);
  e.figure.diamond(midpoint, Tone::Now);
  mark(e.figure, d, midpoint);
}

void DecisionNarrator::plot(Explanation& e, const LineDecision& d) const {
  if (d.k + 1 == line().major)
    e.work("That is the end: all Δ{} = {} steps are taken.", line().majorAxis(), line().major);
  else
    e.work("p{_} = {} decides the next pixel.", d.k + 1, d.nextP);
  stroke_.tellPlot(e, loopLine(linesInLoop), d.next);
  if (e.asked) stroke_.judge(e, d.next, contest(d).win());
  state(e, d.next, d.nextP, false);
}

} // namespace pixelstep
