#include "core/algorithms/line/decision_line.hpp"

namespace pixelstep {
namespace {

/// Tells p as twice the implicit function F = ax + by + c at the midpoint.
/// F is signed so that it is positive where a straight step would fall short of the line.
class ByImplicitFunction final : public DecisionNarrator {
public:
  using DecisionNarrator::DecisionNarrator;
  static constexpr const char* method = "the midpoint algorithm";

  static std::vector<std::string> pseudocode(const LineWalk& line) {
    const auto term = [](const char* length, const char* axis, Pixel step) {
      return phrase(step.x + step.y > 0 ? "Δ{}({} − {}₀)" : "Δ{}({}₀ − {})", length, axis, axis);
    };
    const Value function = phrase("F(x, y) = {} − {}", term(line.minorAxis(), line.majorAxis(), line.majorStep),
                                  term(line.majorAxis(), line.minorAxis(), line.minorStep));
    return withLoop({function.text(), "p ← 2F(first midpoint);  plot the start"}, line);
  }

private:
  std::vector<std::string> code() const override { return pseudocode(line()); }
  int linesOfSetUp() const override { return 2; }

  Value firstP() const override {
    return phrase("p₀ = 2F{.} = 2({}·1 − {}·½) = {}", midpointAfter(line().from), line().minor, line().major,
                  line().pAfter(0));
  }

  Value nameOfP(Int k, const Point& midpoint) const override { return phrase("p{_} = 2F{.}", k, midpoint); }

  void mark(Figure& figure, const LineDecision& d, const Point& midpoint) const override {
    const bool positiveOnLeft = cross(line().majorStep.toPoint(), line().minorStep.toPoint()).sign() < 0;
    figure.halfPlane(positiveOnLeft ? line().from : line().to, positiveOnLeft ? line().to : line().from, Tone::Window);
    figure.caption(midpoint - line().minorStep.toPoint() * 3, "F > 0", Tone::Window);
    figure.callout(midpoint, phrase("F = {}·{} − {}·{.} = {.}", line().minor, d.k + 1, line().major,
                                    line().diagonalsIn(d.k) + half(), Number::fraction(d.p, 2)));
  }
};

struct MidpointLine : DecisionLine<ByImplicitFunction> {
  static constexpr About about{.name = "midpoint-line",
                               .title = "Midpoint line",
                               .summary = "Asks the line's implicit function which side each midpoint is on.",
                               .topic = Topic::Lines,
                               .rank = 30,
                               .output = Output::Pixels};
};

const Registration<MidpointLine> registration;

} // namespace
} // namespace pixelstep
