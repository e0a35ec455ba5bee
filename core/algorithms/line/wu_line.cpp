#include "core/algorithms/line/incremental_line.hpp"

namespace pixelstep {
namespace {

std::vector<std::string> pseudocode(const LineWalk& line) {
  const std::string v = line.minorAxis();
  const auto pixel = [&](const std::string& minor) { return line.steep ? "(" + minor + ", y)" : "(x, " + minor + ")"; };
  return {SlopeNarrator::slopeCode(line),
          "for k from 0 to n",
          "  f ← " + v + " − ⌊" + v + "⌋",
          "  blend 1 − f into " + pixel("⌊" + v + "⌋"),
          "  blend f into " + pixel("⌊" + v + "⌋ + 1"),
          SlopeNarrator::advanceCode(line)};
}

Color blended(Color under, Color ink, Fraction share, ColorRounding rounding) {
  const Int bias = rounding == ColorRounding::Nearest ? share.denominator : 0;
  const auto channel = [&](std::size_t c) {
    const Int sum = under.channel(c) * (share.denominator - share.numerator) + ink.channel(c) * share.numerator;
    return (2 * sum + bias) / (2 * share.denominator);
  };
  return Color::fromChannels(channel(0), channel(1), channel(2));
}

/// The pixels that the line touches after k steps. Those between `first` and `second` it covers fully.
struct Straddle {
  Int k;
  Pixel at; ///< on the line, or just short of it
  Fraction past;
  Pixel first;
  Pixel second;

  Straddle(const Stroke& stroke, Int steps, Int wholeMinor) : k(steps), at(stroke.line.pixelAt(k, wholeMinor)) {
    const LineWalk& line = stroke.line;
    const Wide beyond = Wide{k} * line.minorOf(line.to - line.from) - Wide{line.major} * line.minorOf(at - line.from);
    past = {static_cast<Int>(beyond), std::max<Int>(line.major, 1)};
    first = at + line.across() * stroke.style.across.first;
    second = at + line.across() * (stroke.style.across.last + 1);
  }

  Fraction firstShare() const { return {past.denominator - past.numerator, past.denominator}; }
  Number f() const { return Number::fraction(past.numerator, past.denominator); }
};

Row rowOf(const SlopeNarrator& tell, const Straddle& s) {
  const bool split = s.past.numerator != 0;
  const Pixel size = s.second - s.first + Pixel{1, 1} - (split ? Pixel() : tell.stroke.line.across());
  return tell.stroke.withColor({{s.k, tell.stroke.line.minorAfter(s.k), s.first, 1 - s.f(),
                                 split ? Value(s.second) : Value(), split ? Value(s.f()) : Value()},
                                PixelBox{s.first, size.x, size.y}},
                               s.at);
}

void markShares(Explanation& e, const SlopeNarrator& tell, const Straddle& s) {
  tell.state(e, s.k, false);
  e.variable("f", s.f(), e.line == 3);
  if (s.past.numerator == 0) return;
  const Pixel across = tell.stroke.line.across();
  e.figure.caption(s.first - across, 1 - s.f(), Tone::Now);
  e.figure.caption(s.second + across, s.f(), Tone::Now);
}

void tellShares(Explanation& e, const SlopeNarrator& tell, const Straddle& s) {
  const LineWalk& line = tell.stroke.line;
  const Number exact = line.minorAfter(s.k);
  if (s.past.numerator == 0) {
    e.say(3, "The line passes through the centre of {}, so there is nothing to share.", s.at);
    e.focusOn(s.at);
  } else {
    e.say(3, "At {} = {} the line falls between pixels, so {} gets {} of its colour and {} gets {}.", line.minorAxis(),
          exact, s.first, 1 - s.f(), s.second, s.f());
    e.figure.cell(s.first, Tone::Candidate);
    e.figure.cell(s.second, Tone::Candidate);
  }
  e.work("f = {} − {()} = {}", exact, line.minorOf(s.at), s.f());
  markShares(e, tell, s);
}

void blendInto(Pixel pixel, Color ink, Fraction share, const SlopeNarrator& tell, const Straddle& s, auto& t) {
  const bool seen = t.bounds().contains(pixel);
  const Color under = seen ? t.canvas()[pixel] : Color();
  const Color result = blended(under, ink, share, tell.stroke.style.rounding);
  t.plot(pixel, result);
  t.step([&](Explanation& e) {
    const int codeLine = pixel == s.first ? 4 : 5;
    const Number part = Number::fraction(share.numerator, share.denominator);
    if (seen) {
      e.say(codeLine, "Blend {} of the line's colour into {}, which becomes {}.", part, pixel, colorValue(result));
      e.work("{()}·{} + {()}·{}", part, colorValue(ink), 1 - part, colorValue(under));
    } else {
      e.say(codeLine, "{} is off the canvas.", pixel);
    }
    e.focusOn(pixel);
    markShares(e, tell, s);
  });
}

struct WuLine : Polylines {
  static constexpr About about{.name = "wu-line",
                               .title = "Wu's anti-aliased line",
                               .summary = "Shares each step's colour between the two pixels that the line passes.",
                               .topic = Topic::Lines,
                               .rank = 40,
                               .output = Output::Pixels,
                               .readsCanvas = true};

  Listing listing(const Conventions& /*conventions*/) const {
    Listing listing = withColorColumns({pseudocode(LineWalk({0, 0}, {1, 0}, Tie::Diagonal)),
                                        {{"k", "k"},
                                         {"exact", "Line at"},
                                         {"x,y", "Pixel"},
                                         {"share", "1 − f"},
                                         {"x2,y2", "Neighbour"},
                                         {"share2", "f"}},
                                        {"line_order"}});
    if (!points.shape.hasColors) listing.conventions.emplace_back("color_rounding");
    return listing;
  }

  void run(const Conventions& conventions, auto& t) const {
    forEachStroke(conventions, t, [&](const Stroke& stroke, auto brush) {
      const SlopeNarrator tell{stroke, pseudocode};
      followSlope(tell, t, [&](Int k, const Ramp& minor) {
        const Straddle s(stroke, k, minor.floor());
        t.row([&] { return rowOf(tell, s); });
        t.step([&](Explanation& e) { tellShares(e, tell, s); });
        const std::optional<Color> ink = s.past.numerator != 0 ? brush.inkAt(s.at) : std::nullopt;
        if (!ink) {
          brush.paint(t, k, s.at);
          return t.step([&](Explanation& e) {
            stroke.tellPlot(e, 4, s.at);
            markShares(e, tell, s);
          });
        }
        const Pixel across = stroke.line.across();
        for (Pixel inner = s.first + across; inner != s.second; inner = inner + across) t.plot(inner, *ink);
        blendInto(s.first, *ink, s.firstShare(), tell, s, t);
        blendInto(s.second, *ink, s.past, tell, s, t);
      });
    });
  }
};

const Registration<WuLine> registration;

} // namespace
} // namespace pixelstep
