#include "core/algorithms/line/decision_line.hpp"

namespace pixelstep {
namespace {

/// Tells p as a measure of which candidate is nearer to the line.
class ByDistance final : public DecisionNarrator {
public:
  using DecisionNarrator::DecisionNarrator;
  static constexpr const char* method = "Bresenham's algorithm";

  static std::vector<std::string> pseudocode(const LineWalk& line) {
    return withLoop({phrase("p ← 2Δ{} − Δ{};  plot the start", line.minorAxis(), line.majorAxis()).text()}, line);
  }

private:
  std::vector<std::string> code() const override { return pseudocode(line()); }
  int linesOfSetUp() const override { return 1; }

  Value firstP() const override {
    return phrase("p₀ = 2Δ{} − Δ{} = 2·{} − {} = {}", line().minorAxis(), line().majorAxis(), line().minor,
                  line().major, line().pAfter(0));
  }

  Value nameOfP(Int k, const Point& /*midpoint*/) const override { return phrase("p{_}", k); }

  void mark(Figure& figure, const LineDecision& d, const Point& midpoint) const override {
    figure.callout(midpoint, phrase("midpoint {.}, the line is at {.}", line().steep ? midpoint.x : midpoint.y,
                                    line().minorAfter(d.k + 1)));
  }
};

struct Bresenham : DecisionLine<ByDistance> {
  static constexpr About about{.name = "bresenham",
                               .title = "Bresenham line",
                               .summary = "Chooses each pixel of a line from the sign of one integer.",
                               .topic = Topic::Lines,
                               .rank = 20,
                               .output = Output::Pixels};
};

const Registration<Bresenham> registration;

} // namespace
} // namespace pixelstep
