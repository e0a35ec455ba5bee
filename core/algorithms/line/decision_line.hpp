#pragma once

#include "core/algorithms/line/contest.hpp"
#include "core/algorithms/line/polylines.hpp"

// Bresenham's line and the midpoint line are one walk, with the same p, told in two ways.

namespace pixelstep {

struct LineDecision {
  Int k;
  Int p;
  Pixel from;
  bool diagonal;
  Pixel next;
  Int nextP;
};

/// The words and marks for the walk. A subclass says what p means.
class DecisionNarrator {
public:
  DecisionNarrator(const Stroke& stroke, const Conventions& conventions) : stroke_(stroke), conventions_(conventions) {}
  virtual ~DecisionNarrator() = default;

  static Listing listing(std::vector<std::string> code, const Conventions& conventions);

  void start(Explanation& e, Int p) const;
  void skip(Explanation& e, Int k) const;
  void miss(Explanation& e) const;
  Row row(const LineDecision& d) const;
  void decide(Explanation& e, const LineDecision& d) const;
  void plot(Explanation& e, const LineDecision& d) const;

  /// The loop of the pseudocode, after the lines that set p up.
  static std::vector<std::string> withLoop(std::vector<std::string> setUp, const LineWalk& line);

protected:
  virtual std::vector<std::string> code() const = 0;
  virtual int linesOfSetUp() const = 0;
  /// The working for the first p.
  virtual Value firstP() const = 0;
  /// What the sentence about a decision calls its p.
  virtual Value nameOfP(Int k, const Point& midpoint) const = 0;
  virtual void mark(Figure& figure, const LineDecision& d, const Point& midpoint) const = 0;

  Point midpointAfter(Pixel from) const {
    return (from + line().majorStep).toPoint() + line().minorStep.toPoint() * half();
  }

  const LineWalk& line() const { return stroke_.line; }

private:
  /// The number of a line of the loop, counted from 1.
  int loopLine(int index) const;
  Contest contest(const LineDecision& d) const;
  Value deltas() const;
  const char* side(bool diagonal) const;
  void state(Explanation& e, Pixel at, Int p, bool pChanged) const;

  const Stroke& stroke_;
  const Conventions& conventions_;
};

void walkByDecisions(const Stroke& stroke, auto brush, const DecisionNarrator& tell, auto& t) {
  LineWalk line = stroke.line; // a copy, so that the loop can keep it in registers
  std::optional<StepRange> range = stroke.stepsNear(t.bounds());
  if (!range) return t.step([&](Explanation& e) { tell.miss(e); });

  Int firstP = 2 * line.minor - line.major;
  if (t.slips(mistakes::startDoublesBoth)) firstP = 2 * (line.minor - line.major);
  if (t.slips(mistakes::startSwapsDeltas)) firstP = 2 * line.major - line.minor;
  if (range->first == 0) brush.paint(t, 0, line.from);
  t.step([&](Explanation& e) { tell.start(e, firstP); });
  if (range->first > 0) t.step([&](Explanation& e) { tell.skip(e, range->first); });

  brush.along(line, *range, t, [&](auto&& quickest) {
    Pixel at = line.pixelAfter(range->first);
    Int p = range->first == 0 ? firstP : line.pAfter(range->first);
    for (Int k = range->first; k < range->end; ++k) {
      const Branch branch(p >= line.threshold, p, t);
      const bool diagonal = branch.diagonal;
      const Pixel next = at + line.majorStep + (diagonal ? line.minorStep : Pixel());
      const Int update = line.minor - (branch.diagonalUpdate ? line.major : 0);
      const Int nextP = p + (t.slips(mistakes::updateNotDoubled) ? update : 2 * update);
      const auto decision = [=] { return LineDecision{k, p, at, diagonal, next, nextP}; };
      t.row([&] { return tell.row(decision()); });
      t.reject(at + line.majorStep + (diagonal ? Pixel() : line.minorStep));
      t.step([&](Explanation& e) { tell.decide(e, decision()); });

      quickest.paintNext(t, k + 1, next, diagonal);
      t.step([&](Explanation& e) { tell.plot(e, decision()); });
      at = next;
      p = nextP;
    }
  });
}

/// All of such an algorithm but its name. `Narrator` has a static `pseudocode(line)`, and the `method` that a task
/// names.
template <class Narrator> struct DecisionLine : Polylines {
  Listing listing(const Conventions& conventions) const {
    return withColorColumns(
        DecisionNarrator::listing(Narrator::pseudocode(LineWalk({0, 0}, {1, 0}, conventions.lineTie)), conventions));
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    return poseLine(dice, dice.between(5, 12), Narrator::method, "p and the pixel");
  }
  static std::vector<Trait> traits(const Conventions& /*conventions*/) { return withDirections(tieTraits()); }

  void run(const Conventions& conventions, auto& t) const {
    const auto draw = [&](const Stroke& stroke, auto brush) {
      walkByDecisions(stroke, brush, Narrator(stroke, conventions), t);
    };
    forEachStroke(conventions, t, draw, conventions.lineTie);
  }
};

} // namespace pixelstep
