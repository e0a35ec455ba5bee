#include "core/algorithms/line/incremental_line.hpp"

namespace pixelstep {
namespace {

std::vector<std::string> pseudocode(const LineWalk& line) {
  return {SlopeNarrator::slopeCode(line), "for k from 0 to n", phrase("  round {} to a pixel", line.minorAxis()).text(),
          "  plot that pixel", SlopeNarrator::advanceCode(line)};
}

Int rounded(const Ramp& value, Rounding rounding) {
  if (rounding == Rounding::Floor) return value.floor();
  if (rounding == Rounding::HalfEven && value.isHalfway() && value.floor() % 2 == 0) return value.floor();
  return value.roundHalfUp();
}

void tellRounding(Explanation& e, const SlopeNarrator& tell, Int k, const Ramp& exact, Rounding rounding) {
  const LineWalk& line = tell.stroke.line;
  const Number value = exact.value();
  const Int whole = rounded(exact, rounding);
  if (value.isWhole())
    e.say(3, "{} = {} is a whole number already.", line.minorAxis(), value);
  else if (rounding == Rounding::Floor)
    e.say(3, "{} = {} is rounded down to {}.", line.minorAxis(), value, whole);
  else if (exact.isHalfway())
    e.say(3, "{} = {} is exactly halfway. It goes {} {}.", line.minorAxis(), value,
          rounding == Rounding::HalfUp ? "up, to" : "to the even number,", whole);
  else
    e.say(3, "{} = {} is nearest to {}.", line.minorAxis(), value, whole);
  e.work(rounding == Rounding::Floor ? "⌊{.}⌋ = {}" : "round({.}) = {}", value, whole);
  e.focusOn(line.pixelAt(k, whole));
  if (!value.isWhole()) e.figure.cell(line.pixelAt(k, exact.floor() + exact.ceil() - whole), Tone::Candidate);
  e.figure.callout(tell.exactAt(k), phrase("{} = {.} → {}", line.minorAxis(), value, whole));
  tell.state(e, k, false);
}

struct Dda : Polylines {
  static constexpr About about{.name = "dda",
                               .title = "DDA line",
                               .summary = "Adds the slope at each step, and rounds to a pixel.",
                               .topic = Topic::Lines,
                               .rank = 10,
                               .output = Output::Pixels};

  Listing listing(const Conventions& /*conventions*/) const {
    return withColorColumns({pseudocode(LineWalk({0, 0}, {1, 0}, Tie::Diagonal)),
                             {{"k", "k"}, {"exact_x", "x"}, {"exact_y", "y"}, {"x,y", "Pixel"}},
                             {"rounding", "line_order"}});
  }

  void run(const Conventions& conventions, auto& t) const {
    const Rounding rounding = conventions.rounding;
    forEachStroke(conventions, t, [&](const Stroke& stroke, auto brush) {
      const SlopeNarrator tell{stroke, pseudocode};
      followSlope(tell, t, [&](Int k, const Ramp& minor) {
        const Pixel at = stroke.line.pixelAt(k, rounded(minor, rounding));
        t.row([&] {
          const Point exact = tell.exactAt(k);
          const bool tie = minor.isHalfway() && rounding != Rounding::Floor;
          return stroke.withColor({{k, exact.x, exact.y, at}, justPixel(at), {}, tie}, at);
        });
        t.step([&](Explanation& e) { tellRounding(e, tell, k, minor, rounding); });
        brush.paint(t, k, at);
        t.step([&](Explanation& e) {
          stroke.tellPlot(e, 4, at);
          tell.state(e, k, false);
        });
      });
    });
  }
};

const Registration<Dda> registration;

} // namespace
} // namespace pixelstep
