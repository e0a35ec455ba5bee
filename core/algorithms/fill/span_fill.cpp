#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/fill/listed.hpp"
#include "core/algorithms/fill/open_pixels.hpp"
#include "core/algorithms/fill/seed_fill.hpp"

namespace pixelstep {
namespace {

/// As much of one row as can be reached from a seed.
struct SeedSpan {
  Pixel seed;
  Int first;
  Int last;

  Int size() const { return last - first + 1; }
};

/// Searches the rows next to a span.
struct RunFinder {
  const Region& region;
  OpenPixels& open;
  Int reach; ///< how far past the span's ends its neighbours lie

  /// The pixels of row `y` that are next to the span, and on the canvas.
  PixelBox beside(const SeedSpan& span, Int y) const {
    return PixelBox{{span.first - reach, y}, span.size() + 2 * reach, 1}.cutTo(region.canvas->box());
  }

  /// Calls `found` with the leftmost pixel of each open run in row `y`.
  void search(const SeedSpan& span, Int y, const auto& found) const {
    open.row(y).findRuns(span.first - reach, span.last + reach, [&](Int x) { found(Pixel{x, y}); });
  }

  void rejectClosed(const SeedSpan& span, Int y, auto& t) const {
    const OpenRow row = open.row(y);
    Int x = span.first - reach;
    const auto rejectUpTo = [&](Int end) { t.reject(PixelBox{{x, y}, std::max<Int>(end - x, 0), 1}); };
    row.findRuns(x, span.last + reach, [&](Int first) {
      rejectUpTo(first);
      x = row.lastOfRun(first) + 1;
    });
    rejectUpTo(span.last + reach + 1);
  }
};

struct Narrator {
  const RunFinder& finder;
  const SeedStack& stack;
  const FillPattern& pattern;
  Color ink;

  Row staleRow(Pixel seed) const { return {{seed, {}, {}, "painted already", stack.size()}, justPixel(seed)}; }

  Row row(const SeedSpan& span) const {
    std::vector<Pixel> seeds;
    for (const Int y : {span.seed.y + 1, span.seed.y - 1})
      finder.search(span, y, [&](Pixel seed) { seeds.push_back(seed); });
    return {{span.seed, span.first, span.last,
             listed(seeds.size(), mostTabled, " ", [&](std::size_t i) { return seeds[i]; }),
             stack.size() + seeds.size()},
            PixelBox{{span.first, span.seed.y}, span.size(), 1}};
  }

  void show(Explanation& e, const SeedSpan& span, std::size_t fresh) const {
    e.variable("old", colorValue(finder.region.color));
    e.variable("y", span.seed.y);
    e.variable("xl", span.first);
    e.variable("xr", span.last);
    stack.show(e, fresh);
    e.figure.cells({span.first, span.seed.y}, {span.last, span.seed.y}, Tone::Window);
  }

  /// Gives the verdict on a pixel that the step looked at, and found closed.
  void passOver(Explanation& e, const Value& where) const {
    const Canvas& canvas = *finder.region.canvas;
    if (!e.asked || !canvas.box().contains(*e.asked)) return;
    Value reason = finder.region.whyBarred(*e.asked);
    if (canvas[*e.asked] == ink) reason = "it holds the fill colour already";
    if (stack.marked.contains(*e.asked)) reason = "it is marked already";
    e.because(*e.asked, "{}: {}", where, reason);
  }

  void stale(Explanation& e, Pixel seed) const {
    e.say(4, "Pop {}, and drop it: its span was painted from another seed while it waited.", seed);
    stack.show(e);
    e.focusOn(seed);
    noteTests(e);
    passOver(e, "popped as a seed, and dropped");
  }

  void extend(Explanation& e, const SeedSpan& span) const {
    e.say(5, "Pop {}. The old colour runs from x = {} to {} on its row.", span.seed, span.first, span.last);
    e.work("A span of {}.", counted(span.size(), "pixel", "pixels"));
    for (const Int x : {span.first - 1, span.last + 1})
      if (finder.region.canvas->box().contains({x, span.seed.y})) e.figure.cell({x, span.seed.y}, Tone::Rejected);
    show(e, span, 0);
    e.focusOn(span.seed);
    noteTests(e, PixelBox{{span.first - 1, span.seed.y}, span.size() + 2, 1}.cutTo(finder.region.canvas->box()).width);
    if (e.terse) return;
    passOver(e, phrase("it ends the span that grows from {}", span.seed));
    askPixel(e, "xl", phrase("The seed {} is popped. Which is the leftmost pixel of its span", span.seed),
             {span.first, span.seed.y});
    askPixel(e, "xr", phrase("Which is the rightmost pixel of the span from {}", span.seed), {span.last, span.seed.y});
  }

  void paint(Explanation& e, const SeedSpan& span, Pixel pixel) const {
    const bool inked = pattern.inks(pixel);
    e.because(pixel, "in the span from x = {} to {}, which grows from the seed {}{}", span.first, span.last, span.seed,
              pattern.remarkOn(pixel));
    e.say(6, "{} {}{}.", inked ? "Paint" : "Mark", pixel,
          inked ? "" : ": it is in a gap of the pattern, so it keeps its colour");
    e.work("Pixel {} of the {} in this span.", pixel.x - span.first + 1, span.size());
    show(e, span, 0);
    e.variable("x", pixel.x, true);
    e.focusOn(pixel);
  }

