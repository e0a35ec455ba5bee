// An algorithm of our own. The last line registers it, and presets can then name it.

#include "core/engine/algorithm.hpp"

namespace {

using namespace pixelstep;

struct Staircase {
  static constexpr About about{.name = "staircase",
                               .title = "Staircase",
                               .summary = "Goes right and up by turns.",
                               .topic = Topic::Lines,
                               .rank = 90,
                               .output = Output::Pixels};
  Point start;
  Number length = 8;
  Ink color;

  Fields fields() {
    return {{"start", "Start", "The first pixel.", &start},
            {"length", "Length", "How many pixels.", NumbersSlot{{&length}, {}, 1, 8192, true}},
            colorField(color)};
  }
  void sample(const Sampler& canvas) { start = canvas.at(20, 20); }

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"plot (x + ⌈k/2⌉, y + ⌊k/2⌋)"}, {{"k", "k"}, {"x,y", "Pixel"}}, {}};
  }

  void run(const Conventions& conventions, auto& t) const {
    for (Int k = 0; k < length.floor(); ++k) {
      t.checkpoint(k);
      const Pixel pixel = nearestPixel(start) + Pixel{(k + 1) / 2, k / 2};
      t.row([&] { return Row{{k, pixel}, justPixel(pixel)}; });
      t.plot(pixel, color.rounded(conventions.colorRounding));
      t.step([&](Explanation& e) {
        e.say(1, "Climb to {}.", pixel);
        e.focusOn(pixel);
      });
    }
  }
};

const Registration<Staircase> registration;

} // namespace
