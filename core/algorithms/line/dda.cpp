#include "core/algorithms/line/contest.hpp"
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

/// The other of the two whole numbers that a value lies between.
Int passedOver(const Ramp& value, Rounding rounding) { return value.floor() + value.ceil() - rounded(value, rounding); }

Number toOneDecimal(const Number& value) {
  return Number::fraction((value.abs() * 10).roundHalfUp(), 10) * value.sign();
}

bool isTie(const Ramp& value, Rounding rounding) { return value.isHalfway() && rounding != Rounding::Floor; }

/// "y = 2.4 rounds to 2".
Value roundingOf(const LineWalk& line, const Ramp& exact, Rounding rounding) {
  if (exact.floor() == exact.ceil()) return phrase("{} = {} exactly", line.minorAxis(), exact.floor());
  const char* how = rounding == Rounding::Floor ? "is rounded down to" : "rounds to";
  if (isTie(exact, rounding))
    how = rounding == Rounding::HalfUp ? "is halfway, and goes up to" : "is halfway, and goes to the even number,";
  return phrase("{} = {.} {} {}", line.minorAxis(), exact.value(), how, rounded(exact, rounding));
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
  if (isTie(exact, rounding)) e.events.emplace_back("tie");
  if (e.terse) return tell.state(e, k, false);
  if (!value.isWhole()) {
    const Pixel loser = line.pixelAt(k, passedOver(exact, rounding));
    e.figure.cell(loser, Tone::Candidate);
    e.because(loser, "{} lost to {}: {}", loser, line.pixelAt(k, whole), roundingOf(line, exact, rounding));
  }
  e.figure.callout(tell.exactAt(k), phrase("{} = {.} → {}", line.minorAxis(), value, whole));
  tell.state(e, k, false);
  if (k > 0)
    e.ask({Question::Kind::Pixel, "pixel", phrase("The line is at {}. Which pixel is plotted?", tell.exactAt(k)),
           line.pixelAt(k, whole)});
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
                             {"rounding", "line_order"},
                             {&mistakes::slopeFromRounded, &mistakes::slopeRounded}});
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    return poseLine(dice, dice.pick({5, 6, 8, 10}), "the DDA", "the exact x and y, and the pixel,");
  }
  static std::vector<Trait> traits(const Conventions& conventions) {
    return withDirections(conventions.rounding == Rounding::Floor ? std::vector<Trait>() : tieTraits());
  }

  void run(const Conventions& conventions, auto& t) const {
    const Rounding rounding = conventions.rounding;
    forEachStroke(conventions, t, [&](const Stroke& stroke, auto brush) {
      const SlopeNarrator tell{stroke, pseudocode, 5};
      followSlope(tell, t, [&](Int k, Ramp& minor) {
        const Pixel at = stroke.line.pixelAt(k, rounded(minor, rounding));
        t.row([&] {
          const Point exact = tell.pointAt(k, minor.value());
          return stroke.withColor({{k, exact.x, exact.y, at}, justPixel(at), {}, isTie(minor, rounding)}, at);
        });
        if (minor.floor() != minor.ceil()) t.reject(stroke.line.pixelAt(k, passedOver(minor, rounding)));
        t.step([&](Explanation& e) { tellRounding(e, tell, k, minor, rounding); });
        brush.paint(t, k, at);
        t.step([&](Explanation& e) {
          stroke.tellPlot(e, 4, at);
          if (e.asked) stroke.judge(e, at, phrase("{} is chosen: {}", at, roundingOf(stroke.line, minor, rounding)));
          tell.state(e, k, false);
        });
        if (t.slips(mistakes::slopeFromRounded)) minor = Ramp(rounded(minor, rounding), minor.step());
        if (t.slips(mistakes::slopeRounded)) minor = Ramp(minor.value(), toOneDecimal(minor.step()));
      });
    });
  }
};

const Registration<Dda> registration;

} // namespace
} // namespace pixelstep