  void search(Explanation& e, const SeedSpan& span, Int y, std::size_t pushed, bool takesOldest) const {
    const Pixel first{span.first - finder.reach, y};
    const Pixel last{span.last + finder.reach, y};
    if (!finder.region.canvas->box().contains({span.first, y}))
      e.say(7, "Row {} is off the canvas.", y);
    else if (pushed == 0)
      e.say(8, "Row {} has nothing left to fill from x = {} to {}.", y, first.x, last.x);
    else
      e.say(9, "Row {} has {} to fill from x = {} to {}.", y, counted(pushed, "run", "runs"), first.x, last.x);
    show(e, span, pushed);
    e.pixel = span.seed;
    const Int searched = finder.beside(span, y).width;
    noteTests(e, searched);
    if (pushed > 1) e.events.emplace_back("fork");
    if (e.terse) return;
    if (pushed > 0) e.work("Push {}", stack.newest(pushed));
    e.figure.cells(first, last, Tone::Now);
    passOver(e, phrase("passed over in the search from row {}", span.seed.y));
    if (searched > 0)
      askNumber(e, "pushed",
                phrase("Row {} is searched, beside the span from x = {} to {}. How many seeds are pushed", y,
                       span.first, span.last),
                pushed);
    if (y < span.seed.y)
      stack.askNext(e, "The leftmost pixel of each run is pushed, from left to right. Which seed is popped next",
                    takesOldest);
  }
};

struct SpanFill : SeedFill {
  static constexpr About about{.name = "span-fill",
                               .title = "Span fill",
                               .summary = "A flood fill that paints whole runs of a row, and stacks one seed for each.",
                               .topic = Topic::Fills,
                               .rank = 50,
                               .output = Output::Pixels,
                               .readsCanvas = true};

  Fields fields() { return seedFields(); }

  Listing listing(const Conventions& /*conventions*/) const {
    return {{"old ← the seed's colour", "push the seed", "while the stack is not empty",
             "  pop (x, y); skip it if it is marked", "  xl, xr ← the ends of its run of old",
             "  paint and mark from xl to xr", "  for rows y + 1 and y − 1",
             connectivity == Connectivity::Four ? "    find unmarked old runs in xl…xr"
                                                : "    find unmarked old runs in xl−1…xr+1",
             "    push the first pixel of each"},
            {{"x,y", "Seed"}, {"xl", "xl"}, {"xr", "xr"}, {"pushed", "Pushed"}, {"stack", "Stack"}},
            {},
            slips()};
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    connectivity = rolledConnectivity(dice);
    return poseIn(
        dice, {{{8, 6}, 6, 3}, 18, 60, true}, "span fill",
        "After each span search row y + 1, then row y − 1, and push the leftmost pixel of each run, from left "
        "to right. Give each seed as it is popped, the ends of its span, and the seeds that it pushes.");
  }

  static std::vector<Trait> traits(const Conventions& conventions) {
    std::vector<Trait> all = SeedFill::traits(conventions);
    all.push_back({"fork", "Finds two runs in one row", "fork"});
    return all;
  }

  Value remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& before) const {
    return remark(pixel, std::nullopt, before);
  }

  void run(const Conventions& conventions, auto& t) const {
    const Color ink = color.rounded(conventions.colorRounding);
    const std::optional<Region> region = begin(std::nullopt, ink, t);
    if (!region) return;
    SeedStack stack(t.bounds());
    Int reached = 0;
    std::size_t deepest = 1;
    // Where the paint covers every pixel with a new colour, it is its own mark.
    const bool needsMarks = !pattern.solid() || ink == region->color;
    OpenPixels open(t.canvas(), region->color, stack.marked);
    RunFinder finder{*region, open, 0};
    const Narrator tell{finder, stack, pattern, ink};
    stack.push(nearestPixel(seed));
    t.step([&](Explanation& e) { tellFirstPush(e, stack); });

    while (!stack.empty()) {
      t.checkpoint(stack, reached, deepest);
      const Pixel from = stack.pop(t.slips(mistakes::oldestTakenFirst));
      finder.reach = connectivityIn(t) == Connectivity::Four ? 0 : 1;
      const OpenRow row = open.row(from.y);
      if (!row.contains(from.x)) {
        t.row([&] { return tell.staleRow(from); });
        t.reject(from);
        t.step([&](Explanation& e) { tell.stale(e, from); });
        continue;
      }
      const SeedSpan span{from, row.firstOfRun(from.x), row.lastOfRun(from.x)};
      t.row([&] { return tell.row(span); });
      t.reject(Pixel{span.first - 1, from.y});
      t.reject(Pixel{span.last + 1, from.y});
      t.step([&](Explanation& e) { tell.extend(e, span); });

      pattern.span(t, from.y, span.first, span.last, ink,
                   [&](Explanation& e, Int x) { tell.paint(e, span, {x, from.y}); });
      row.close(span.first, span.last);
      if (needsMarks) stack.marked.insert(from.y, span.first, span.last);
      reached += span.size();

      const auto searchRow = [&](Int y) {
        const std::size_t before = stack.size();
        finder.search(span, y, [&](Pixel next) { stack.push(next); });
        finder.rejectClosed(span, y, t);
        t.step([&](Explanation& e) {
          tell.search(e, span, y, stack.size() - before, t.slips(mistakes::oldestTakenFirst));
        });
      };
      searchRow(from.y + 1);
      searchRow(from.y - 1);
      deepest = std::max(deepest, stack.size());
    }
    t.step([&](Explanation& e) { tellEnd(e, stack, reached, deepest); });
  }
};

const Registration<SpanFill> registration;

} // namespace
} // namespace pixelstep
