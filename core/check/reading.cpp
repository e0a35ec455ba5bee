#include "core/check/reading.hpp"

#include <algorithm>

namespace pixelstep::grading {

std::string ofStage(const Scene& scene, std::size_t stage) {
  if (scene.stages.size() == 1) return "";
  const Stage& own = scene.stages[stage];
  return " of " + placeOfItem(own.item, own.part->about().name);
}

Cause lastDigitSlip() {
  return {"last-digit", "decimals cut off, or rounded too early",
          "Each is within one of its last place. Keep fractions while you work, and round once at the end."};
}

Cause exchangedSlip() { return {"x-y-exchanged", "x and y exchanged", "x comes first, and runs across."}; }

Cause flippedSlip(const std::string& how) {
  return {"y-flipped", "y flipped" + how, "Rows of a screen or an image count down from the top, and a graph's y up."};
}

Cause movedSlip(Pixel by) {
  if (std::max(std::abs(by.x), std::abs(by.y)) == 1)
    return {"off-by-one", "everything off by one, moved by " + Value(by).text(),
            "Look for a count that starts at 1 in place of 0, or a height used in place of height − 1."};
  return {"moved", "everything moved by " + Value(by).text(), "Look for a centre or an origin that was not added."};
}

std::optional<Cause> endsSlip(const PixelList& missing, Solution& solution) {
  if (missing.empty() || missing.size() > 2 * solution.scene().stages.size()) return std::nullopt;
  const Solution::Ends& ends = solution.ends();
  if (std::ranges::includes(ends.lasts, missing))
    return Cause{"last-pixel-left-out", "the last pixel left out",
                 "The loop stops one step early: both ends are drawn."};
  if (std::ranges::includes(ends.firsts, missing))
    return Cause{"first-pixel-left-out", "the first pixel left out", "The start is plotted before the first step."};
  PixelList both = ends.firsts;
  both.append_range(ends.lasts);
  sortOut(both);
  if (!std::ranges::includes(both, missing)) return std::nullopt;
  return Cause{"ends-left-out", "the first and the last pixel left out", "Both ends are drawn."};
}

} // namespace pixelstep::grading
