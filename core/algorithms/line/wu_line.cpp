#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/line/incremental_line.hpp"
#include "core/engine/mistakes.hpp"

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

/// Mixes colours by shares that have one denominator. It rounds as exact arithmetic does, and never divides.
class Blender {
public:
  Blender(Int denominator, ColorRounding rounding)
      : reciprocal_((Wide{1} << (places + guardPlaces)) / denominator),
        bias_(slack + (rounding == ColorRounding::Nearest ? Int{1} << (places - 1) : 0)) {}

  Color operator()(Color under, Color ink, Int numerator) const {
    const auto share = static_cast<Int>((numerator * reciprocal_) >> guardPlaces);
    const auto channel = [&](std::size_t c) {
      return under.channel(c) + (((ink.channel(c) - under.channel(c)) * share + bias_) >> places);
    };
    return Color::fromChannels(channel(0), channel(1), channel(2));
  }

private:
  // A share is under 2 units short, so a channel is under `slack` out. Exact values that round differently are
  // at least 1/(2·denominator) apart, which is 2¹⁷ units for the longest line.
  static constexpr int places = 52;
  static constexpr int guardPlaces = 40;
  static constexpr Int slack = 512;

  Wide reciprocal_;
  Int bias_;
};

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
  void exchangeShares() { past.numerator = (past.denominator - past.numerator) % past.denominator; }
  Number f() const { return Number::fraction(past.numerator, past.denominator); }
};

[[gnu::always_inline]] inline void prefetch(const Canvas& canvas, Pixel pixel) {
  if (canvas.box().contains(pixel)) __builtin_prefetch(&canvas[pixel]);
}

Row rowOf(const SlopeNarrator& tell, const Straddle& s) {
  const bool split = s.past.numerator != 0;
  const Pixel size = s.second - s.first + Pixel{1, 1} - (split ? Pixel() : tell.stroke.line.across());
  const PixelBox pixels{s.first, size.x, size.y};
  const Value second = split ? Value(s.f()) : Value();
  if (tell.stroke.style.hasColors) return tell.stroke.withColor({{s.k, s.first, 1 - s.f(), second}, pixels}, s.at);
  return {{s.k, tell.stroke.line.minorAfter(s.k), s.first, 1 - s.f(), split ? Value(s.second) : Value(), second},
          pixels};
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
    if (!e.terse)
      askNumber(
          e, "share",
          phrase("The line is at {} = {}. What share of its colour does {} get", line.minorAxis(), exact, s.first),
          1 - s.f());
  }
  e.work("f = {} − {()} = {}", exact, line.minorOf(s.at), s.f());
  markShares(e, tell, s);
}

[[gnu::always_inline]] inline void blendInto(Pixel pixel, Color ink, Fraction share, const Blender& blend,
                                             const SlopeNarrator& tell, const Straddle& s, auto& t) {
  const bool seen = t.canvas().box().contains(pixel);
  const Color under = seen ? t.canvas()[pixel] : Color();
  if (seen) t.plot(pixel, blend(under, ink, share.numerator));
  t.step([&](Explanation& e) {
    const int codeLine = pixel == s.first ? 4 : 5;
    const Number part = Number::fraction(share.numerator, share.denominator);
    if (seen) {
      e.say(codeLine, "Blend {} of the line's colour into {}, which becomes {}.", part, pixel,
            colorValue(t.canvas()[pixel]));
      e.work("{()}·{} + {()}·{}", part, colorValue(ink), 1 - part, colorValue(under));
    } else {
      e.say(codeLine, "{} is off the canvas.", pixel);
    }
    if (e.asked) {
      const LineWalk& line = tell.stroke.line;
      e.verdict = phrase("gets {} of the colour: the line is at {} = {.}, and covers that much of it",
                         e.asked == pixel ? part : 1, line.minorAxis(), line.minorAfter(s.k));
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
                               .blends = true};

  Listing listing(const Conventions& /*conventions*/) const {
    const std::vector<std::string> code = pseudocode(LineWalk({0, 0}, {1, 0}, Tie::Diagonal));
    // The colour's columns take the room of the two that follow from the others.
    if (points.shape.hasColors)
      return withColorColumns({code,
                               {{"k", "k"}, {"x,y", "Pixel"}, {"share", "1 − f"}, {"share2", "f"}},
                               {"line_order"},
                               {&mistakes::weightsSwapped}});
    return {code,
            {{"k", "k"},
             {"exact", "Line at"},
             {"x,y", "Pixel"},
             {"share", "1 − f"},
             {"x2,y2", "Neighbour"},
             {"share2", "f"}},
            {"line_order", "color_rounding"},
            {&mistakes::weightsSwapped}};
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    return poseLine(dice, dice.pick({5, 6, 8, 10}), "Wu's algorithm", "the pixels and their shares of the colour");
  }
  static std::vector<Trait> traits(const Conventions& /*conventions*/) { return withDirections({}); }

  void run(const Conventions& conventions, auto& t) const {
    forEachStroke(conventions, t, [&](const Stroke& stroke, auto brush) {
      const SlopeNarrator tell{stroke, pseudocode, 6};
      const Blender blend(std::max<Int>(stroke.line.major, 1), conventions.colorRounding);
      const Pixel lead = stroke.line.pixelAfter(16) - stroke.line.from;
      followSlope(tell, t, [&](Int k, const Ramp& minor) {
        Straddle s(stroke, k, minor.floor());
        if (t.slips(mistakes::weightsSwapped)) s.exchangeShares();
        // A blend must read its pixel, and on a large canvas would spend most of its time waiting for memory.
        prefetch(t.canvas(), s.first + lead);
        if (!stroke.line.steep) prefetch(t.canvas(), s.second + lead);
        t.row([&] { return rowOf(tell, s); });
        t.step([&](Explanation& e) { tellShares(e, tell, s); });
        const std::optional<Color> ink = s.past.numerator != 0 ? brush.inkAt(s.at) : std::nullopt;
        if (!ink) {
          brush.paint(t, k, s.at);
          if (s.past.numerator != 0) t.reject(s.second);
          return t.step([&](Explanation& e) {
            stroke.tellPlot(e, 4, s.at);
            if (e.asked) stroke.judge(e, s.at, phrase("the line passes through the centre of {}", s.at));
            markShares(e, tell, s);
          });
        }
        const Pixel across = stroke.line.across();
        for (Pixel inner = s.first + across; inner != s.second; inner = inner + across) t.plot(inner, *ink);
        blendInto(s.first, *ink, s.firstShare(), blend, tell, s, t);
        blendInto(s.second, *ink, s.past, blend, tell, s, t);
      });
    });
  }
};

const Registration<WuLine> registration;

} // namespace
} // namespace pixelstep
